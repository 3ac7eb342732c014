import BrickPlayer
import BrickTesting
import Testing

private enum Act: FlowAction, Equatable {
    case show(Stage.Step)
    case chose(String)
}

@MainActor private final class Heard {
    var choices: [String] = []
}

private struct Stage: StackFlow {
    enum Step: Codable, Hashable { case home, alert, actions, sheet, popover, lost, overlay }

    let start = Step.home
    let heard = Heard()

    func destination(for step: Step) -> FlowDestination<Self> {
        let page = FlowDestination<Self>.screen(Screen(Brick.label("inside").named("inside")))
        let choices: [FlowChoice] = [
            .cancel("No", sends: Act.chose("no")), .destructive("Yes", sends: Act.chose("yes")),
            FlowChoice("More", sends: Act.show(.sheet)),
        ]
        let home = Brick.column { [Brick.label("home").accessibilityIdentifier("anchor").height(30), Brick.spacer()] }
        return switch step {
        case .home:
            .screen(Screen(home.named("home"))).titled("Home").largeTitle().searchable("Find", sends: Act.chose)
                .barMenu("Menu", at: .trailing, choices: [FlowChoice("Item", sends: Act.chose("item"))])
        case .alert: .alert("Sure?", message: "It is final.", choices: choices)
        case .actions: .actionSheet(choices: choices)
        case .sheet: page.sheet(detents: [.large, .height(200)], showsGrabber: true)
        case .popover: page.popover(width: 200, height: 100, from: .view("anchor"))
        case .lost: page.popover(width: 200, height: 100, from: .view("nothing"))
        case .overlay: page.overlay()
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action as? Act {
        case .show(let step): return .present(step)
        case .chose(let text): heard.choices.append(text)
        case nil: break
        }
        return .stay
    }
}

@MainActor @Suite struct PresentingTests {
    private let stage = Stage()

    private func showing(_ step: Stage.Step?, in look: SystemLook = .ios18) -> (FlowDriver<Stage>, ScreenDriver) {
        let flow = FlowDriver(stage)
        var traits = Traits()
        traits.look = look
        let driver = ScreenDriver(flow, context: BrickContext(traits: traits))
        if let step { flow.send(Act.show(step)) }
        return (flow, driver)
    }

    private func frame(of name: String, in driver: ScreenDriver) async throws -> BrickRect {
        let layout = try await driver.layout()
        #expect(layout.conflicts.isEmpty && layout.ambiguities.isEmpty && layout.tree.diagnostics.all.isEmpty)
        return layout.layers().absoluteFrames[try #require(layout.root[name]?.index)]
    }

    @Test(arguments: SystemLook.allCases, [Stage.Step.alert, .actions])
    fileprivate func aDialogGoesAndThenSendsItsChoice(look: SystemLook, step: Stage.Step) async throws {
        let (flow, driver) = showing(step, in: look)
        #expect(try await frame(of: "choice1", in: driver).height >= 44)
        await driver.perform(.expectNo("home"), .tap("Yes"))
        flow.expect(stack: [.home])
        #expect(stage.heard.choices == ["yes"])
    }

    @Test func aChoiceCanPresentTheNextStep() {
        let (flow, _) = showing(.alert)
        flow.choose("More")
        flow.expect(stack: [.home], modals: [.sheet])
    }

    @Test func aTapBesideAnActionSheetChoosesItsCancel() async {
        let (flow, driver) = showing(.actions)
        await driver.tap("Dismiss")
        flow.expect(stack: [.home])
        #expect(stage.heard.choices == ["no"])
    }

    @Test func aDialogIsNotRestored() {
        let (flow, _) = showing(.alert)
        #expect(FlowRunner(stage, restoring: flow.runner.state.json).state.modals.isEmpty)
    }

    @Test func aSheetOpensAtItsLowestDetentAndIsPulledUp() async throws {
        let (flow, driver) = showing(.sheet)
        #expect(try await frame(of: "inside", in: driver) == BrickRect(x: 0, y: 644, width: 390, height: 200))
        await driver.perform(.swipeUp)
        #expect(try await frame(of: "inside", in: driver).y == 10)
        await driver.perform(.swipeDown)
        flow.expect(stack: [.home])
    }

    @Test func aSheetFillsAPhoneOnItsSide() async throws {
        let flow = FlowDriver(stage)
        let driver = ScreenDriver(flow, size: BrickSize(width: 844, height: 390))
        flow.send(Act.show(.sheet))
        #expect(try await frame(of: "inside", in: driver) == BrickRect(x: 0, y: 0, width: 844, height: 390))
        await withKnownIssue("it has no higher detent to be pulled to") { await driver.perform(.swipeUp) }
    }

    @Test func aLowSheetFloatsInTheNewLook() async throws {
        let sheet = try await frame(of: "sheet", in: showing(.sheet, in: .ios26).1)
        #expect(sheet == BrickRect(x: 8, y: 636, width: 374, height: 200))
    }

    @Test func aPopoverHangsBelowItsAnchor() async throws {
        let (_, driver) = showing(.popover)
        let top = try await frame(of: "home", in: driver).y
        #expect(try await frame(of: "inside", in: driver) == BrickRect(x: 95, y: top + 36, width: 200, height: 100))
    }

    @Test func aPopoverWithoutItsAnchorIsAnError() async {
        let (_, driver) = showing(.lost)
        let error = await #expect(throws: Diagnostic.self) { try await driver.layout() }
        #expect(error?.message.contains("identifier 'nothing'") == true)
    }

    @Test func anOverlayLeavesTheScreenBelowInThePicture() async throws {
        let (_, driver) = showing(.overlay)
        #expect(try await frame(of: "inside", in: driver).size == BrickSize(width: 390, height: 844))
        #expect(try await frame(of: "home", in: driver).height > 0)
    }

    @Test(arguments: SystemLook.allCases) func theBarSearchesAndOpensItsMenu(look: SystemLook) async throws {
        let (_, driver) = showing(nil, in: look)
        await driver.perform(.type("ab", into: "Find"), .expectNo("Item"), .tap("Menu"))
        #expect(try await frame(of: "choice0", in: driver).width == 250)
        await driver.perform(.tap("Item"), .expectNo("Item"))
        #expect(stage.heard.choices == ["ab", "item"])
    }
}
