import BrickControls
import Foundation

open class UIControl: UIView {
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: State = []
        public static let highlighted: State = State(rawValue: 1)
        public static let disabled: State = State(rawValue: 2)
        public static let selected: State = State(rawValue: 4)
        public static let focused: State = State(rawValue: 8)
        public static let application: State = State(rawValue: 0x00FF_0000)
        public static let reserved: State = State(rawValue: 0xFF00_0000)

        var brick: BrickControlState {
            [
                BrickControlState(rawValue: UInt8(rawValue & 15)), isDisjoint(with: .application) ? [] : .application,
                isDisjoint(with: .reserved) ? [] : .reserved,
            ]
        }
    }

    public struct Event: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let touchDown: Event = Event(rawValue: 1 << 0)
        public static let touchDownRepeat: Event = Event(rawValue: 1 << 1)
        public static let touchDragInside: Event = Event(rawValue: 1 << 2)
        public static let touchDragOutside: Event = Event(rawValue: 1 << 3)
        public static let touchDragEnter: Event = Event(rawValue: 1 << 4)
        public static let touchDragExit: Event = Event(rawValue: 1 << 5)
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
        public static let touchCancel: Event = Event(rawValue: 1 << 8)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        public static let menuActionTriggered: Event = Event(rawValue: 1 << 14)
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        public static let allTouchEvents: Event = Event(rawValue: 0x0000_0FFF)
        public static let allEditingEvents: Event = Event(rawValue: 0x000F_0000)
        public static let allEvents: Event = Event(rawValue: 0xFFFF_FFFF)
    }

    /// These two list their cases in the kit's order.
    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }

    public enum ContentVerticalAlignment: Int, Sendable {
        case center, top, bottom, fill
    }

    open var isEnabled: Bool = true { didSet { if isEnabled != oldValue { stateDidChange() } } }
    open var isSelected: Bool = false { didSet { if isSelected != oldValue { stateDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
    open var contentVerticalAlignment: ContentVerticalAlignment = .center
    open var showsMenuAsPrimaryAction: Bool = false
    open private(set) var isTracking: Bool = false

    private var targets: [(target: TargetAction, events: Event)] = []
    private var actions: [(action: UIAction, events: Event)] = []

    open var state: State {
        [
            isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : [],
            isFocused ? .focused : [],
        ]
    }
    open var isTouchInside: Bool { isTracking }
    open var allTargets: Set<AnyHashable> { Set(targets.compactMap { $0.target.object as? NSObject }) }

    func stateDidChange() {
        invalidateIntrinsicContentSize()
        layer.setNeedsDisplay()
    }

    open func addTarget(_ target: Any?, action: Selector, for events: Event) {
        removeTarget(target, action: action, for: events)
        targets.append((TargetAction(target, action), events))
    }

    open func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
        for index in targets.indices where targets[index].target.matches(target, action) {
            targets[index].events.subtract(events)
        }
    }

    open func addAction(_ action: UIAction, for events: Event) {
        removeAction(action, for: events)
        actions.append((action, events))
    }

    open func removeAction(_ action: UIAction, for events: Event) {
        removeAction(identifiedBy: action.identifier, for: events)
    }

    open func removeAction(identifiedBy identifier: UIAction.Identifier, for events: Event) {
        for index in actions.indices where actions[index].action.identifier == identifier {
            actions[index].events.subtract(events)
        }
    }

    open func sendActions(for events: Event) {
        for entry in actions where !entry.events.isDisjoint(with: events) {
            SentActions.note(entry.action.title.isEmpty ? "action" : entry.action.title, from: self)
            entry.action.perform(from: self)
        }
        for entry in targets where !entry.events.isDisjoint(with: events) { entry.target.send(from: self, in: self) }
    }

    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    open func cancelTracking(with event: UIEvent?) {}

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        isEnabled ? super.hitTest(point, with: event) : nil
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first, touch.view === self, beginTracking(touch, with: event) else { return }
        isTracking = true
        isHighlighted = true
        sendActions(for: .touchDown)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard isTracking, let touch = touches.first else { return }
        isTracking = false
        endTracking(touch, with: event)
        isHighlighted = false
        sendActions(for: takeTap(at: touch.location(in: self).brick).union(.touchUpInside))
    }

    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard isTracking else { return }
        isTracking = false
        cancelTracking(with: event)
        isHighlighted = false
        sendActions(for: .touchCancel)
    }

    /// Changes the control as a tap does, and gives the events that follow from that.
    func takeTap(at point: BrickPoint) -> Event { [] }
}

extension UIControl.Event {
    static let ofNewValue: Self = [.valueChanged, .primaryActionTriggered]
}
