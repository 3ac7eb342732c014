import Foundation

/// A tab bar that has an appearance warns that it is left out, and so are these.
@MainActor @preconcurrency open class UITabBarItemStateAppearance: NSObject {
    open var iconColor: UIColor?
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var titlePositionAdjustment: UIOffset = .zero
    open var badgeBackgroundColor: UIColor?
    open var badgeTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var badgePositionAdjustment: UIOffset = .zero
}

@MainActor @preconcurrency open class UITabBarItemAppearance: NSObject {
    public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    public let disabled: UITabBarItemStateAppearance = UITabBarItemStateAppearance()

    public override init() {}
}

@MainActor @preconcurrency open class UIBarButtonItemStateAppearance: NSObject {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

@MainActor @preconcurrency open class UIBarButtonItemAppearance: NSObject {
    public let normal: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
    public let highlighted: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
    public let disabled: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()

    public init(style: UIBarButtonItem.Style = .plain) {}

    var isChanged: Bool { !normal.titleTextAttributes.isEmpty || !disabled.titleTextAttributes.isEmpty }
}
