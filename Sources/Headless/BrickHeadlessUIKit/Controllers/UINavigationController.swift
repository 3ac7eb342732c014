import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UINavigationControllerDelegate: NSObjectProtocol {
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
    func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}

extension UINavigationControllerDelegate {
    public func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
    ) {}
    public func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
    ) {}

    public func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? { nil }

    public func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? { nil }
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

    private let contentSwipe: UIGestureRecognizer = UIPanGestureRecognizer()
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
    @available(iOS 26, *) open var interactiveContentPopGestureRecognizer: UIGestureRecognizer? { contentSwipe }
    open var topViewController: UIViewController? { stack.last }
    open var visibleViewController: UIViewController? {
        topViewController?.presentedViewController ?? topViewController
    }

    open var viewControllers: [UIViewController] {
        get { stack }
        set { replaceStack(with: newValue, animated: false) }
    }

    open func setViewControllers(_ controllers: [UIViewController], animated: Bool) {
        replaceStack(with: controllers, animated: animated)
    }
    open func pushViewController(_ controller: UIViewController, animated: Bool) {
        replaceStack(with: stack + [controller], animated: animated)
    }
    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

    @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
        pop(keeping: stack.count - 1, animated: animated)?.last
    }
    @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        pop(keeping: 1, animated: animated)
    }

    @discardableResult open func popToViewController(_ controller: UIViewController, animated: Bool)
        -> [UIViewController]?
    {
        stack.firstIndex(of: controller).flatMap { pop(keeping: $0 + 1, animated: animated) }
    }

    private func pop(keeping count: Int, animated: Bool) -> [UIViewController]? {
        guard count > 0, count < stack.count else { return nil }
        let popped = Array(stack[count...])
        replaceStack(with: Array(stack[..<count]), animated: animated)
        return popped
    }

    private func replaceStack(with controllers: [UIViewController], animated: Bool) {
        guard ownTransition?.makeWay() != false else { return }
        guard animated, let container = viewIfLoaded as? ContainerView, container.window != nil,
            let old = container.shown, old === stack.last, let new = controllers.last, new !== old
        else { return setStack(controllers) }

        let before = stack
        setStack(controllers, leaving: old)
        let transition = ControllerTransition(of: [self], in: container, isAnimated: true) { [self] didComplete in
            if !didComplete { setStack(before) }
            container.show(didComplete ? new : old)
            guard didComplete else { return }
            if old.view.superview === container { old.view.removeFromSuperview() }
            delegate?.navigationController(self, didShow: new, animated: true)
        }
        transition.opening = { [self, unowned transition] in
            run(transition, before.contains(new) ? .pop : .push, from: old, to: new, in: container)
        }
        Task { transition.openIfNeeded() }
    }

    private func run(
        _ transition: ControllerTransition, _ operation: Operation, from old: UIViewController,
        to new: UIViewController, in container: ContainerView
    ) {
        transition.from = ControllerTransition.Side(controller: old, view: old.view, frame: old.view.frame)
        transition.to = ControllerTransition.Side(controller: new, view: new.view, frame: container.bounds)
        delegate?.navigationController(self, willShow: new, animated: true)
        let animator = delegate?.navigationController(self, animationControllerFor: operation, from: old, to: new)
        let interaction = animator.flatMap { delegate?.navigationController(self, interactionControllerFor: $0) }
        container.show(new, keepsLast: animator != nil)
        transition.run(animator, drivenBy: interaction)
    }

    private func setStack(_ controllers: [UIViewController], leaving: UIViewController? = nil) {
        replaceChildren(stack, with: controllers, leaving: leaving)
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
        let container = ContainerView(bar: bar) { [weak self] in self?.arrange(in: $0) }
        interactivePopGestureRecognizer.map(container.addGestureRecognizer)
        container.addGestureRecognizer(contentSwipe)
        return container
    }

    private func arrange(in container: ContainerView) {
        ownTransition?.openIfNeeded()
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
