import Foundation

@MainActor @preconcurrency public protocol UITabBarControllerDelegate: NSObjectProtocol {
    func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
    func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
}

extension UITabBarControllerDelegate {
    public func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
        -> Bool
    { true }
    public func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {}
}

open class UITabBarController: UIViewController, UITabBarDelegate {
    open weak var delegate: (any UITabBarControllerDelegate)?
    open var selectedIndex: Int = 0 { didSet { viewIfLoaded?.setNeedsLayout() } }

    open var viewControllers: [UIViewController]? {
        didSet {
            replaceChildren(oldValue ?? [], with: viewControllers ?? [])
            bar.items = viewControllers?.map(\.tabBarItem)
            viewIfLoaded?.setNeedsLayout()
        }
    }

    private let bar: UITabBar = UITabBar()

    open var tabBar: UITabBar { bar }

    open var selectedViewController: UIViewController? {
        get { viewControllers?.dropFirst(max(0, selectedIndex)).first }
        set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
    }

    open func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { viewControllers = controllers }

    open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

    override func makeStandardView() -> UIView {
        bar.delegate = self
        bar.select = { [weak self] index in
            guard let self, let chosen = viewControllers?[index],
                delegate?.tabBarController(self, shouldSelect: chosen) != false
            else { return }
            if index == selectedIndex { (chosen as? UINavigationController)?.popToRootViewController(animated: true) }
            selectedIndex = index
            delegate?.tabBarController(self, didSelect: chosen)
        }
        return ContainerView(bar: bar) { [weak self] in self?.arrange(in: $0) }
    }

    private func arrange(in container: ContainerView) {
        if let selected = selectedViewController, container.shown !== selected { container.show(selected) }
        bar.items = viewControllers?.map(\.tabBarItem)
        bar.selectedItem = selectedViewController?.tabBarItem
        let pushed = (selectedViewController as? UINavigationController)?.viewControllers.dropFirst() ?? []
        let height = bar.arrange(inWidth: container.bounds.width, above: container.safeAreaInsets)
        let isAway = bar.isHidden || pushed.contains(where: \.hidesBottomBarWhenPushed)
        bar.frame = CGRect(
            x: 0, y: container.bounds.height - (isAway ? 0 : height), width: container.bounds.width, height: height)
        container.cover(.bottom, by: isAway ? nil : height, isOpaque: !bar.isTranslucent)
    }
}
