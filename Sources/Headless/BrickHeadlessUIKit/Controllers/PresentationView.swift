import Foundation

/// The container of one presentation. It lies over all that is on the screen, from the presenting to the dismissal.
final class PresentationView: UIView {
    let presented: UIViewController
    let manager: UIPresentationController

    private weak var presenter: UIViewController?

    init(for presented: UIViewController, managedBy manager: UIPresentationController, from presenter: UIViewController)
    {
        self.presented = presented
        self.manager = manager
        self.presenter = presenter
        super.init(frame: .zero)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        layer.zPosition = 1000
        traitOverrides = manager.overrideTraitCollection?.values ?? UITraitOverrides()
        if manager is UISheetPresentationController || manager is UIPopoverPresentationController {
            traitOverrides.userInterfaceLevel = .elevated
        }
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        manager.containerViewWillLayoutSubviews()
        super.layoutSubviews()
        manager.arrange(in: self)
        manager.containerViewDidLayoutSubviews()
        if let screen = superview, screen === presenter?.viewIfLoaded,
            screen.alpha != 1 || screen.transform != .identity
        {
            HeadlessApp.warn("a presenter that is faded or transformed is not drawn apart from what it presents")
        }
    }

    override func traitCollectionDidChange(_ previous: UITraitCollection?) {
        manager.traitCollectionDidChange(previous)
    }

    /// An animator may take the presenter's view in, which in a picture is around this one, and so stays there.
    override func insert(_ view: UIView, at index: Int) {
        if view !== presenter?.viewIfLoaded { super.insert(view, at: index) }
    }

    func present(over screen: UIView, source: UIViewController, animated: Bool, completion: (() -> Void)?) {
        guard let presenter else { return }
        frame = screen.bounds
        screen.insert(self, at: .max)
        manager.containerView = self
        presented.presenter = presenter
        presenter.presentation = self

        let transition = makeTransition(animated: animated) { [self] didComplete in
            manager.presentationTransitionDidEnd(didComplete)
            if didComplete { completion.map(AnimationEnds.queue) } else { close() }
        }
        presented.loadViewIfNeeded()
        manager.presentationTransitionWillBegin()
        if let view = manager.presentedView {
            view.frame = manager.frameOfPresentedViewInContainerView
            addSubview(view)
        }
        manager.arrange(in: self)
        transition.from = presenterSide
        transition.to = presentedSide

        let delegate = animated ? presented.transitioningDelegate : nil
        let animator = delegate?.animationController(forPresented: presented, presenting: presenter, source: source)
        transition.run(
            animator, drivenBy: animator.flatMap { delegate?.interactionControllerForPresentation(using: $0) })
    }

    /// With `isInteractive`, it follows a finger until its transition is let go.
    func dismiss(animated: Bool, isInteractive: Bool = false, completion: (() -> Void)?) {
        presented.presentation?.dismiss(animated: false, completion: nil)
        let transition = makeTransition(animated: animated) { [self] didComplete in
            manager.dismissalTransitionDidEnd(didComplete)
            guard didComplete else { return }
            close()
            completion.map(AnimationEnds.queue)
        }
        transition.isInteractive = isInteractive
        transition.from = presentedSide
        transition.to = presenterSide
        manager.dismissalTransitionWillBegin()

        let delegate = animated ? presented.transitioningDelegate : nil
        let animator = delegate?.animationController(forDismissed: presented)
        transition.run(animator, drivenBy: animator.flatMap { delegate?.interactionControllerForDismissal(using: $0) })
    }

    private func makeTransition(animated: Bool, ending: @escaping (Bool) -> Void) -> ControllerTransition {
        let owners = [presenter, presented].compactMap(\.self)
        let transition = ControllerTransition(of: owners, in: self, isAnimated: animated, ending: ending)
        transition.presentationStyle = presented.modalPresentationStyle
        return transition
    }

    private var presentedSide: ControllerTransition.Side {
        let view = manager.presentedView
        return ControllerTransition.Side(controller: presented, view: view, frame: view?.frame ?? bounds)
    }

    private var presenterSide: ControllerTransition.Side? {
        guard let presenter else { return nil }
        let view = manager.shouldRemovePresentersView ? presenter.viewIfLoaded : nil
        return ControllerTransition.Side(controller: presenter, view: view, frame: bounds)
    }

    private func close() {
        removeFromSuperview()
        presented.viewIfLoaded?.removeFromSuperview()
        manager.containerView = nil
        presented.presenter = nil
        if presented.modalPresentationStyle == .custom { presented.ownPresentation = nil }
        presenter?.presentation = nil
    }
}
