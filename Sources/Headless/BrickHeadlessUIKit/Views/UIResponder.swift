import BrickLayers
import Foundation

@MainActor @preconcurrency open class UIResponder: NSObject, UIAccessibilityIdentification, AssociationHolder {
    open var accessibilityLabel: String?
    open var accessibilityValue: String?
    open var accessibilityHint: String?
    open var accessibilityIdentifier: String?
    open var accessibilityElementsHidden: Bool = false
    open var shouldGroupAccessibilityChildren: Bool = false
    /// These reach neither a picture nor the audit.
    open var accessibilityElements: [Any]?
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var accessibilityUserInputLabels: [String]! = []
    open var accessibilityLanguage: String?
    open var accessibilityViewIsModal: Bool = false
    open var accessibilityRespondsToUserInteraction: Bool = true
    open var accessibilityFrame: CGRect = .zero
    open var accessibilityActivationPoint: CGPoint = .zero

    /// These two are nil until they are set, and until then a control says what it does by itself.
    private var ownTraits: UIAccessibilityTraits?
    private var ownIsElement: Bool?
    package nonisolated let _associations: OwnAssociations = OwnAssociations()
    private static weak var first: UIResponder?

    open var next: UIResponder? { nil }

    open var accessibilityTraits: UIAccessibilityTraits {
        get { ownTraits ?? UIAccessibilityTraits(standardElement?.traits ?? []) }
        set { ownTraits = newValue }
    }

    open var isAccessibilityElement: Bool {
        get { ownIsElement ?? (standardElement != nil) }
        set { ownIsElement = newValue }
    }

    open var accessibilityAttributedLabel: NSAttributedString? {
        get { accessibilityLabel.map(NSAttributedString.init(string:)) }
        set { accessibilityLabel = newValue?.string }
    }

    /// VoiceOver is off, so nothing calls these.
    open func accessibilityActivate() -> Bool { false }
    open func accessibilityPerformEscape() -> Bool { false }
    open func accessibilityIncrement() {}
    open func accessibilityDecrement() {}
    open func accessibilityElementDidBecomeFocused() {}
    open func accessibilityElementDidLoseFocus() {}
    open func accessibilityElementIsFocused() -> Bool { false }

    /// What its kind of view tells VoiceOver.
    var standardElement: LayerAccessibility.Element? { nil }

    /// Through the properties, which a subclass may compute.
    func describe(_ accessibility: inout LayerAccessibility) {
        accessibility.label = accessibilityLabel
        accessibility.value = accessibilityValue
        accessibility.hint = accessibilityHint
        accessibility.identifier = accessibilityIdentifier
        accessibility.hidesElements = accessibilityElementsHidden
        accessibility.groupsChildren = shouldGroupAccessibilityChildren
        let standard = accessibility.standard
        let traits = accessibilityTraits
        if traits != UIAccessibilityTraits(standard?.traits ?? []) { accessibility.traits = traits.brick }
        if isAccessibilityElement != (standard != nil) { accessibility.isElement = isAccessibilityElement }
    }

    /// Keys are known only for outlets and inspectable properties.
    open func setValue(_ value: Any?, forKey key: String) {
        if !_ObjectRuntime.set(value, forKey: key, of: self) {
            HeadlessApp.warn("the value for the key '\(key)' of '\(type(of: self))' is left out")
        }
    }

    open func value(forKey key: String) -> Any? {
        HeadlessApp.warn("'value(forKey:)' gives nil for the '\(key)' of '\(type(of: self))'")
        return nil
    }

    open func setValue(_ value: Any?, forKeyPath path: String) { setValue(value, forKey: path) }
    open func value(forKeyPath path: String) -> Any? { value(forKey: path) }

    open func awakeFromNib() {}
    open func prepareForInterfaceBuilder() {}

    open var isFirstResponder: Bool { Self.first === self }
    open var canBecomeFirstResponder: Bool { false }
    open var canResignFirstResponder: Bool { true }
    /// No keyboard is drawn, and so neither are these two.
    open var inputView: UIView? { nil }
    open var inputAccessoryView: UIView? { nil }
    open var keyCommands: [UIKeyCommand]? { nil }
    open var canBecomeFocused: Bool { false }
    open var isFocused: Bool { false }

    /// No keyboard is drawn, nor anything that goes with one.
    open func reloadInputViews() {}
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { responds(to: action) }

    /// Only a view in a window can.
    @discardableResult open func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard canBecomeFirstResponder, sequence(first: self, next: \.next).contains(where: { $0 is UIWindow }),
            Self.first?.resignFirstResponder() != false
        else { return false }
        Self.first = self
        focusDidChange()
        return true
    }

    @discardableResult open func resignFirstResponder() -> Bool {
        guard isFirstResponder else { return true }
        guard canResignFirstResponder else { return false }
        Self.first = nil
        focusDidChange()
        return true
    }

    func focusDidChange() {}

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }

    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {
        next?.motionEnded(motion, with: event)
    }

    /// These are never posted.
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardWillChangeFrameNotification")
    public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardDidChangeFrameNotification")
    public nonisolated static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
    public nonisolated static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"
}

@MainActor @preconcurrency open class UITouch: NSObject {
    open private(set) weak var view: UIView?
    private let point: CGPoint

    public override init() { point = .zero }

    init(on view: UIView, at point: CGPoint) {
        self.view = view
        self.point = point
    }

    open var tapCount: Int { 1 }

    open func location(in other: UIView?) -> CGPoint { view?.convert(point, to: other) ?? point }
    open func previousLocation(in other: UIView?) -> CGPoint { location(in: other) }
}

@MainActor @preconcurrency open class UIEvent: NSObject {
    public enum EventSubtype: Int, Sendable {
        case none, motionShake
    }

    public override init() {}
}
