import Foundation

public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover

    var isSheet: Bool { [.automatic, .pageSheet, .formSheet].contains(self) }
}

public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

@MainActor @preconcurrency public protocol UIContentContainer: NSObjectProtocol {
    var preferredContentSize: CGSize { get }

    func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer)
    func size(forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize)
        -> CGSize
}

/// The catalog has no swipe that dismisses a controller, so only the adaptive style is asked for in a picture.
@MainActor @preconcurrency public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle
    func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
    public func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle {
        .automatic
    }

    public func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle
    {
        adaptivePresentationStyle(for: controller)
    }

    public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool { true }
    public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {}
    public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {}
}

/// Places a presented controller's view in the container that covers the screen, with any views of its own around it.
@MainActor @preconcurrency open class UIPresentationController: NSObject, UIContentContainer, UITraitEnvironment {
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
    open var overrideTraitCollection: UITraitCollection? {
        didSet { containerView?.traitOverrides = overrideTraitCollection?.values ?? UITraitOverrides() }
    }
    open internal(set) weak var containerView: UIView?

    /// It keeps this object alive.
    private unowned let presented: UIViewController
    private weak var presenting: UIViewController?

    /// What lies behind a sheet or an alert.
    static let dimming: UIColor = UIColor { UIColor(white: 0, alpha: $0.userInterfaceStyle == .dark ? 0.48 : 0.2) }

    public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
        presented = presentedViewController
        presenting = presentingViewController
    }

    open var presentedViewController: UIViewController { presented }
    open var presentingViewController: UIViewController { presented.presenter ?? presenting ?? presented }
    open var presentedView: UIView? { presented.view }
    open var presentationStyle: UIModalPresentationStyle { presented.modalPresentationStyle }
    open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
    open var shouldPresentInFullscreen: Bool { true }
    open var shouldRemovePresentersView: Bool { presentationStyle == .fullScreen }
    open var preferredContentSize: CGSize { presented.preferredContentSize }
    open var traitCollection: UITraitCollection { containerView?.traitCollection ?? .screen }

    open func presentationTransitionWillBegin() {}
    open func presentationTransitionDidEnd(_ completed: Bool) {}
    open func dismissalTransitionWillBegin() {}
    open func dismissalTransitionDidEnd(_ completed: Bool) {}
    open func containerViewWillLayoutSubviews() {}
    open func containerViewDidLayoutSubviews() {}
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

    open func size(
        forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize
    ) -> CGSize { parentSize }

    /// A picture never turns, so nothing calls these.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
    open func willTransition(to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator)
    {}

    /// What one of UIKit's own does at each layout. An app's subclass places its views itself.
    func arrange(in container: UIView) {
        if shouldRemovePresentersView { container.backgroundColor = .black }
        if presented is UIAlertController { container.backgroundColor = Self.dimming }
        if presentationStyle != .custom { presented.view.frame = container.bounds }
    }
}
