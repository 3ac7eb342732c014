import BrickControls
import Foundation

open class UIStepper: UIControl {
    open var value: Double = 0 { didSet { value = min(max(value, minimumValue), maximumValue) } }
    open var minimumValue: Double = 0 { didSet { value = max(value, minimumValue) } }
    open var maximumValue: Double = 100 { didSet { value = min(value, maximumValue) } }
    open var stepValue: Double = 1
    open var wraps: Bool = false
    open var autorepeat: Bool = true
    open var isContinuous: Bool = true

    override func prepareStandardState() { frame.size = intrinsicContentSize }

    private var stepper: StepperControl {
        var control = StepperControl()
        control.value = value
        control.minimumValue = minimumValue
        control.maximumValue = maximumValue
        control.stepValue = stepValue
        control.wraps = wraps
        control.state = state.brick
        return control
    }

    override var control: (any Control)? { stepper }

    override func takeTap(at point: BrickPoint) -> Event {
        guard let stepped = stepper.value(afterTapAt: point, in: bounds.brick, environment: controlEnvironment) else {
            return []
        }
        value = stepped
        return .ofNewValue
    }
}
