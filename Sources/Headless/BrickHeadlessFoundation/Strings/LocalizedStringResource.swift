import Foundation

extension String {
    /// A key with the values that were interpolated in it, each of which leaves its placeholder there.
    public struct LocalizationValue: ExpressibleByStringInterpolation, Equatable, Sendable {
        public struct StringInterpolation: StringInterpolationProtocol {
            fileprivate var value: LocalizationValue = LocalizationValue("")

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) { value.key += literal.replacing("%", with: "%%") }
            public mutating func appendInterpolation(_ text: some StringProtocol) { append(String(text), as: "%@") }
            public mutating func appendInterpolation(_ number: some SignedInteger) {
                append(Int(number), as: number.bitWidth == 64 ? "%lld" : "%d")
            }
            public mutating func appendInterpolation(_ number: some UnsignedInteger) {
                append(UInt(number), as: number.bitWidth == 64 ? "%llu" : "%u")
            }
            public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
                append(Double(number), as: number is Float ? "%f" : "%lf")
            }
            public mutating func appendInterpolation(_ number: some CVarArg & Sendable, specifier: String) {
                append(number, as: specifier)
            }
            public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
                append(String(localized: resource), as: "%@")
            }

            public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
            where Style.FormatOutput == String {
                append(_formatted(input, as: format), as: "%@")
            }

            private mutating func append(_ argument: any Sendable, as placeholder: String) {
                value.key += placeholder
                value.arguments.append(argument)
            }
        }

        fileprivate var key: String
        fileprivate var arguments: [any Sendable] = []

        public init(_ key: String) { self.key = key }
        public init(stringLiteral key: String) { self.key = key }
        public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.value }

        public static func == (lhs: Self, rhs: Self) -> Bool {
            lhs.key == rhs.key && "\(lhs.arguments)" == "\(rhs.arguments)"
        }

        fileprivate func text(forKey ownKey: String? = nil, table: String?, bundle: Bundle?) -> String {
            let format = (bundle ?? ._mainBundle)._localizedString(forKey: ownKey ?? key, value: key, table: table)
            return arguments.isEmpty ? format : String(_format: format, locale: _variantLocale, arguments: arguments)
        }
    }

    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self = value.text(table: table, bundle: bundle)
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self = defaultValue.text(forKey: key.description, table: table, bundle: bundle)
    }

    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self = resource.defaultValue.text(forKey: resource.key, table: resource.table, bundle: resource.bundle.opened)
    }
}

public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
    public enum BundleDescription: Sendable {
        case main
        case forClass(AnyClass)
        case atURL(URL)

        fileprivate var opened: Bundle? {
            switch self {
            case .main: nil
            case .forClass(let type): Bundle(_for: type)
            case .atURL(let url): Bundle(url: url)
            }
        }
    }

    public let key: String
    public let defaultValue: String.LocalizationValue
    public let table: String?
    public let bundle: BundleDescription

    public init(
        _ value: String.LocalizationValue, table: String? = nil, bundle: BundleDescription = .main,
        comment: StaticString? = nil
    ) {
        self.init(key: value.key, defaultValue: value, table: table, bundle: bundle)
    }

    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil,
        bundle: BundleDescription = .main,
        comment: StaticString? = nil
    ) {
        self.init(key: key.description, defaultValue: defaultValue, table: table, bundle: bundle)
    }

    private init(key: String, defaultValue: String.LocalizationValue, table: String?, bundle: BundleDescription) {
        self.key = key
        self.defaultValue = defaultValue
        self.table = table
        self.bundle = bundle
    }

    public init(stringLiteral key: String) { self.init(String.LocalizationValue(key)) }
    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        self.init(stringInterpolation.value)
    }

    public static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.key == rhs.key && lhs.defaultValue == rhs.defaultValue && lhs.table == rhs.table
    }
}
