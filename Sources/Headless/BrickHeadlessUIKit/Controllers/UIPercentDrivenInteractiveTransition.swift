import Foundation

/// No animation has a middle here, so the animator runs only once the transition is finished or cancelled.
@MainActor @preconcurrency
open class UIPercentDrivenInteractiveTransition: NSObject, UIViewControllerInteractiveTransitioning {
    open var wantsInteractiveStart: Bool = true
    /// These two change only how it gets to its end.
    open var completionSpeed: CGFloat = 1
    open var completionCurve: UIView.AnimationCurve = .easeInOut

    private weak var transition: ControllerTransition?

    public override init() {}

    open var duration: CGFloat { CGFloat(transition?.transitionDuration ?? 0) }
    open var percentComplete: CGFloat { transition?.percentComplete ?? 0 }

    open func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning) {
        transition = transitionContext as? ControllerTransition
        if !wantsInteractiveStart { transition?.letGo(cancelling: false) }
    }

    open func update(_ percentComplete: CGFloat) { transition?.updateInteractiveTransition(percentComplete) }
    open func finish() { transition?.letGo(cancelling: false) }
    open func cancel() { transition?.letGo(cancelling: true) }
}
