import Bricks
import Foundation

extension Int {
    /// Whole dollars, as the current language writes them.
    package var dollars: String { formatted(.currency(code: "USD").precision(.fractionLength(0)).locale(.ofTraits)) }
}

extension Double {
    /// Rounded down, so that 99.9% is not called funded.
    var percent: String { formatted(.percent.precision(.fractionLength(0)).rounded(rule: .down).locale(.ofTraits)) }
}

extension Locale {
    fileprivate static var ofTraits: Locale { Locale(identifier: Traits.current.language) }
}
