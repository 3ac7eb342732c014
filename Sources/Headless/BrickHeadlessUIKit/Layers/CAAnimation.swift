import BrickFoundation
import Foundation

public protocol CAMediaTiming {}

public func CACurrentMediaTime() -> CFTimeInterval { 0 }

public enum CAMediaTimingFillMode: String, Sendable {
    case forwards, backwards, both, removed
}

public enum CAMediaTimingFunctionName: String, Sendable {
    case linear, easeIn, easeOut, easeInEaseOut, `default`
}

open class CAMediaTimingFunction: NSObject {
    public init(name: CAMediaTimingFunctionName) {}
    public init(controlPoints first: Float, _ second: Float, _ third: Float, _ fourth: Float) {}
}

public protocol CAAnimationDelegate: NSObjectProtocol {
    @MainActor @preconcurrency func animationDidStart(_ anim: CAAnimation)
    @MainActor @preconcurrency func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
    public func animationDidStart(_ anim: CAAnimation) {}
    public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

/// It has ended by the time of a picture, and so leaves its layer as it was, unless it is told to stay at its end. One that
/// repeats for ever shows the layer's own values, as a snapshot on a simulator does.
open class CAAnimation: NSObject, CAAction, CAMediaTiming {
    open var duration: CFTimeInterval = 0
    open var beginTime: CFTimeInterval = 0
    open var timeOffset: CFTimeInterval = 0
    open var speed: Float = 1
    open var repeatCount: Float = 0
    open var repeatDuration: CFTimeInterval = 0
    open var autoreverses: Bool = false
    open var fillMode: CAMediaTimingFillMode = .removed
    open var isRemovedOnCompletion: Bool = true
    open var timingFunction: CAMediaTimingFunction?
    open var delegate: (any CAAnimationDelegate)?

    private var notes: [String: Any] = [:]

    public override init() {}

    open func value(forKey key: String) -> Any? { notes[key] }
    open func setValue(_ value: Any?, forKey key: String) { notes[key] = value }

    var isEndless: Bool { repeatCount > 1000 || repeatDuration > 1000 }

    func jumpToEnd(on layer: CALayer) {
        guard !isEndless else { return }
        if !isRemovedOnCompletion, !autoreverses, fillMode == .forwards || fillMode == .both { hold(on: layer) }
        guard delegate != nil, Thread.isMainThread else { return }
        nonisolated(unsafe) let animation = self
        MainActor.assumeIsolated {
            AnimationEnds.queue {
                animation.delegate?.animationDidStart(animation)
                animation.delegate?.animationDidStop(animation, finished: true)
            }
        }
    }

    /// Gives the layer the animation's last values.
    func hold(on layer: CALayer) {}
}

open class CAPropertyAnimation: CAAnimation {
    open var keyPath: String?
    open var isAdditive: Bool = false
    open var isCumulative: Bool = false

    public convenience init(keyPath: String?) {
        self.init()
        self.keyPath = keyPath
    }

    var lastValue: Any? { nil }

    override func hold(on layer: CALayer) {
        guard let keyPath, let lastValue else { return }
        if isAdditive || !layer.take(lastValue, forKeyPath: keyPath) {
            HeadlessApp.warn("the end of an animation of '\(keyPath)' is left out")
        }
    }
}

open class CABasicAnimation: CAPropertyAnimation {
    open var fromValue: Any?
    open var toValue: Any?
    open var byValue: Any? { didSet { isAdditive = true } }

    override var lastValue: Any? { toValue ?? byValue }
}

open class CASpringAnimation: CABasicAnimation {
    open var mass: CGFloat = 1
    open var stiffness: CGFloat = 100
    open var damping: CGFloat = 10
    open var initialVelocity: CGFloat = 0

    open var settlingDuration: CFTimeInterval { 1 }
}

public enum CAAnimationCalculationMode: Sendable {
    case linear, discrete, paced, cubic, cubicPaced
}

open class CAKeyframeAnimation: CAPropertyAnimation {
    open var values: [Any]?
    open var path: CGPath?
    open var keyTimes: [NSNumber]?
    open var timingFunctions: [CAMediaTimingFunction]?
    open var calculationMode: CAAnimationCalculationMode = .linear

