import BrickControls
import BrickHeadlessHosting
import Foundation

public enum UIBarMetrics: Int, Sendable {
    case `default`, compact
}

public enum UIBarStyle: Int, Sendable {
    case `default`, black
}

@MainActor @preconcurrency open class UIBarItem: NSObject, UIAccessibilityIdentification {
    open var title: String? { didSet { didChange() } }
    open var image: UIImage? { didSet { didChange() } }
    open var isEnabled: Bool = true { didSet { didChange() } }
    open var tag: Int = 0
    open var imageInsets: UIEdgeInsets = .zero {
        didSet { if imageInsets != .zero { HeadlessApp.warn("the 'imageInsets' of a bar's item are left out") } }
    }
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?
    open var accessibilityHint: String?
    open var accessibilityTraits: UIAccessibilityTraits = .button
    open var isAccessibilityElement: Bool = true

    weak var bar: UIView?
    private(set) var titleColors: [UIControl.State: UIColor] = [:]

    public override init() {}
    public required init?(coder: NSCoder) {}

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        titleColors[state] = attributes?[.foregroundColor] as? UIColor
        if attributes?[.font] != nil { HeadlessApp.warn("the font of a bar's item is left out") }
    }

    func didChange() { bar?.setNeedsLayout() }
}

open class UIBarButtonItem: UIBarItem {
    public enum Style: Int, Sendable {
        case plain
        case done = 2

        public static var prominent: Self { .done }
    }

    public enum SystemItem: String, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks,
            search, refresh, stop
        case camera, trash, play, pause, rewind, fastForward, undo, redo, close
    }

    open var style: Style = .plain
    open var width: CGFloat = 0
    open var tintColor: UIColor? { didSet { didChange() } }
    open var customView: UIView? { didSet { didChange() } }
    open var isHidden: Bool = false { didSet { didChange() } }
    open weak var target: AnyObject?
    open var action: Selector?
    open var primaryAction: UIAction?
    open var menu: UIMenu?

    private(set) var systemItem: SystemItem?

    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init()
        self.title = title
        self.style = style
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
        let own = SystemBarItem(button: item.rawValue)
        self.init(
            title: own.title, style: item == .done || item == .save ? .done : .plain, target: target, action: action)
        systemItem = item
        image = own.image.map { UIImage(brick: $0) }
    }

    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(barButtonSystemItem: systemItem, target: nil, action: nil)
        self.primaryAction = primaryAction
        self.menu = menu
    }

    @_disfavoredOverload
    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
        self.init(title: title ?? primaryAction?.title, style: .plain, target: nil, action: nil)
        self.image = image ?? primaryAction?.image
        self.primaryAction = primaryAction
        self.menu = menu
    }

    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    public static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
        let item = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    /// Nil for the bar's own.
    var shownColor: UIColor? { isEnabled ? titleColors[.normal] ?? tintColor : titleColors[.disabled] }

    func part(in bar: UIView, id: String) -> SystemPart.Item {
        self.bar = bar
        var item = SystemPart.Item()
        item.id = id
        item.title = image == nil ? title ?? "" : accessibilityLabel ?? title ?? ""
        item.image = image?.brick(under: bar.traitCollection)
        item.color = bar.resolved(shownColor) ?? (isEnabled ? nil : .tertiaryLabel)
        item.role = style == .done ? .prominent : .standard
        item.reserved = customView?.sizeInBar.brick
        if systemItem == .fixedSpace || systemItem == .flexibleSpace {
            item.reserved = BrickSize(width: max(0, Double(width) - 16), height: 1)
        }
        return item
    }

    func fire(in bar: UIView) {
        guard isEnabled else { return }
        primaryAction?.perform(from: self)
        if let action { TargetAction(target, action).send(from: self, in: bar) }
    }
}

extension UIView {
    /// That of a bar's custom view: from its constraints or its content, or else its frame.
    var sizeInBar: CGSize {
        let keepsFrame = translatesAutoresizingMaskIntoConstraints && !bounds.isEmpty && constraints.isEmpty
        return keepsFrame ? bounds.size : systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
    }
}

open class UITabBarItem: UIBarItem {
    public enum SystemItem: String, Sendable {
        case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent,
            mostViewed
    }

    open var selectedImage: UIImage? { didSet { didChange() } }
    open var badgeColor: UIColor?
    open var badgeValue: String? { didSet { didChange() } }

    open func setBadgeTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        if attributes != nil { HeadlessApp.warn("a badge keeps its standard font and colour") }
    }

    public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
        self.init(title: title, image: image, tag: 0)
        self.selectedImage = selectedImage
    }

    public convenience init(title: String?, image: UIImage?, tag: Int) {
        self.init()
        self.title = title
        self.image = image
        self.tag = tag
    }

    public convenience init(tabBarSystemItem item: SystemItem, tag: Int) {
        let own = SystemBarItem(tab: item.rawValue)
        self.init(title: own.title, image: own.image.map { UIImage(brick: $0) }, tag: tag)
    }
}
