import Foundation

/// Each needs a pointer, a long press or a key, so none changes a still picture.
@MainActor @preconcurrency public protocol UIInteraction: NSObjectProtocol {}

public final class UILargeContentViewerInteraction: NSObject, UIInteraction {}

extension UIView {
    public func addInteraction(_ interaction: any UIInteraction) {}
    public func removeInteraction(_ interaction: any UIInteraction) {}
}

@MainActor @preconcurrency public protocol UIPointerInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIPointerInteraction: NSObject, UIInteraction {
    open var isEnabled: Bool = true

    public init(delegate: (any UIPointerInteractionDelegate)? = nil) {}
}

@MainActor @preconcurrency public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency open class UIContextMenuInteraction: NSObject, UIInteraction {
    public init(delegate: any UIContextMenuInteractionDelegate) {}
}

public struct UIKeyModifierFlags: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let shift: Self = Self(rawValue: 1 << 17)
    public static let control: Self = Self(rawValue: 1 << 18)
    public static let alternate: Self = Self(rawValue: 1 << 19)
    public static let command: Self = Self(rawValue: 1 << 20)
}

open class UIKeyCommand: UIMenuElement {
    public nonisolated static let inputUpArrow: String = "UIKeyInputUpArrow"
    public nonisolated static let inputDownArrow: String = "UIKeyInputDownArrow"
    public nonisolated static let inputLeftArrow: String = "UIKeyInputLeftArrow"
    public nonisolated static let inputRightArrow: String = "UIKeyInputRightArrow"
    public nonisolated static let inputEscape: String = "UIKeyInputEscape"

    public let input: String?
    open var wantsPriorityOverSystemBehavior: Bool = false

    public init(title: String = "", action: Selector, input: String, modifierFlags: UIKeyModifierFlags = []) {
        self.input = input
        super.init(title: title, subtitle: nil, image: nil)
    }

    public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
        self.init(action: action, input: input, modifierFlags: modifierFlags)
    }
}
