@MainActor open class UIGestureRecognizer: NSObject {
    public enum State: Sendable { case possible, began, changed, ended, cancelled, failed }

    private final class Target {
        let handler: @MainActor () -> Void

        init(_ handler: @escaping @MainActor () -> Void) { self.handler = handler }
    }

    open var isEnabled: Bool = true
    open var state: State = .possible
    public internal(set) weak var view: UIView?
    private var targets: [() -> Target?] = []

    /// In place of a target and a selector. As in UIKit, the recognizer doesn't keep its target alive.
    public func addHandler(_ handler: @escaping @MainActor () -> Void) -> AnyObject {
        let target = Target(handler)
        targets.append { [weak target] in target }
        return target
    }

    public func standInSend(_ state: State = .ended) {
        self.state = state
        for target in targets where isEnabled { target()?.handler() }
    }
}

open class UITapGestureRecognizer: UIGestureRecognizer {}
