import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UIPickerViewDataSource: NSObjectProtocol {
    func numberOfComponents(in pickerView: UIPickerView) -> Int
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

@MainActor @preconcurrency public protocol UIPickerViewDelegate: NSObjectProtocol {
    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

extension UIPickerViewDelegate {
    public func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        askSubclass(pickerView, row, component)
    }
    public func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
        tellSubclass(pickerView, row, component)
    }
}

open class UIPickerView: UIView {
    open weak var dataSource: (any UIPickerViewDataSource)?
    open weak var delegate: (any UIPickerViewDelegate)?

    private var selectedRows: [Int: Int] = [:]
    /// No wheel shows more rows than this on either side of its chosen one.
    private static let rowsInSight: Int = 12

    open var numberOfComponents: Int { max(0, dataSource?.numberOfComponents(in: self) ?? 0) }

    open func numberOfRows(inComponent component: Int) -> Int {
        max(0, dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0)
    }
    open func selectedRow(inComponent component: Int) -> Int { selectedRows[component] ?? 0 }
    open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) { selectedRows[component] = row }
    /// The rows are asked for at each picture.
    open func reloadAllComponents() {}
    open func reloadComponent(_ component: Int) {}

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        let picker = picker
        guard let point = touches.first?.location(in: self),
            let rows = picker.rows(afterTapAt: point.brick, in: bounds.brick, environment: controlEnvironment)
        else { return }
        for component in rows.indices where rows[component] != picker.selected[component] {
            selectedRows[component] = shownRows(in: component).lowerBound + rows[component]
            delegate?.pickerView(self, didSelectRow: selectedRow(inComponent: component), inComponent: component)
        }
    }

    private func shownRows(in component: Int) -> Range<Int> {
        let chosen = selectedRow(inComponent: component)
        return (chosen - Self.rowsInSight..<chosen + Self.rowsInSight + 1).clamped(
            to: 0..<numberOfRows(inComponent: component))
    }

    private var picker: PickerControl {
        var control = PickerControl()
        for component in 0..<numberOfComponents {
            let rows = shownRows(in: component)
            let titles = rows.map { delegate?.pickerView(self, titleForRow: $0, forComponent: component) }
            if titles.contains(nil) {
                HeadlessApp.warn("a picker's rows that are views or attributed text are left out")
            }
            control.components.append(PickerComponent(titles.map { $0 ?? "" }))
            control.selectedRows.append(selectedRow(inComponent: component) - rows.lowerBound)
        }
        return control
    }

    override var control: (any Control)? { picker }
}
