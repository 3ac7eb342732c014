import Foundation

// Linux's Foundation has a locale of its own that nothing can set. The builder has a team's formatters take the variant's.

extension DateFormatter {
    public var _inVariant: DateFormatter {
        locale = _variantLocale
        return self
    }
}

extension NumberFormatter {
    public var _inVariant: NumberFormatter {
        locale = _variantLocale
        return self
    }
}

extension DateIntervalFormatter {
    public var _inVariant: DateIntervalFormatter {
        locale = _variantLocale
        return self
    }
}

/// A style that has been given a locale keeps it.
public func _formatted<Style: FormatStyle>(_ value: Style.FormatInput, as style: Style) -> Style.FormatOutput {
    let own = Mirror(reflecting: style).children.first { $0.label == "locale" }?.value as? Locale
    let localized = own?.identifier == Locale.current.identifier ? style.locale(_variantLocale) : style
    // This style asks the real clock how long ago its date was.
    guard style is Date.RelativeFormatStyle, let date = value as? Date,
        let moved = Date(timeIntervalSinceNow: date.timeIntervalSince(_fixedDate)) as? Style.FormatInput
    else { return localized.format(value) }
    return localized.format(moved)
}
