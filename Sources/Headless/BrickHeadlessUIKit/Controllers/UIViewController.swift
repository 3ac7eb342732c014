import BrickControls
import Foundation

public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

public enum UIStatusBarAnimation: Int, Sendable {
    case none, fade, slide
}

open class UIViewController: UIResponder, UITraitEnvironment, UITraitChangeObservable, UIAppearanceContainer,
    UIContentContainer
{
    /// How far its view has come into a window.
    enum Appearance {
        case away, arriving, laidOut, shown
    }

    open var title: String? {
        didSet {
            navigationItem.title = title
            tabBarItem?.title = title
            parent?.childTitleDidChange(self)
        }
    }
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
        didSet { viewIfLoaded?.updateTraitsIfNeeded() }
    }
    open var traitOverrides: UITraitOverrides = UITraitOverrides() { didSet { viewIfLoaded?.updateTraitsIfNeeded() } }
    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var viewRespectsSystemMinimumLayoutMargins: Bool = true
    open var edgesForExtendedLayout: UIRectEdge = .all
    open var extendedLayoutIncludesOpaqueBars: Bool = false
    open var hidesBottomBarWhenPushed: Bool = false
    open var preferredContentSize: CGSize = .zero {
        didSet {
            guard preferredContentSize != oldValue else { return }
            let container: (any UIContentContainer)? = parent ?? presenter?.presentation?.manager
            container?.preferredContentSizeDidChange(forChildContentContainer: self)
        }
    }
    open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var isEditing: Bool = false
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var tabBarItem: UITabBarItem! = UITabBarItem()
    open var toolbarItems: [UIBarButtonItem]?
    /// These matter only while it comes or goes.
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open var isModalInPresentation: Bool = false
    open var definesPresentationContext: Bool = false
    open var providesPresentationContextTransitionStyle: Bool = false
    open var modalPresentationCapturesStatusBarAppearance: Bool = false
    open var restorationIdentifier: String?

    open private(set) var children: [UIViewController] = []
    open private(set) weak var parent: UIViewController?
    open private(set) var viewIfLoaded: UIView?
    open internal(set) var storyboard: UIStoryboard?
    open private(set) var nibName: String?
    open private(set) var nibBundle: Bundle?

    private let item: UINavigationItem = UINavigationItem()
    private var childTraits: [ObjectIdentifier: UITraitCollection] = [:]
    private(set) var appearance: Appearance = .away
    /// What the bars of its container cover.
    var barInsets: BrickInsets = .zero
    /// The rest of its scene, which is read when its view is first wanted.
    var scene: NibScene?
    var presentation: PresentationView?
    weak var presenter: UIViewController?
    /// Its presentation controller, with the style that it was made for.
    var ownPresentation: (manager: UIPresentationController, style: UIModalPresentationStyle)?
    var ownTransition: ControllerTransition?

    public init(nibName: String?, bundle: Bundle?) {
        self.nibName = nibName
        nibBundle = bundle
    }

    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    public required init?(coder: NSCoder) {
        super.init()
        (coder as? NibCoder)?.decode(self)
    }

    // MARK: Its view

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded?.controller = nil
            viewIfLoaded = newValue
            newValue?.controller = self
        }
    }

    open var isViewLoaded: Bool { viewIfLoaded != nil }

    open func loadViewIfNeeded() {
        guard viewIfLoaded == nil else { return }
        loadView()
        if viewIfLoaded == nil {
            HeadlessApp.fail("'loadView' of '\(type(of: self))' set no view")
            view = UIView()
        }
        viewDidLoad()
    }

    /// From its scene, or else from the nib that it was given or that has its class's name.
    open func loadView() {
        if let scene, scene.hasView { return scene.loadView(of: self) }
        let own = String(describing: type(of: self))
        let names =
            nibName.map { [$0] } ?? [own, String(own.dropLast(own.hasSuffix("Controller") ? "Controller".count : 0))]
        // Without a name, a nib of a view's own is not the controller's.
        let nib = names.lazy.map { UINib(nibName: $0, bundle: self.nibBundle) }.first {
            self.nibName != nil || $0.isOwnedByController
        }
        _ = nib?.instantiate(withOwner: self)
        if viewIfLoaded == nil { view = filling(makeStandardView()) }
    }

    func makeStandardView() -> UIView { UIView() }

    /// A new view as a controller makes one: as large as the screen, and following its superview.
    private func filling(_ made: UIView) -> UIView {
        made.frame = UIScreen.main.bounds
        made.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return made
    }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewIsAppearing(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func viewLayoutMarginsDidChange() {}
    open func updateViewConstraints() { view.updateConstraints() }
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

    func startMoving(isAppearing: Bool) {
        guard isAppearing == (appearance == .away) else { return }
        appearance = isAppearing ? .arriving : .away
        if isAppearing {
            viewIfLoaded?.layout.needsLayout = true
            return viewWillAppear(false)
        }
        viewWillDisappear(false)
        viewDidDisappear(false)
    }

    func prepareToLayOut() {
        if appearance == .arriving {
            appearance = .laidOut
            viewIsAppearing(false)
        }
        viewWillLayoutSubviews()
    }

    func finishAppearing() {
        appearance = .shown
        viewDidAppear(false)
    }

    // MARK: Traits

    open var traitCollection: UITraitCollection {
        viewIfLoaded?.traitCollection
            ?? UITraitCollection(values: traitsOverridden(in: (parent?.traitCollection ?? .screen).values))
    }

    func traitsOverridden(in inherited: UITraitOverrides) -> UITraitOverrides {
        let fromParent = parent?.childTraits[ObjectIdentifier(self)].map { inherited.overridden(by: $0.values) }
        return (fromParent ?? inherited).overridden(by: traitOverrides, style: overrideUserInterfaceStyle)
    }

    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open func setOverrideTraitCollection(_ traits: UITraitCollection?, forChild child: UIViewController) {
        childTraits[ObjectIdentifier(child)] = traits
    }

    open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        let app = HeadlessApp.current
        return NSDirectionalEdgeInsets(
            BrickInsets(horizontal: app.traits.look.bars.sideMargin(atWidth: app.screenSize.width), vertical: 0))
    }

    /// A picture never turns, and its status bar, if it has one, is the variant's. So nothing reads or calls these.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    open var prefersStatusBarHidden: Bool { false }
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    open var childForStatusBarStyle: UIViewController? { nil }
    open var childForStatusBarHidden: UIViewController? { nil }
    open var shouldAutorotate: Bool { true }
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
    open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .current }
    open func setNeedsStatusBarAppearanceUpdate() {}
    open func didReceiveMemoryWarning() {}
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
    open func willTransition(to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator)
    {}

    // MARK: Containment

    open override var next: UIResponder? { viewIfLoaded?.superview }
    open var navigationItem: UINavigationItem { item }
    open var navigationController: UINavigationController? {
        parent as? UINavigationController ?? parent?.navigationController
    }
    open var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
    open var isMovingToParent: Bool { parent != nil && (appearance == .arriving || appearance == .laidOut) }
    open var isMovingFromParent: Bool { false }

    open func addChild(_ child: UIViewController) {
        guard child.parent !== self else { return }
        child.removeFromParent()
        child.willMove(toParent: self)
        children.append(child)
        child.parent = self
    }

    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}
    /// A controller hears of its view's window by itself.
    open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) { loadViewIfNeeded() }
    open func endAppearanceTransition() {}

    open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

    open func size(
        forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize
    ) -> CGSize { parentSize }

    func childTitleDidChange(_ child: UIViewController) {}

    /// `leaving` keeps its view for a transition to take away.
    func replaceChildren(_ old: [UIViewController], with new: [UIViewController], leaving: UIViewController? = nil) {
        for controller in old where !new.contains(controller) {
            controller.willMove(toParent: nil)
            if controller !== leaving { controller.viewIfLoaded?.removeFromSuperview() }
            controller.removeFromParent()
        }
        for controller in new where !old.contains(controller) {
            addChild(controller)
            controller.didMove(toParent: self)
        }
        children = new + children.filter { !new.contains($0) }
    }

    // MARK: Presenting

    open var presentedViewController: UIViewController? { presentation?.presented ?? parent?.presentedViewController }
    open var presentingViewController: UIViewController? { presenter ?? parent?.presentingViewController }
    open var presentationController: UIPresentationController? { presentationManager(source: self) }
    open var isBeingPresented: Bool { presenter != nil && appearance != .shown }
    open var isBeingDismissed: Bool { presenter != nil && ownTransition?.to?.controller === presenter }

    open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
        ownTransition ?? parent?.transitionCoordinator
    }

    open var sheetPresentationController: UISheetPresentationController? {
        guard modalPresentationStyle.isSheet else {
            return popoverPresentationController?.adaptiveSheetPresentationController
        }
        return presentationController as? UISheetPresentationController
    }

    open var popoverPresentationController: UIPopoverPresentationController? {
        modalPresentationStyle == .popover ? presentationController as? UIPopoverPresentationController : nil
    }

    /// The outermost controller around this one is the one that presents.
    open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
        let owner = outermost
        guard owner.ownTransition?.makeWay() != false else { return }
        guard let screen = viewIfLoaded?.layout.top, screen.window != nil || screen is UIWindow,
            presentedViewController == nil, controller.presenter == nil, controller !== owner
        else {
            return HeadlessApp.warn(
                "'\(type(of: controller))' isn't presented, as its presenter is in no window or presents another")
        }
        let container = PresentationView(
            for: controller, managedBy: controller.presentationManager(source: self), from: owner)
        container.present(over: screen, source: self, animated: animated, completion: completion)
    }

    /// Takes away all that it presents or, if that is nothing, itself.
    open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
        let owner = outermost
        guard owner.ownTransition?.makeWay() != false else { return }
        let container = owner.presentation ?? owner.presenter?.presentation
        guard container?.presented.ownTransition?.makeWay() != false else { return }
        container?.dismiss(animated: animated, completion: completion)
    }

    private var outermost: UIViewController { parent?.outermost ?? self }

    private func presentationManager(source: UIViewController) -> UIPresentationController {
        let style = modalPresentationStyle
        if let known = ownPresentation, known.style == style || (known.style.isSheet && style.isSheet) {
            return known.manager
        }
        let manager = makePresentationManager(source: source)
        ownPresentation = (manager, style)
        return manager
    }

    func makePresentationManager(source: UIViewController) -> UIPresentationController {
        switch modalPresentationStyle {
        case .automatic, .pageSheet, .formSheet:
            UISheetPresentationController(presentedViewController: self, presenting: nil)
        case .popover:
            UIPopoverPresentationController(presentedViewController: self, presenting: nil)
        case .custom:
            transitioningDelegate?.presentationController(forPresented: self, presenting: nil, source: source)
                ?? UIPresentationController(presentedViewController: self, presenting: nil)
        case .none, .fullScreen, .overFullScreen, .currentContext, .overCurrentContext:
            UIPresentationController(presentedViewController: self, presenting: nil)
        }
    }

    open func show(_ controller: UIViewController, sender: Any?) {
        guard let stack = self as? UINavigationController ?? navigationController else {
            return present(controller, animated: false)
        }
        stack.pushViewController(controller, animated: false)
    }

    open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
    open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}

    open func performSegue(withIdentifier identifier: String, sender: Any?) {
        if scene?.perform(segueNamed: identifier, of: self, sender: sender) != true {
            HeadlessApp.fail("'\(type(of: self))' has no segue named '\(identifier)'")
        }
    }
}
