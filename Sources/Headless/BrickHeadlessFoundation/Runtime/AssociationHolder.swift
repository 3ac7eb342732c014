import BrickFoundation

/// An object that stores its associated objects itself, so that they are freed with it. Those of any other are never freed.
package protocol AssociationHolder: AnyObject {
    var _associations: OwnAssociations { get }
}

package final class OwnAssociations: Sendable {
    private struct Values: @unchecked Sendable {
        var byKey: [UnsafeRawPointer: Any] = [:]
    }

    private let values: Locked<Values> = Locked(Values())

    package init() {}

    package subscript(key: UnsafeRawPointer) -> Any? {
        get { values.withLock { $0 }.byKey[key] }
        set {
            let earlier = values.withLock { $0 }
            var changed = earlier
            changed.byKey[key] = newValue
            // The value that is replaced is freed outside the lock, as its `deinit` may come back here.
            withExtendedLifetime(earlier) { values.withLock { $0 = changed } }
        }
    }
}
