import BrickControls
import Foundation

public enum UIDatePickerStyle: String, Sendable {
    case automatic, wheels, compact, inline
}

open class UIDatePicker: UIControl {
    public enum Mode: String, Sendable {
        case time, date, dateAndTime, countDownTimer
    }

    open var date: Date = _fixedDate
    open var minimumDate: Date?
    open var maximumDate: Date?
    open var countDownDuration: TimeInterval = 0
    open var minuteInterval: Int = 1
    open var locale: Locale?
    open var timeZone: TimeZone?
    open var datePickerMode: Mode = .dateAndTime { didSet { invalidateIntrinsicContentSize() } }
    open var preferredDatePickerStyle: UIDatePickerStyle = .automatic { didSet { invalidateIntrinsicContentSize() } }

    open func setDate(_ date: Date, animated: Bool) { self.date = date }

    private var picker: DatePickerControl {
        var control = DatePickerControl(date: date, timeZone: timeZone ?? .gmt)
        control.minimumDate = minimumDate
        control.maximumDate = maximumDate
        control.countDownDuration = countDownDuration
        control.minuteInterval = minuteInterval > 0 && 60.isMultiple(of: minuteInterval) ? minuteInterval : 1
        control.datePickerMode = BrickDatePickerMode(rawValue: datePickerMode.rawValue) ?? .dateAndTime
        control.preferredDatePickerStyle =
            BrickDatePickerStyle(rawValue: preferredDatePickerStyle.rawValue) ?? .automatic
        control.locale = locale
        control.state = state.brick
        control.tint = resolvedTint
        return control
    }

    override var control: (any Control)? { picker }

    override func takeTap(at point: BrickPoint) -> Event {
        switch picker.value(afterTapAt: point, in: bounds.brick, environment: controlEnvironment) {
        case .date(let chosen): date = chosen
        case .duration(let seconds): countDownDuration = seconds
        case nil: return []
        }
        return .ofNewValue
    }
}
