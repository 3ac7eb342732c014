import Foundation

open class DateComponentsFormatter: NSObject {
    public enum UnitsStyle: Sendable {
        case positional, abbreviated, short, full, brief
    }

    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let `default`: Self = Self(rawValue: 1)
        public static let dropLeading: Self = Self(rawValue: 2)
        public static let dropAll: Self = Self(rawValue: 14)
        public static let pad: Self = Self(rawValue: 1 << 16)
    }

    open var unitsStyle: UnitsStyle = .positional
    open var allowedUnits: NSCalendar.Unit = []
    open var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    open var maximumUnitCount: Int = 0
    open var calendar: Calendar? = _variantCalendar

    private typealias Unit = (calendar: NSCalendar.Unit, duration: Duration.UnitsFormatStyle.Unit, seconds: Int)

    private static let units: [Unit] = [
        (.weekOfMonth, .weeks, 604_800), (.day, .days, 86_400), (.hour, .hours, 3600), (.minute, .minutes, 60),
        (.second, .seconds, 1),
    ]

    public override init() {}

    open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = unitsStyle
        return formatter.string(from: components)
    }

    open func string(from start: Date, to end: Date) -> String? { string(from: end.timeIntervalSince(start)) }

    open func string(from components: DateComponents) -> String? {
        _variantCalendar.date(byAdding: components, to: _fixedDate).flatMap { string(from: _fixedDate, to: $0) }
    }

    open func string(from interval: TimeInterval) -> String? {
        guard let seconds = Int(exactly: interval.rounded(.towardZero)) else { return nil }
        if seconds >= 28 * 86_400, !allowedUnits.isDisjoint(with: [.month, .year]) {
            HeadlessApp.warn("a 'DateComponentsFormatter' counts no months or years")
        }
        let units = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.calendar) }
        let width: Duration.UnitsFormatStyle.UnitWidth
        switch unitsStyle {
        case .positional: return (seconds < 0 ? "-" : "") + positional(abs(seconds), in: units)
        case .abbreviated: width = .narrow
        case .brief: width = .condensedAbbreviated
        case .short: width = .abbreviated
        case .full: width = .wide
        }
        let style = Duration.UnitsFormatStyle(
            allowedUnits: Set(units.map(\.duration)), width: width,
            maximumUnitCount: maximumUnitCount > 0 ? maximumUnitCount : nil,
            zeroValueUnits: zeroFormattingBehavior == .pad ? .show(length: 1) : .hide,
            fractionalPart: .hide(rounded: .towardZero))
        return style.locale(calendar?.locale ?? _variantLocale).format(.seconds(seconds))
    }

    private func positional(_ seconds: Int, in units: [Unit]) -> String {
        var rest = seconds
        var counts = units.filter { $0.seconds <= 3600 }.map { unit in
            defer { rest %= unit.seconds }
            return rest / unit.seconds
        }
        let keepsLeadingZeros = zeroFormattingBehavior.isDisjoint(with: [.default, .dropLeading])
        while !keepsLeadingZeros, counts.count > 1, counts[0] == 0 { counts.removeFirst() }
        let padsFirst = zeroFormattingBehavior.contains(.pad)
        return counts.enumerated().map { ($1 < 10 && ($0 > 0 || padsFirst) ? "0" : "") + String($1) }.joined(
            separator: ":")
    }
}
