import Foundation

@MainActor @preconcurrency public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
}

extension UIGestureRecognizerDelegate {
    public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
    public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        true
    }
}

/// The catalog has only single taps, so any other recognizer never leaves its first state.
@MainActor @preconcurrency open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static var recognized: State { .ended }
    }

    open var state: State = .possible
    open var name: String?
    open var isEnabled: Bool = true
    open var cancelsTouchesInView: Bool = true
    open var delaysTouchesBegan: Bool = false
    open var delaysTouchesEnded: Bool = true
    open weak var delegate: (any UIGestureRecognizerDelegate)?
    open internal(set) weak var view: UIView?

    private var targets: [TargetAction] = []
    private var touch: UITouch?

    public init(target: Any?, action: Selector?) {
        if let target, let action { targets = [TargetAction(target, action)] }
    }

    public override convenience init() { self.init(target: nil, action: nil) }

    open var numberOfTouches: Int { touch == nil ? 0 : 1 }

    open func addTarget(_ target: Any, action: Selector) { targets.append(TargetAction(target, action)) }
    open func removeTarget(_ target: Any?, action: Selector?) { targets.removeAll { $0.matches(target, action) } }
    open func location(in view: UIView?) -> CGPoint { touch?.location(in: view) ?? .zero }
    open func require(toFail other: UIGestureRecognizer) {}
    open func reset() {}
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}

    func recognizesTap(_ touch: UITouch) -> Bool {
        guard isEnabled, (self as? UITapGestureRecognizer)?.numberOfTapsRequired == 1 else { return false }
        self.touch = touch
        return delegate?.gestureRecognizer(self, shouldReceive: touch) != false
            && delegate?.gestureRecognizerShouldBegin(self) != false
    }

    func recognize(_ touch: UITouch) { recognize(as: .ended) }

    func recognize(as newState: State) {
        guard let view, isEnabled else { return }
        state = newState
        for target in targets { target.send(from: self, in: view) }
        if newState != .began, newState != .changed { state = .possible }
    }
}

open class UITapGestureRecognizer: UIGestureRecognizer {
    open var numberOfTapsRequired: Int = 1
    open var numberOfTouchesRequired: Int = 1
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    open var allowableMovement: CGFloat = 10
    open var numberOfTapsRequired: Int = 0
    open var numberOfTouchesRequired: Int = 1
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
    open var minimumNumberOfTouches: Int = 1
    open var maximumNumberOfTouches: Int = .max

    private var movement: CGPoint = .zero

    open func translation(in view: UIView?) -> CGPoint { movement }
    open func velocity(in view: UIView?) -> CGPoint { .zero }
    open func setTranslation(_ translation: CGPoint, in view: UIView?) { movement = translation }
}

open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
    open var edges: UIRectEdge = []
}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
    open var scale: CGFloat = 1
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
    public struct Direction: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let right: Self = Self(rawValue: 1)
        public static let left: Self = Self(rawValue: 2)
        public static let up: Self = Self(rawValue: 4)
        public static let down: Self = Self(rawValue: 8)
    }

    open var direction: Direction = .right
    open var numberOfTouchesRequired: Int = 1
}

/// An action with its target, which it doesn't keep alive.
@MainActor struct TargetAction {
    private(set) weak var object: AnyObject?
    /// Without one, the action goes up the responder chain.
    private let hasObject: Bool
    let action: Selector

    init(_ target: Any?, _ action: Selector) {
        object = target.map { $0 as AnyObject }
        hasObject = target != nil
        self.action = action
    }

    /// Nil stands for any.
    func matches(_ target: Any?, _ other: Selector?) -> Bool {
        (other == nil || other == action) && (target == nil || object === target.map { $0 as AnyObject })
    }

    func send(from sender: Any, in view: UIView) {
        SentActions.note(action.description, from: view)
        let receiver =
            hasObject ? object : sequence(first: view as UIResponder, next: \.next).first { $0.responds(to: action) }
        action.fire(at: receiver, [sender, UIEvent()])
    }
}
