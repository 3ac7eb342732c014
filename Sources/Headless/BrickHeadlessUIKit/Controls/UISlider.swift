import BrickControls
import Foundation

open class UISlider: UIControl {
    open var value: Float = 0 { didSet { value = min(max(value, minimumValue), maximumValue) } }
    open var minimumValue: Float = 0 { didSet { value = max(value, minimumValue) } }
    open var maximumValue: Float = 1 { didSet { value = min(value, maximumValue) } }
    open var minimumTrackTintColor: UIColor?
    open var maximumTrackTintColor: UIColor?
    open var thumbTintColor: UIColor?
    open var isContinuous: Bool = true

    open func setValue(_ value: Float, animated: Bool) { self.value = value }
    open func setThumbImage(_ image: UIImage?, for state: State) {
        if image != nil { HeadlessApp.warn("a slider's own thumb image is left out") }
    }

    override var control: (any Control)? {
        var control = SliderControl()
        control.value = Double(value)
        control.minimumValue = Double(minimumValue)
        control.maximumValue = Double(maximumValue)
        control.state = state.brick
        control.minimumTrackTintColor = resolved(minimumTrackTintColor)
        control.maximumTrackTintColor = resolved(maximumTrackTintColor) ?? control.maximumTrackTintColor
        control.thumbTintColor = resolved(thumbTintColor) ?? control.thumbTintColor
        control.tint = resolvedTint
        return control
    }
}
