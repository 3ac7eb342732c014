import BrickControls
import Foundation

extension NSTextCheckingResult.CheckingType {
    public static var link: Self { Self(rawValue: 1 << 5) }
    public static var phoneNumber: Self { Self(rawValue: 1 << 11) }
}

extension NSTextCheckingResult {
    public var url: URL? {
        guard let found = self as? DetectedResult, found.resultType == .link else { return nil }
        let scheme = found.text.contains("@") ? "mailto:" : "http://"
        return URL(string: found.text.contains("://") ? found.text : scheme + found.text)
    }

    public var phoneNumber: String? { resultType == .phoneNumber ? (self as? DetectedResult)?.text : nil }
}

/// It finds what a text view does: web and email addresses, and phone numbers.
open class NSDataDetector: NSObject {
    private let types: NSTextCheckingResult.CheckingType

    public init(types: UInt64) throws { self.types = NSTextCheckingResult.CheckingType(rawValue: types) }

    open func matches(in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange)
        -> [NSTextCheckingResult]
    {
        let kinds: [(NSTextCheckingResult.CheckingType, DetectedData)] = [(.link, .link), (.phoneNumber, .phoneNumber)]
        let found = kinds.filter { types.contains($0.0) }.flatMap { type, data in
            DataDetection.ranges(of: [data], in: text).map { DetectedResult(type, at: NSRange($0), in: text) }
        }
        return found.filter { range.intersection($0.range) == $0.range }.sorted {
            $0.range.location < $1.range.location
        }
    }

    open func firstMatch(in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange)
        -> NSTextCheckingResult?
    {
        matches(in: text, range: range).first
    }

    open func numberOfMatches(in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange) -> Int
    { matches(in: text, range: range).count }
}

private final class DetectedResult: NSTextCheckingResult {
    let text: String
    private let type: CheckingType
    private let place: NSRange

    init(_ type: CheckingType, at range: NSRange, in whole: String) {
        self.type = type
        place = range
        text = NSString(string: whole).substring(with: range)
        super.init()
    }

    required init?(coder: NSCoder) { nil }

    override var resultType: CheckingType { type }
    override var numberOfRanges: Int { 1 }

    override func range(at index: Int) -> NSRange { place }
}
