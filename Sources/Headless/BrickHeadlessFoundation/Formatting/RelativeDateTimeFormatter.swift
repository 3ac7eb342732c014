import Foundation

open class RelativeDateTimeFormatter: NSObject {
    public enum DateTimeStyle: Sendable {
        case numeric, named
    }

    public enum UnitsStyle: Sendable {
        case full, spellOut, short, abbreviated
    }

    open var dateTimeStyle: DateTimeStyle = .numeric
    open var unitsStyle: UnitsStyle = .full
    open var locale: Locale = _variantLocale
    open var calendar: Calendar = _variantCalendar

    public override init() {}

    open func localizedString(for date: Date, relativeTo reference: Date) -> String {
        let units: Date.RelativeFormatStyle.UnitsStyle =
            switch unitsStyle {
            case .full: .wide
            case .spellOut: .spellOut
            case .short: .abbreviated
            case .abbreviated: .narrow
            }
        let style = Date.AnchoredRelativeFormatStyle(
            anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units, locale: locale,
            calendar: calendar)
        return style.format(reference)
    }

    open func localizedString(fromTimeInterval seconds: TimeInterval) -> String {
        localizedString(for: _fixedDate + seconds, relativeTo: _fixedDate)
    }
    open func string(for value: Any?) -> String? {
        (value as? Date).map { localizedString(for: $0, relativeTo: _fixedDate) }
    }
}
