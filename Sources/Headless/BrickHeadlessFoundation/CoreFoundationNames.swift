import Foundation

// On iOS these are bridged to Swift's own types, so a cast between the two changes nothing.
public typealias CFTimeInterval = Double
public typealias CFAbsoluteTime = Double
public typealias CFString = String
public typealias CFURL = URL
public typealias CFData = Data
public typealias CFArray = [Any]
public typealias CFTypeRef = AnyObject

public final class CFError: NSObject, Error, @unchecked Sendable {}

public func CFErrorCopyDescription(_ error: CFError?) -> String { "" }
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { _fixedDate.timeIntervalSinceReferenceDate }

public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let USEC_PER_SEC: UInt64 = 1_000_000
