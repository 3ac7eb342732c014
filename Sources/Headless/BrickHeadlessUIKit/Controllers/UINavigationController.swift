import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UINavigationControllerDelegate: NSObjectProtocol {
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
}

extension UINavigationControllerDelegate {
    public func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
    ) {}
    public func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
    ) {}
}

open class UINavigationController: UIViewController {
    public enum Operation: Int, Sendable {
        case none, push, pop
    }

    open weak var delegate: (any UINavigationControllerDelegate)?
    open var isNavigationBarHidden: Bool = false { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var isToolbarHidden: Bool = true {
        didSet { if !isToolbarHidden { HeadlessApp.warn("a navigation controller's toolbar is left out") } }
    }
    open var hidesBarsOnSwipe: Bool = false
    open var hidesBarsOnTap: Bool = false
    public let interactivePopGestureRecognizer: UIGestureRecognizer? = UIScreenEdgePanGestureRecognizer()

    private var bar: UINavigationBar = UINavigationBar()
    private var stack: [UIViewController] = []

    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        pushViewController(rootViewController, animated: false)
    }

    public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
        bar = (navigationBarClass as? UINavigationBar.Type ?? UINavigationBar.self).instantiate(frame: .zero)
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    public convenience init() { self.init(nibName: nil, bundle: nil) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var navigationBar: UINavigationBar { bar }
    open var topViewController: UIViewController? { stack.last }
    open var visibleViewController: UIViewController? {
        topViewController?.presentedViewController ?? topViewController
    }

    open var viewControllers: [UIViewController] {
        get { stack }
        set { replaceStack(with: newValue) }
    }

    open func setViewControllers(_ controllers: [UIViewController], animated: Bool) { replaceStack(with: controllers) }
    open func pushViewController(_ controller: UIViewController, animated: Bool) {
        replaceStack(with: stack + [controller])
    }
    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

    @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
        pop(keeping: stack.count - 1)?.last
    }
    @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? { pop(keeping: 1) }

    @discardableResult open func popToViewController(_ controller: UIViewController, animated: Bool)
        -> [UIViewController]?
    {
        stack.firstIndex(of: controller).flatMap { pop(keeping: $0 + 1) }
    }

    private func pop(keeping count: Int) -> [UIViewController]? {
        guard count > 0, count < stack.count else { return nil }
        let popped = Array(stack[count...])
        replaceStack(with: Array(stack[..<count]))
        return popped
    }

    private func replaceStack(with controllers: [UIViewController]) {
        replaceChildren(stack, with: controllers)
        stack = controllers
        bar.items = controllers.map(\.navigationItem)
        if let root = controllers.first { childTitleDidChange(root) }
        viewIfLoaded?.setNeedsLayout()
    }

    override func childTitleDidChange(_ child: UIViewController) {
        if child === stack.first, let title = child.title { tabBarItem?.title = title }
    }

    override func makeStandardView() -> UIView {
        bar.goBack = { [weak self] in self?.popViewController(animated: false) }
        return ContainerView(bar: bar) { [weak self] in self?.arrange(in: $0) }
    }

    private func arrange(in container: ContainerView) {
        if let top = topViewController, container.shown !== top {
            delegate?.navigationController(self, willShow: top, animated: false)
            container.show(top)
            delegate?.navigationController(self, didShow: top, animated: false)
        }
        bar.isHidden = isNavigationBarHidden
        bar.arrange(inWidth: container.bounds.width, below: container.safeAreaInsets)
        container.cover(.top, by: isNavigationBarHidden ? nil : bar.frame.maxY, isOpaque: !bar.isTranslucent)
    }
}
