import BrickTesting
import Testing

@testable import BrickUIKit
@testable import UIKit

@MainActor @Suite(OnAPhone()) struct ControlViewTests {
    final class Log {
        var events: [String] = []
    }

    let view = UIView(frame: CGRect(x: 0, y: 0, width: 320, height: 480))

    /// Shows a brick, and gives the events that it sends from then on.
    func show(_ brick: Brick) -> Log {
        let log = Log()
        view.configure(as: brick)
        ViewHost.of(view).onEvent = { event, _, _, value in log.events.append("\(event.rawValue) \(value ?? .null)") }
        return log
    }

    @Test func aSearchBarSendsItsTextUntilItIsCancelled() throws {
        let log = show(Brick.searchBar("Find", text: "a").style([.keyboardType(.webSearch)]))
        let bar = try #require(view.first(UISearchBar.self))
        #expect(bar.text == "a" && bar.placeholder == "Find" && bar.searchBarStyle == .minimal)
        #expect(bar.searchTextField.keyboardType == .webSearch && bar.searchTextField.returnKeyType == .search)
        bar.text = "ab"
        bar.delegate?.searchBar(bar, textDidChange: "ab")
        bar.delegate?.searchBarSearchButtonClicked(bar)
        bar.delegate?.searchBarCancelButtonClicked(bar)
        #expect(log.events == [#"change "ab""#, #"submit "ab""#, #"change """#])
    }

    @Test func aFieldGetsItsViewsAndLosesThemWhenTheKeysGo() throws {
        let plain = Brick.textField("Weight")
        view.configure(as: plain.style([.rightView("kg"), .returnKeyType(.done)]))
        let field = try #require(view.first(UITextField.self))
        #expect(field.rightView?.texts == ["kg"] && field.rightViewMode == .always && field.returnKeyType == .done)
        view.configure(as: plain)
        #expect(field.rightView == nil && field.returnKeyType == .default)
    }

    @Test func aTextViewsPlaceholderHidesAsTheUserTypes() throws {
        view.configure(as: Brick.textView("").style([.placeholder("Message")]))
        let textView = try #require(view.first(UITextView.self))
        let label = try #require(textView.first(UILabel.self))
        #expect(label.text == "Message" && !label.isHidden)
        textView.text = "H"
        textView.delegate?.textViewDidChange(textView)
        #expect(label.isHidden)
    }

    @Test func aButtonGetsItsSpinner() {
        view.configure(as: Brick.button(BrickButtonConfiguration(.glass, title: "Pay", showsActivityIndicator: true)))
        #expect(view.first(UIButton.self)?.configuration?.showsActivityIndicator == true)
    }

    @Test func aDatePickerSendsItsMomentOrItsDuration() throws {
        let brick = Brick.datePicker("2001-01-01T00:01:00Z", style: .inline)
        let log = show(brick)
        let picker = try #require(view.first(UIDatePicker.self))
        #expect(picker.date.timeIntervalSinceReferenceDate == 60 && picker.preferredDatePickerStyle == .inline)
        picker.date += 3600
        picker.sendActions(for: .valueChanged)
        #expect(log.events == [#"change "2001-01-01T01:01:00Z""#])
        let timerLog = show(brick.style([.datePickerMode(.countDownTimer), .countDownDuration(120)]))
        picker.sendActions(for: .valueChanged)
        #expect(picker.preferredDatePickerStyle == .wheels && timerLog.events == ["change 120"])
    }

    @Test func aPickerHasItsRowsAndSendsThoseThatAreChosen() throws {
        view.configure(as: Brick.picker([], selected: [1]))
        let log = show(Brick.picker([["S", "M"], ["Red", "Blue"]], selected: [1]))
        let picker = try #require(view.first(UIPickerView.self))
        #expect(picker.delegate?.pickerView(picker, titleForRow: 1, forComponent: 1) == "Blue")
        picker.selectRow(1, inComponent: 1, animated: false)
        picker.delegate?.pickerView(picker, didSelectRow: 1, inComponent: 1)
        #expect(log.events == ["change [1, 1]"])
    }

    @Test func aToolbarsButtonSendsItsId() throws {
        let log = show(Brick.toolbar([.flexibleSpace, .button("Delete", id: "delete")]).on(.tap, send: "tool"))
        let bar = try #require(view.first(UIToolbar.self))
        #expect(
            bar.items?.map(\.systemItem) == [.flexibleSpace, nil] && bar.items?.last?.title == "Delete"
                && bar.gestureRecognizers == nil)
        bar.items?.last?.tap()
        #expect(log.events == [#"tap "delete""#])
    }

    @Test func theChildrenOfAnEffectGoIntoItsContentView() throws {
        view.configure(as: Brick.visualEffect(.blur(.systemThinMaterial)) { Brick.label("A") })
        let effectView = try #require(view.first(UIVisualEffectView.self))
        #expect((effectView.control as? VisualEffectControl)?.effect == .blur(.systemThinMaterial))
        #expect(effectView.subviews == [effectView.contentView] && effectView.contentView.texts == ["A"])
    }

    @Test func onlyCornersWithDifferentRadiiNeedAMask() {
        view.configure(as: Brick("").style([.cornerRadii(BrickCornerRadii(topLeading: 8, topTrailing: 8))]))
        #expect(view.layer.cornerRadius == 8 && view.layer.mask == nil)
        #expect(view.layer.maskedCorners == [.layerMinXMinYCorner, .layerMaxXMinYCorner])
        view.configure(as: Brick("").style([.cornerRadii(BrickCornerRadii(topLeading: 8, topTrailing: 4))]))
        let outline = (view.layer.mask as? CAShapeLayer)?.path
        // A corner of radius r cuts off what lies less than 0.29 r in from both of its sides.
        let corners = [(2, 2), (3, 3), (319, 1), (318, 2), (0.5, 479.5)].map { CGPoint(x: $0, y: $1) }
        #expect(
            view.layer.cornerRadius == 0 && corners.map { outline?.contains($0) } == [false, true, false, true, true])
        view.configure(as: Brick(""))
        #expect(view.layer.mask == nil && view.layer.maskedCorners.rawValue == 15)
    }

    @Test func aTransformGoesWithItsKey() {
        view.configure(as: Brick("").style([.transform(BrickTransform(scale: 2, translation: BrickPoint(x: 3, y: 4)))]))
        #expect(view.transform == CGAffineTransform(a: 2, b: 0, c: 0, d: 2, tx: 3, ty: 4))
        view.configure(as: Brick(""))
        #expect(view.transform == .identity)
    }
}