    override var lastValue: Any? { path?.currentPoint ?? values?.last }
}

open class CAAnimationGroup: CAAnimation {
    open var animations: [CAAnimation]?

    override func hold(on layer: CALayer) {
        for animation in animations ?? [] where !animation.autoreverses { animation.hold(on: layer) }
    }
}

public enum CATransitionType: Sendable {
    case fade, moveIn, push, reveal
}

public enum CATransitionSubtype: Sendable {
    case fromRight, fromLeft, fromTop, fromBottom
}

open class CATransition: CAAnimation {
    open var type: CATransitionType = .fade
    open var subtype: CATransitionSubtype?
}

public let kCATransition: String = "transition"
public let kCATransactionDisableActions: String = "disableActions"

open class CATransaction: NSObject {
    open class func begin() {}
    open class func commit() {}
    open class func flush() {}
    open class func setDisableActions(_ disables: Bool) {}
    /// No change of a layer is ever animated by itself.
    open class func disableActions() -> Bool { true }
    open class func setValue(_ value: Any?, forKey key: String) {}
    open class func setAnimationDuration(_ duration: CFTimeInterval) {}
    open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {}

    @MainActor @preconcurrency open class func setCompletionBlock(_ block: (() -> Void)?) {
        block.map(AnimationEnds.queue)
    }
}

/// No frame follows a picture, so it never fires.
open class CADisplayLink: NSObject {
    open var isPaused: Bool = false
    open var preferredFramesPerSecond: Int = 0

    public init(target: Any, selector: Selector) {}

    open var timestamp: CFTimeInterval { 0 }
    open var targetTimestamp: CFTimeInterval { 0 }
    open var duration: CFTimeInterval { 1 / 60 }

    open func add(to loop: RunLoop, forMode mode: RunLoop.Mode) {
        HeadlessApp.warn("what a display link would move is drawn at its start")
    }
    open func remove(from loop: RunLoop, forMode mode: RunLoop.Mode) {}
    open func invalidate() {}
}

extension CALayer {
    /// For an animation's end, and a nib's runtime attribute. False for a key path that isn't known here.
    func take(_ value: Any, forKeyPath keyPath: String) -> Bool {
        let given: Any = Double(anyNumber: value) ?? value
        func set<Owner: CALayer, Value>(_ path: ReferenceWritableKeyPath<Owner, Value>) -> Bool {
            (self as? Owner).map { _ObjectRuntime.assign(given, to: &$0[keyPath: path]) } ?? false
        }
        func transform(_ make: (CGFloat) -> CGAffineTransform) -> Bool {
            (given as? Double).map { setAffineTransform(make(CGFloat($0))) } != nil
        }
        return switch keyPath {
        case "opacity": set(\CALayer.opacity)
        case "position": set(\CALayer.position)
        case "position.x": set(\CALayer.position.x)
        case "position.y": set(\CALayer.position.y)
        case "bounds": set(\CALayer.bounds)
        case "cornerRadius": set(\CALayer.cornerRadius)
        case "masksToBounds": set(\CALayer.masksToBounds)
        case "backgroundColor": set(\CALayer.backgroundColor)
        case "borderWidth": set(\CALayer.borderWidth)
        case "borderColor": set(\CALayer.borderColor)
        case "shadowOpacity": set(\CALayer.shadowOpacity)
        case "shadowRadius": set(\CALayer.shadowRadius)
        case "shadowOffset": set(\CALayer.shadowOffset)
        case "transform": set(\CALayer.transform)
        case "transform.scale": transform { CGAffineTransform(scaleX: $0, y: $0) }
        case "transform.rotation", "transform.rotation.z": transform(CGAffineTransform.init(rotationAngle:))
        case "path": set(\CAShapeLayer.path)
        case "strokeStart": set(\CAShapeLayer.strokeStart)
        case "strokeEnd": set(\CAShapeLayer.strokeEnd)
        case "strokeColor": set(\CAShapeLayer.strokeColor)
        case "fillColor": set(\CAShapeLayer.fillColor)
        case "colors": set(\CAGradientLayer.colors)
        default: false
        }
    }
}
