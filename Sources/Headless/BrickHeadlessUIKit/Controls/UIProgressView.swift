import BrickControls
import Foundation

open class UIProgressView: UIView {
    public enum Style: Int, Sendable {
        case `default`, bar
    }

    open var progressViewStyle: Style = .default
    open var progress: Float = 0
    open var progressTintColor: UIColor?
    open var trackTintColor: UIColor?

    public convenience init(progressViewStyle style: Style) {
        self.init(frame: .zero)
        progressViewStyle = style
    }

    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    override var control: (any Control)? {
        var control = ProgressViewControl()
        control.progress = Double(progress).clampedToUnit
        control.progressTintColor = resolved(progressTintColor) ?? resolvedTint
        control.trackTintColor =
            resolved(trackTintColor) ?? (progressViewStyle == .bar ? .clear : control.trackTintColor)
        return control
    }
}
