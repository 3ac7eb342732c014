// The `os` and `OSLog` modules. A log shows in no picture, so its messages are never even put together.

public struct OSLogType: Equatable, RawRepresentable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }

    public static let `default`: Self = Self(rawValue: 0)
    public static let info: Self = Self(rawValue: 1)
    public static let debug: Self = Self(rawValue: 2)
    public static let error: Self = Self(rawValue: 16)
    public static let fault: Self = Self(rawValue: 17)
}

public final class OSLog: Sendable {
    public enum Category: Sendable {
        case pointsOfInterest
    }

    public static let `default`: OSLog = OSLog(subsystem: "", category: "")
    public static let disabled: OSLog = OSLog(subsystem: "", category: "")

    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: Category) {}

    public func isEnabled(type: OSLogType) -> Bool { false }
}

public struct OSLogPrivacy: Sendable {
    public enum Mask: Sendable {
        case hash, none
    }

    public static let `public`: Self = Self()
    public static let `private`: Self = Self()
    public static let sensitive: Self = Self()
    public static let auto: Self = Self()

    public static func `private`(mask: Mask) -> Self { Self() }
    public static func sensitive(mask: Mask) -> Self { Self() }
}

public struct OSLogFloatFormatting: Sendable {
    public static let fixed: Self = Self()

    public static func fixed(precision: Int) -> Self { Self() }
}

public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public func appendLiteral(_ literal: String) {}

        public func appendInterpolation<Value>(
            _ value: @autoclosure () -> Value, format: OSLogFloatFormatting = .fixed, privacy: OSLogPrivacy = .auto
        ) {}
    }

    public init(stringLiteral text: String) {}
    public init(stringInterpolation: StringInterpolation) {}
}

public struct Logger: Sendable {
    public init() {}
    public init(_ log: OSLog) {}
    public init(subsystem: String, category: String) {}

    public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
    public func trace(_ message: OSLogMessage) {}
    public func debug(_ message: OSLogMessage) {}
    public func info(_ message: OSLogMessage) {}
    public func notice(_ message: OSLogMessage) {}
    public func warning(_ message: OSLogMessage) {}
    public func error(_ message: OSLogMessage) {}
    public func critical(_ message: OSLogMessage) {}
    public func fault(_ message: OSLogMessage) {}
}

public func os_log(_ message: OSLogMessage, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {}
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage, _ arguments: Any...) {}

public enum OSSignpostType: Sendable {
    case begin, end, event
}

public struct OSSignpostID: Sendable {
    public static let exclusive: Self = Self(log: .default)

    public init(log: OSLog, object: AnyObject? = nil) {}
}

public func os_signpost(
    _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
    _ format: StaticString = "", _ arguments: Any...
) {}
