import BrickControls
import Foundation

open class UIToolbar: UIView {
    open var items: [UIBarButtonItem]?
    open var barTintColor: UIColor?
    open var isTranslucent: Bool = true
    open var barStyle: UIBarStyle = .default

    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let point = touches.first?.location(in: self),
            let index = toolbar.item(at: point.brick, in: bounds.brick, environment: controlEnvironment)
        else { return }
        shownItems[index].fire(in: self)
    }

    override var control: (any Control)? { toolbar }

    override var omissions: [String] {
        shownItems.contains { $0.customView != nil } ? ["a custom view in a toolbar is left out"] : []
    }

    private var shownItems: [UIBarButtonItem] { (items ?? []).filter { !$0.isHidden } }

    private var toolbar: ToolbarControl {
        var control = ToolbarControl()
        control.barTintColor = resolved(barTintColor) ?? (barStyle == .black ? .black : nil)
        control.tint = resolvedTint
        control.items = shownItems.map { item in
            if item.systemItem == .flexibleSpace { return .flexibleSpace }
            if item.systemItem == .fixedSpace || item.customView != nil {
                return .fixedSpace(Double(item.customView?.bounds.width ?? item.width))
            }
            var button = BrickToolbarItem.Button(
                title: item.title, image: item.image?.brick(under: traitCollection), id: item.accessibilityIdentifier)
            button.isProminent = item.style == .done
            button.isEnabled = item.isEnabled
            button.tintColor = resolved(item.shownColor)
            return .button(button)
        }
        return control
    }
}
