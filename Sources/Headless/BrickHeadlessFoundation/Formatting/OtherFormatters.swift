import Foundation

open class ListFormatter: NSObject {
    open var locale: Locale = _variantLocale

    public override init() {}

    open class func localizedString(byJoining strings: [String]) -> String {
        ListFormatter().string(from: strings) ?? ""
    }

    open func string(from items: [Any]) -> String? { items.map { "\($0)" }.formatted(.list(type: .and).locale(locale)) }
}

/// It has only each unit's symbol, and converts none.
open class MeasurementFormatter: NSObject {
    public struct UnitOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let providedUnit: Self = Self(rawValue: 1)
        public static let naturalScale: Self = Self(rawValue: 2)
    }

    open var unitOptions: UnitOptions = []
    open var unitStyle: Formatter.UnitStyle = .medium
    open var locale: Locale = _variantLocale
    open var numberFormatter: NumberFormatter = NumberFormatter()

    public override init() { numberFormatter.numberStyle = .decimal }

    open func string<UnitType: Unit>(from measurement: Measurement<UnitType>) -> String {
        if unitOptions != .providedUnit || unitStyle == .long {
            HeadlessApp.warn("a 'MeasurementFormatter' keeps the unit that it is given, as a symbol")
        }
        numberFormatter.locale = locale
        let hasSpace = unitStyle != .short && !measurement.unit.symbol.hasPrefix("°")
        return (numberFormatter.string(from: NSNumber(value: measurement.value)) ?? "") + (hasSpace ? " " : "")
            + measurement.unit.symbol
    }
}

/// It puts the given name first, in every language.
open class PersonNameComponentsFormatter: NSObject {
    public enum Style: Sendable {
        case `default`, short, medium, long, abbreviated
    }

    open var style: Style = .default

    public override init() {}

    open class func localizedString(from name: PersonNameComponents, style: Style, options: [Never] = []) -> String {
        let parts: [String?] =
            switch style {
            case .default, .medium, .abbreviated: [name.givenName, name.familyName]
            case .short: [name.nickname ?? name.givenName ?? name.familyName]
            case .long: [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
            }
        let words = parts.compactMap(\.self).filter { !$0.isEmpty }
        if words.joined().unicodeScalars.contains(where: { $0.value >= 0x2E80 }) {
            HeadlessApp.warn("a person's given name is put first")
        }
        return style == .abbreviated ? words.map { $0.prefix(1) }.joined() : words.joined(separator: " ")
    }

    open func string(from name: PersonNameComponents) -> String { Self.localizedString(from: name, style: style) }

    open func personNameComponents(from text: String) -> PersonNameComponents? {
        let words = text.split(whereSeparator: \.isWhitespace).map(String.init)
        guard !words.isEmpty else { return nil }
        var name = PersonNameComponents()
        name.givenName = words.first
        name.familyName = words.dropFirst().last
        if words.count > 2 { name.middleName = words.dropFirst().dropLast().joined(separator: " ") }
        return name
    }
}
