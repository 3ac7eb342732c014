import Foundation

/// An animation jumps to its end. Its completion runs later on the main queue, which is drained before a picture.
extension UIView {
    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        public static let overrideInheritedDuration: Self = Self(rawValue: 1 << 5)
        public static let overrideInheritedCurve: Self = Self(rawValue: 1 << 6)
        public static let allowAnimatedContent: Self = Self(rawValue: 1 << 7)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        public static let transitionFlipFromLeft: Self = Self(rawValue: 1 << 20)
        public static let transitionFlipFromRight: Self = Self(rawValue: 2 << 20)
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)
        public static let calculationModeLinear: Self = []
        public static let calculationModeCubic: Self = Self(rawValue: 3 << 10)
    }

    public typealias KeyframeAnimationOptions = AnimationOptions

    public enum AnimationCurve: Int, Sendable {
        case easeInOut, easeIn, easeOut, linear
    }

    public private(set) static var areAnimationsEnabled: Bool = true
    public static var inheritedAnimationDuration: TimeInterval { 0 }

    public static func setAnimationsEnabled(_ enabled: Bool) { areAnimationsEnabled = enabled }
    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }

    @preconcurrency public static func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
        animations()
    }

    public static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, usingSpringWithDamping damping: CGFloat = 1,
        initialSpringVelocity velocity: CGFloat = 0, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animations()
        if let completion, !options.contains(.repeat) { AnimationEnds.queue { completion(true) } }
    }

    public static func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(withDuration: duration, options: options, animations: animations, completion: completion)
    }

    public static func addKeyframe(
        withRelativeStartTime start: Double, relativeDuration: Double, animations: @escaping () -> Void
    ) { animations() }

    public static func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(withDuration: duration, animations: animations ?? {}, completion: completion)
    }
}

/// Runs completions. One that starts its animation again would go on for ever, so a chain ends after a few links.
@MainActor enum AnimationEnds {
    private static var depth: Int = 0
    private static let depthLimit: Int = 4

    static func queue(_ completion: @escaping () -> Void) {
        guard depth < depthLimit else { return }
        Task { [own = depth + 1] in
            depth = own
            completion()
            depth = 0
        }
    }
}

public enum UIViewAnimatingPosition: Int, Sendable {
    case end, start, current
}

public enum UIViewAnimatingState: Int, Sendable {
    case inactive, active, stopped
}

@MainActor @preconcurrency public protocol UITimingCurveProvider {}

@MainActor @preconcurrency open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    public init(dampingRatio: CGFloat = 1, initialVelocity: CGVector = CGVector(dx: 0, dy: 0)) {}
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity: CGVector) {}
}

@MainActor @preconcurrency open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
    public init(animationCurve: UIView.AnimationCurve) {}
    public init(controlPoint1: CGPoint, controlPoint2: CGPoint) {}
}

@MainActor @preconcurrency open class UIViewPropertyAnimator: NSObject {
    public let duration: TimeInterval
    open var isUserInteractionEnabled: Bool = true
    open var isInterruptible: Bool = true
    open var pausesOnCompletion: Bool = false
    open var isReversed: Bool = false {
        didSet { if isReversed { HeadlessApp.warn("a reversed animation is drawn at its end") } }
    }
    open var fractionComplete: CGFloat = 0 {
        didSet { HeadlessApp.warn("an animation that is held part of the way is drawn at one of its ends") }
    }

    private var animations: [() -> Void]
    private var completions: [(UIViewAnimatingPosition) -> Void] = []

    public init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        self.duration = duration
        self.animations = [animations].compactMap(\.self)
    }

    public convenience init(duration: TimeInterval, timingParameters: any UITimingCurveProvider) {
        self.init(duration: duration, curve: .linear)
    }

    public convenience init(duration: TimeInterval, dampingRatio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(duration: duration, curve: .linear, animations: animations)
    }

    public convenience init(
        duration: TimeInterval, controlPoint1: CGPoint, controlPoint2: CGPoint, animations: (() -> Void)? = nil
    ) {
        self.init(duration: duration, curve: .linear, animations: animations)
    }

    @discardableResult
    public static func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void,
        completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let animator = UIViewPropertyAnimator(duration: duration, curve: .linear, animations: animations)
        completion.map(animator.addCompletion)
        animator.startAnimation()
        return animator
    }

    open var isRunning: Bool { false }
    open var state: UIViewAnimatingState { .inactive }

    open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat = 0) {
        animations.append(animation)
    }
    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }
    open func continueAnimation(withTimingParameters parameters: Any?, durationFactor: CGFloat) { startAnimation() }
    open func pauseAnimation() {}
    open func stopAnimation(_ withoutFinishing: Bool) {}
    open func finishAnimation(at position: UIViewAnimatingPosition) {}

    open func startAnimation(afterDelay delay: TimeInterval = 0) {
        let started = (animations: animations, completions: completions)
        animations = []
        completions = []
        for animation in started.animations { animation() }
        AnimationEnds.queue { for completion in started.completions { completion(.end) } }
    }
}
