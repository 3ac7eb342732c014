import BrickControls
import Foundation

open class UISwitch: UIControl {
    open var isOn: Bool = false
    open var onTintColor: UIColor?
    open var thumbTintColor: UIColor?

    /// It has its own size, whichever it is given.
    override func prepareStandardState() { sizeToFit() }

    open override var frame: CGRect {
        get { super.frame }
        set { super.frame = CGRect(origin: newValue.origin, size: super.sizeThatFits(.zero)) }
    }

    override func takeTap(at point: BrickPoint) -> Event {
        isOn.toggle()
        return .ofNewValue
    }

    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    override var control: (any Control)? {
        var control = SwitchControl()
        control.isOn = isOn
        control.state = state.brick
        control.onTintColor = resolved(onTintColor) ?? control.onTintColor
        control.thumbTintColor = resolved(thumbTintColor) ?? control.thumbTintColor
        return control
    }
}
