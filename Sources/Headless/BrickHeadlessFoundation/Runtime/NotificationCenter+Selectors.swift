import BrickFoundation
import Foundation

extension NotificationCenter {
    /// A protocol that asks for this method isn't satisfied by the one with a default for `userInfo`.
    public func post(name: Notification.Name, object: Any?) { post(name: name, object: object, userInfo: nil) }

    /// The observer hears of what is posted on the main thread, until it is freed or removed.
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let entry = SelectorObserver(observer as AnyObject, name: name)
        entry.token = addObserver(forName: name, object: object, queue: nil) { notification in
            nonisolated(unsafe) let posted = notification
            guard Thread.isMainThread else {
                return HeadlessApp.warn("'\(selector)' isn't called for a notification from another thread")
            }
            MainActor.assumeIsolated { selector.fire(at: entry.observer, [posted]) }
        }
        SelectorObserver.all.withLock { $0.append(entry) }
    }

    /// The builder has `removeObserver` call this, since Foundation's knows only of its own tokens.
    public func _removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
        removeObserver(observer, name: name, object: object)
        for entry in SelectorObserver.all.withLock({ $0 }) where entry.observer === observer as AnyObject {
            guard name == nil || name == entry.name, let token = entry.token else { continue }
            removeObserver(token, name: nil, object: object)
        }
    }
}

private final class SelectorObserver: @unchecked Sendable {
    static let all: Locked<[SelectorObserver]> = Locked([])

    weak var observer: AnyObject?
    let name: Notification.Name?
    var token: (any NSObjectProtocol)?

    init(_ observer: AnyObject, name: Notification.Name?) {
        self.observer = observer
        self.name = name
    }
}
