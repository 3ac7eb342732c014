import BrickTesting
import Testing
import UIKit

@testable import BrickUIKit

@MainActor @Suite(OnAPhone()) struct ConfiguringTests {
    let view = UIView(frame: CGRect(x: 0, y: 0, width: 320, height: 480))

    func column(_ names: [String]) -> Brick {
        Brick.column(spacing: 4) { names.map { Brick.label($0).named($0).height(20) } }
    }

    @Test func everyStyleKeyReachesAViewOrTheLayout() {
        let forLayout: Set = [
            "intrinsicSize", "hugging", "compressionResistance", "ratio", "semanticContentAttribute", "contentSize",
            "translatesAutoresizingMaskIntoConstraints", "buttonType", "custom",
        ]
        // Lists and cells turn these into other bricks.
        let forLists: Set = [
            "listStyle", "opensAtEnd", "secondaryText", "secondaryTextColor", "cellStyle", "accessoryType",
        ]
        #expect(Appearance.allNames.subtracting(StyleSetter.all.flatMap(\.names)) == forLayout.union(forLists))
    }

    @Test func aButtonGetsItsAlignmentsAndLosesThemWhenTheKeysGo() throws {
        let plain = Brick.button("Go")
        view.configure(as: plain.style([.contentHorizontalAlignment(.leading), .contentVerticalAlignment(.top)]))
        let button = try #require(view.first(UIButton.self))
        #expect(button.contentHorizontalAlignment == .leading && button.contentVerticalAlignment == .top)
        view.configure(as: plain)
        #expect(button.contentHorizontalAlignment == .center && button.contentVerticalAlignment == .center)
    }

    @Test func aFieldGetsItsKeyboardAndLosesItWhenTheKeysGo() throws {
        let plain = Brick.textField("Email")
        view.configure(
            as: plain.style([.keyboardType(.emailAddress), .autocapitalizationType(.none), .textContentType(.username)])
        )
        let field = try #require(view.first(UITextField.self))
        #expect(
            field.keyboardType == .emailAddress && field.autocapitalizationType == .none
                && field.textContentType == .username)
        view.configure(as: plain)
        #expect(
            field.keyboardType == .default && field.autocapitalizationType == .sentences && field.textContentType == nil
        )
    }

    @Test func anUpdateKeepsTheViewsThatStayAndConstraintsDoNotPileUp() throws {
        view.configure(as: column(["a", "b", "c"]))
        let stack = try #require(view.first(UIStackView.self))
        let c = stack.arrangedSubviews[2]
        let count = view.constraintCount
        for _ in 0..<20 {
            view.configure(as: column(["c", "d"]))
            view.configure(as: column(["b", "c", "a"]), updating: .always)
        }
        #expect(stack.arrangedSubviews.map(\.texts) == [["b"], ["c"], ["a"]] && stack.arrangedSubviews[1] === c)
        #expect(view.constraintCount == count && view.all.count == 5 && stack.spacing == 4)
    }

    @Test func whatItDidNotMakeIsLeftAlone() {
        let own = UIView()
        view.addSubview(own)
        let constraint = own.topAnchor.constraint(equalTo: view.topAnchor)
        constraint.isActive = true
        view.alpha = 0.5
        view.configure(as: column(["a"]).background(.red).width(100))
        view.configure(as: Brick.label("another class"))
        view.configure(as: Brick())
        #expect(
            view.subviews == [own] && view.constraints == [constraint] && view.alpha == 0.5
                && view.backgroundColor == nil)
    }

    @Test func reuseLeavesNothingBehind() throws {
        func row(isRich: Bool) -> Brick {
            let field = Brick.textField("Name").named("field")
            let button = Brick("go", .button).style(isRich ? [.buttonTitle("On", .selected)] : [])
            return Brick.row {
                [isRich ? field.cornerRadius(9).on(.tap, send: "x") : field, Brick.toggle(isOn: false), button]
            }
            .style(isRich ? [.gradient(BrickGradient(colors: [.red, .blue]))] : [])
        }
        let cell = BrickTableCell(style: .default, reuseIdentifier: nil)
        cell.contentView.configure(as: row(isRich: true))
        let field = try #require(cell.contentView.first(UITextField.self))
        let toggle = try #require(cell.contentView.first(UISwitch.self))
        field.text = "typed"
        toggle.isOn = true
        cell.prepareForReuse()
        cell.contentView.configure(as: row(isRich: false))
        #expect(field.text == "" && !toggle.isOn && field.layer.cornerRadius == 0 && field.gestureRecognizers == [])
        #expect(
            cell.contentView.subviews.count == 1 && cell.contentView.first(UIButton.self)?.title(for: .selected) == nil)
    }

    @Test func anUpdateKeepsFocusSelectionCompositionAndScrolling() throws {
        func form(_ names: [String], _ text: String) -> Brick {
            Brick.scroll {
                names.map { $0 == "field" ? Brick.textField("", text: text).named($0) : Brick.label($0).named($0) }
            }
        }
        let window = UIWindow()
        window.addSubview(view)
        view.configure(as: form(["a", "field"], "hello"))
        let field = try #require(view.first(UITextField.self))
        let scroll = try #require(view.first(UIScrollView.self))
        field.becomeFirstResponder()
        field.select(1..<3)
        scroll.contentOffset = CGPoint(x: 0, y: 40)
        view.configure(as: form(["field", "b", "a"], "Hello"))
        let selection = try #require(field.selectedTextRange)
        #expect(
            field.isFirstResponder && field.text == "Hello"
                && field.offset(from: selection.start, to: selection.end) == 2)
        field.compose(0..<1)
        view.configure(as: form(["field"], "other"))
        view.traitOverrides.set(Traits(interfaceStyle: .dark))
        #expect(field.text == "Hello" && scroll.contentOffset.y == 40 && field.window === window)
    }

    @Test func theTwoStrategiesDifferInWhatTheyPutBack() throws {
        view.configure(as: column(["a"]))
        try #require(view.first(UILabel.self)).text = "changed"
        view.configure(as: column(["a"]))
        #expect(view.texts == ["changed"])
        view.configure(as: column(["a"]), updating: .always)
        #expect(view.texts == ["a"])
    }

    @Test func actionsAndLocalStateWork() async throws {
        var actions: [BrickAction] = []
        let brick = Brick.column {
            Brick.label(.template("{{state.n}}")).on(.tap, set: ["n": "on"]).outlet("count")
            Brick.toggle(isOn: false).on(.change, send: "flip")
        }
        view.configure(as: brick.state(["n": "off"])) { actions.append($0) }
        view.outlet("count")?.gestureRecognizers?.first?.send()
        let toggle = try #require(view.first(UISwitch.self))
        toggle.isOn = true
        toggle.sendActions(for: .valueChanged)
        await nextTurn()
        #expect(view.texts == ["on"] && actions == [BrickAction("flip", payload: true)])
    }

    @Test func aStepperGetsItsKeysAndSendsItsValue() async throws {
        var actions: [BrickAction] = []
        let brick = Brick("", .stepper).style([.value(4), .minimumValue(2), .stepValue(2), .wraps(true)])
        view.configure(as: Brick.column { brick.on(.change, send: "count") }) { actions.append($0) }
        let stepper = try #require(view.first(UIStepper.self))
        #expect([stepper.value, stepper.minimumValue, stepper.maximumValue, stepper.stepValue] == [4, 2, 100, 2])
        #expect(stepper.wraps)
        stepper.value = 6
        stepper.sendActions(for: .valueChanged)
        await nextTurn()
        #expect(actions == [BrickAction("count", payload: 6)])
    }

    @Test func registeredClassesAndDataSourcesAreCalled() {
        final class Gauge: UIView, BrickConfigurable {
            var level: JSON?
            func configure(with brick: CustomBrick) { level = brick["level"] }
        }
        final class Source: BrickViewDataSource {
            func update(_ view: UIView, named name: String) { (view as? UILabel)?.text = name.uppercased() }
        }
        BrickViews.register("Gauge") { Gauge() }
        let gauge = Brick("g", BrickClass("Gauge")).style([.custom(["level": 3])])
        let source = Source()
        view.configure(as: Brick.row { [gauge, Brick.label("").named("title")] }, dataSource: source)
        #expect(view.first(Gauge.self)?.level == 3 && view.texts == ["TITLE"])
    }

    @Test func aBrickAdaptsWhenTheTraitsOfItsViewChange() throws {
        let row = Brick.row { [Brick.label("a"), Brick.label("b").shown(if: "!traits.isAccessibilitySize")] }
        view.configure(as: Brick.overlay { row.when(.accessibilitySize, axis: .vertical).spacing(.scaled(11)) })
        let stack = try #require(view.first(UIStackView.self))
        #expect(stack.axis == .horizontal && stack.spacing == 11 && view.texts == ["a", "b"])
        view.traitOverrides.set(Traits(contentSize: .ax1))
        let adapted = try #require(view.first(UIStackView.self))
        #expect(adapted.axis == .vertical && adapted.spacing == 17 && view.texts == ["a"])
    }

    @Test func viewsFollowTheirTraitsAndAnUpdateCanAnimate() throws {
        let window = UIWindow()
        window.addSubview(view)
        view.configure(as: column(["a"]).border(.label))
        window.traitOverrides.set(Traits(interfaceStyle: .dark, contentSize: .xxxl))
        #expect(view.first(UILabel.self)?.font.pointSize == 23 && view.layer.borderColor?.components == [1, 1, 1, 1])
        let animation = try #require(BrickAnimation(.object(["duration": .number(0.4), "curve": .string("easeIn")])))
        #expect(animation.duration == 0.4 && animation.curve.first == BrickPoint(x: 0.42, y: 0))
        view.configure(as: column(["b", "c"]), animation: animation)
        // Only an animated update lays the views out, inside its animation.
        #expect(view.texts == ["b", "c"] && view.first(UILabel.self)?.frame.width == 320)
    }

    @Test func aScrollViewAvoidsTheKeyboard() {
        let window = UIWindow()
        let scroll = UIScrollView(frame: view.frame)
        window.addSubview(scroll)
        scroll.configure(as: Brick.scroll { Brick.label("a") }.style([.contentInset(BrickInsets(bottom: 10))]))
        for (top, inset) in [(280.0, 210.0), (480, 10)] {
            let info = [UIResponder.keyboardFrameEndUserInfoKey: CGRect(x: 0, y: top, width: 320, height: 200)]
            NotificationCenter.default.post(
                name: UIResponder.keyboardWillChangeFrameNotification, object: nil, userInfo: info)
            #expect(scroll.contentInset.bottom == CGFloat(inset))
        }
    }

    @Test func voiceOverGetsOurOrderAndGrouping() throws {
        let card = Brick.column { [Brick.label("Lamp"), Brick.label("$9")] }.on(.tap, send: "open").named("card")
        let layout = Arrangement(["V:|[top][card]", "H:|[top]|", "H:|[card]|"])
        Settings.withVoiceOver {
            view.configure(as: Brick().bricks([card, Brick.label("Top").named("top")], layout: layout))
        }
        let elements = try #require(view.accessibilityElements as? [UIView])
        #expect(
            elements.map { $0.accessibilityLabel ?? $0.texts[0] } == ["Top", "Lamp, $9"]
                && elements[1].accessibilityTraits == .button)
    }

    @Test func aControllerBindsOnceRestylesAndIsFreed() async {
        final class Counting: ScreenController {
            var calls: [String] = []
            override func bindViewModel() { calls.append("model") }
            override func bindStyles() { calls.append("\(Traits.current.interfaceStyle)") }
        }
        weak var (controller, screen): (Counting?, Screen?)
        do {
            let own = Counting(Screen(Brick.label(.template("{{a}}"))) { $0["a"] = "first" })
            controller = own
            screen = own.screen
            #expect(own.view.texts == ["first"])
            own.screen["a"] = "second"
            await nextTurn()
            own.bind()
            own.traitOverrides.set(Traits(interfaceStyle: .dark))
            #expect(
                own.view.texts == ["second"] && own.calls.prefix(2) == ["model", "light"] && own.calls.last == "dark")
        }
        await nextTurn()
        #expect(controller == nil && screen == nil)
    }

    @Test func theMeasurerGivesAFittingHeight() {
        let words = Array(repeating: String(repeating: "x", count: 12), count: 3).joined(separator: " ")
        view.configure(as: Brick.label(words).font(.system(size: 10)).lines(0).padding(5))
        // A word is about 65 pt wide, so these make three lines of 12 pt.
        #expect(view.fittingHeight(forWidth: 110) == 46)
    }
}
