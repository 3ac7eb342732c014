import Foundation

private typealias Comparison = @convention(c) (UnsafeRawPointer?, UnsafeRawPointer?) -> Bool

/// Core Foundation's own. The handle is `RTLD_NEXT`, which Swift doesn't import.
private let original: Comparison? = dlsym(UnsafeMutableRawPointer(bitPattern: -1), "CFEqual").map {
    unsafeBitCast($0, to: Comparison.self)
}

/// Takes the place of Core Foundation's function, with which an attributed string compares its attributes.
///
/// On Linux that one reads a type number from the third word of any object, and halts if the number is 0. In an object of
/// Swift's that word is the first stored property, so a second font or a `CGFloat` for the same range would end the story.
@_cdecl("CFEqual") public func _areEqualObjects(_ first: UnsafeRawPointer?, _ second: UnsafeRawPointer?) -> Bool {
    guard let first, let second else { return first == second }
    let typeNumber = first.load(fromByteOffset: 16, as: UInt32.self) >> 8 & 0x3FF
    if typeNumber != 0, let original { return original(first, second) }
    let object = Unmanaged<AnyObject>.fromOpaque(first).takeUnretainedValue()
    return (object as? NSObject)?.isEqual(Unmanaged<AnyObject>.fromOpaque(second).takeUnretainedValue())
        ?? (first == second)
}
