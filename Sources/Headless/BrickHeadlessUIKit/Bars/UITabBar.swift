import BrickControls
import BrickHeadlessHosting
import Foundation

@MainActor @preconcurrency public protocol UITabBarDelegate: NSObjectProtocol {
    func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
    public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}
}

open class UITabBar: UIView {
    open weak var delegate: (any UITabBarDelegate)?
    open var items: [UITabBarItem]? { didSet { if items != oldValue { setNeedsLayout() } } }
    open weak var selectedItem: UITabBarItem? { didSet { if selectedItem != oldValue { setNeedsLayout() } } }
    open var isTranslucent: Bool = true
    open var barTintColor: UIColor?
    open var unselectedItemTintColor: UIColor?
    open var standardAppearance: UITabBarAppearance = UITabBar.systemAppearance
    open var scrollEdgeAppearance: UITabBarAppearance?

    /// Its controller's, which chooses the item in its place.
    var select: ((Int) -> Void)?
    private static let systemAppearance: UITabBarAppearance = UITabBarAppearance()
    private let content: SystemPartView = SystemPartView()
    private var outer: UIEdgeInsets = .zero

    override func prepareStandardState() {
        insert(content, at: 0)
        content.onTap = { [weak self] names in
            guard let self, let (index, item) = items?.enumerated().first(where: { names.contains("tab\($0.offset)") })
            else { return }
            if let select { select(index) } else { selectedItem = item }
            delegate?.tabBar(self, didSelect: item)
        }
    }

    open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: -1, height: traitCollection.brick.look.bars.tabBarHeight)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        arrange(inWidth: bounds.width, above: outer)
    }

    override var omissions: [String] {
        var found: [String] = []
        let hasAppearance = scrollEdgeAppearance != nil || standardAppearance !== Self.systemAppearance
        let hasItemColors = items?.contains { !$0.titleColors.isEmpty || $0.badgeColor != nil } == true
        if hasAppearance || hasItemColors || barTintColor ?? unselectedItemTintColor != nil {
            found.append("of a tab bar's own colours, only its tint is drawn")
        }
        if items?.contains(where: { !$0.isEnabled }) == true {
            found.append("a disabled tab is drawn as an enabled one")
        }
        return found
    }

    /// Gives its height.
    @discardableResult func arrange(inWidth width: CGFloat, above safeArea: UIEdgeInsets) -> CGFloat {
        outer = safeArea
        let tabs = (items ?? []).map { own in
            own.bar = self
            var item = SystemPart.Item()
            item.title = own.title ?? ""
            item.image = ((own === selectedItem ? own.selectedImage : nil) ?? own.image)?.brick(under: traitCollection)
            item.badge = own.badgeValue
            return item
        }
        content.show(
            .tabBar(tabs, selected: items?.firstIndex { $0 === selectedItem }), width: width, safeArea: safeArea.brick)
        return content.bounds.height
    }
}
