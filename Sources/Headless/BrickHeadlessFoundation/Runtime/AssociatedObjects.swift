import BrickFoundation
import Foundation

// swift-format-ignore: TypeNamesShouldBeCapitalized, AlwaysUseLowerCamelCase
/// Every value is kept for as long as its object lives, whichever of these is asked for.
public enum objc_AssociationPolicy: UInt, Sendable {
    case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
    case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
}

private struct Associations: @unchecked Sendable {
    static let all: Locked<[ObjectIdentifier: Associations]> = Locked([:])

    /// Another object may come to lie where a freed one did.
    weak var owner: AnyObject?
    var values: [UnsafeRawPointer: Any] = [:]
}

public func objc_setAssociatedObject(
    _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
    if let holder = object as? any AssociationHolder { return holder._associations[key] = value }
    let owner = object as AnyObject
    let earlier = Associations.all.withLock { $0[ObjectIdentifier(owner)] }
    var changed = earlier.flatMap { $0.owner === owner ? $0 : nil } ?? Associations(owner: owner)
    changed.values[key] = value
    // The value that is replaced is freed outside the lock, as its `deinit` may come back here.
    withExtendedLifetime(earlier) { Associations.all.withLock { $0[ObjectIdentifier(owner)] = changed } }
}

public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
    if let holder = object as? any AssociationHolder { return holder._associations[key] }
    let owner = object as AnyObject
    return Associations.all.withLock { $0[ObjectIdentifier(owner)] }.flatMap {
        $0.owner === owner ? $0.values[key] : nil
    }
}

private let monitor: NSRecursiveLock = NSRecursiveLock()

/// One lock stands for those of all objects.
@discardableResult public func objc_sync_enter(_ object: Any) -> Int32 {
    monitor.lock()
    return 0
}

@discardableResult public func objc_sync_exit(_ object: Any) -> Int32 {
    monitor.unlock()
    return 0
}
