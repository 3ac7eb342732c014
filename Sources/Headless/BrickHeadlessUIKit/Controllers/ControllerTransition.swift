import Foundation

/// One push, pop, presentation or dismissal, from its start to its completion.
///
/// Its animations jump to their ends, and it completes on a later turn of the main queue, which is drained before a picture.
/// Only an interactive one lasts, until it is let go.
final class ControllerTransition: NSObject, UIViewControllerContextTransitioning, UIViewControllerTransitionCoordinator
{
    /// The controller that goes, or the one that comes.
    struct Side {
        let controller: UIViewController
        /// Nil for a presenter that stays where it is.
        let view: UIView?
        /// Where it is while it is shown.
        let frame: CGRect
    }

    let containerView: UIView
    let isAnimated: Bool
    var presentationStyle: UIModalPresentationStyle = .none
    var isInteractive: Bool = false
    private(set) var isCancelled: Bool = false
    private(set) var percentComplete: CGFloat = 0
    var from: Side?
    var to: Side?
    /// What starts it. A navigation controller leaves that for its next layout, so that no view is loaded by a push.
    var opening: (() -> Void)?

    /// The controllers whose `transitionCoordinator` it is. Empty once it has completed.
    private var owners: [UIViewController]
    private var animator: (any UIViewControllerAnimatedTransitioning)?
    private var interaction: (any UIViewControllerInteractiveTransitioning)?
    private var hasAnimated: Bool = false
    private var alongside: [() -> Void] = []
    private var endings: [(_ didComplete: Bool) -> Void]

    /// That of UIKit's own pushes, in seconds.
    private static let standardDuration: TimeInterval = 0.35

    init(
        of owners: [UIViewController], in container: UIView, isAnimated: Bool,
        ending: @escaping (_ didComplete: Bool) -> Void
    ) {
        self.owners = owners
        containerView = container
        self.isAnimated = isAnimated
        endings = [ending]
        super.init()
        for owner in owners { owner.ownTransition = self }
    }

    var transitionWasCancelled: Bool { isCancelled }

    var transitionDuration: TimeInterval {
        isAnimated ? animator?.transitionDuration(using: self) ?? Self.standardDuration : 0
    }

    func openIfNeeded() {
        let open = opening
        opening = nil
        open?()
    }

    /// Without an animator it is one of UIKit's own, whose views are in place already.
    func run(
        _ animator: (any UIViewControllerAnimatedTransitioning)?,
        drivenBy interaction: (any UIViewControllerInteractiveTransitioning)?
    ) {
        self.animator = animator
        self.interaction = interaction
        if let interaction {
            isInteractive = interaction.wantsInteractiveStart
            interaction.startInteractiveTransition(self)
        } else if !isInteractive {
            animateToEnd()
        }
    }

    /// Ends the interactive part, and animates from there.
    func letGo(cancelling: Bool) {
        guard !hasAnimated else { return }
        isInteractive = false
        isCancelled = cancelling
        if opening == nil { animateToEnd() }
    }

    /// Completes it now, for navigation that comes before its end. False if it is interactive, and so can't be hurried.
    func makeWay() -> Bool {
        openIfNeeded()
        guard !isInteractive else {
            HeadlessApp.warn("navigation during an interactive transition is ignored")
            return false
        }
        completeTransition(!isCancelled)
        return true
    }

    private func animateToEnd() {
        hasAnimated = true
        let poses = [from?.view, to?.view].compactMap { $0.map(ViewPose.init) }
        animator?.animateTransition(using: self)
        if isCancelled {
            for pose in poses { pose.restore() }
        } else {
            runAlongside()
        }
        guard animator == nil else { return }
        guard isAnimated else { return completeTransition(true) }
        Task { completeTransition(!isCancelled) }
    }

    private func runAlongside() {
        let animations = alongside
        alongside = []
        for animation in animations { animation() }
    }

    // MARK: The context

    func view(forKey key: UITransitionContextViewKey) -> UIView? { (key == .from ? from : to)?.view }

    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
        (key == .from ? from : to)?.controller
    }

    func initialFrame(for controller: UIViewController) -> CGRect { frame(of: controller, shownOn: from) }
    func finalFrame(for controller: UIViewController) -> CGRect { frame(of: controller, shownOn: to) }

    /// A view that is off the screen at that end of the transition has no frame there.
    private func frame(of controller: UIViewController, shownOn shown: Side?) -> CGRect {
        guard let side = [from, to].compactMap(\.self).first(where: { $0.controller === controller }) else {
            return .zero
        }
        return side.controller === shown?.controller || side.view == nil ? side.frame : .zero
    }

    func updateInteractiveTransition(_ percentComplete: CGFloat) {
        self.percentComplete = percentComplete
        HeadlessApp.warn("a transition that is held part of the way is drawn at one of its ends")
    }

    func finishInteractiveTransition() { isInteractive = false }

    func cancelInteractiveTransition() {
        isInteractive = false
        isCancelled = true
    }

    func completeTransition(_ didComplete: Bool) {
        guard !owners.isEmpty else { return }
        if didComplete { runAlongside() }
        for owner in owners { owner.ownTransition = nil }
        owners = []
        for ending in endings { ending(didComplete) }
        animator?.animationEnded(didComplete)
        // These refer back to the transition.
        endings = []
        alongside = []
        animator = nil
        interaction = nil
    }

    func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
        guard !owners.isEmpty else { return false }
        if let animation { alongside.append { animation(self) } }
        if let completion { endings.append { _ in completion(self) } }
        return true
    }
}

/// What an animator changes of a view, and what a cancelled transition therefore takes back.
@MainActor private struct ViewPose {
    private let view: UIView
    private let bounds: CGRect
    private let center: CGPoint
    private let transform: CGAffineTransform
    private let alpha: CGFloat

    init(of view: UIView) {
        self.view = view
        bounds = view.bounds
        center = view.center
        transform = view.transform
        alpha = view.alpha
    }

    func restore() {
        view.bounds = bounds
        view.center = center
        view.transform = transform
        view.alpha = alpha
    }
}
