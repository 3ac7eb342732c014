import BrickUIKit
import Testing
import UIKit

private enum Act: FlowAction {
    case show(String)
    case chose(String)
}

@MainActor private final class Heard {
    var choices: [String] = []
}

private struct Stage: StackFlow {
    let start = "home"
    let heard = Heard()

    func destination(for step: String) -> FlowDestination<Self> {
        let page = FlowDestination<Self>.screen(Screen(Brick.label(step).accessibilityIdentifier(step)))
        let choices: [FlowChoice] = [.cancel("No"), .destructive("Yes", sends: Act.show("sheet"))]
        return switch step {
        case "alert": .alert("Sure?", choices: choices)
        case "actions": .actionSheet(from: .barButton(.trailing), choices: choices)
        case "sheet": page.sheet(detents: [.large, .height(200)], showsGrabber: true)
        case "popover": page.popover(width: 200, height: 100, from: .view("home"))
        case "overlay": page.overlay()
        default:
            page.largeTitle().searchable("Find", sends: Act.chose)
                .barMenu("Menu", at: .trailing, choices: [FlowChoice("Item", sends: Act.chose("item"))])
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        if case Act.show(let step) = action { return .present(step) }
        if case Act.chose(let text) = action { heard.choices.append(text) }
        return .stay
    }
}

@MainActor @Suite(OnAPhone()) struct PresentingTests {
    private let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 400, height: 800))
    private let stage = Stage()
    private let runner: FlowRunner<Stage>
    private let root: FlowController

    init() {
        runner = FlowRunner(stage)
        root = FlowController(runner)
        window.rootViewController = root
    }

    private func show(_ step: String) async throws -> UIViewController {
        await root.settle()
        runner.send(Act.show(step))
        await root.settle()
        return try #require(root.presentedViewController)
    }

    @Test func anAlertsChoiceCanPresentASheetWithDetents() async throws {
        let alert = try #require(try await show("alert") as? UIAlertController)
        #expect(alert.title == "Sure?" && alert.actions.map(\.style) == [.cancel, .destructive])
        alert.choose("Yes")
        await root.settle()
        let sheet = try #require(root.presentedViewController?.sheetPresentationController)
        #expect(sheet.detents.map { $0.identifier == .large } == [false, true] && sheet.prefersGrabberVisible)
        #expect(sheet.presentedView?.frame == CGRect(x: 0, y: 600, width: 400, height: 200))
        #expect(runner.state.modals.map(\.name) == ["sheet"])
    }

    @Test func anActionSheetPointsAtItsBarButton() async throws {
        #expect(try await show("actions").popoverPresentationController?.barButtonItem?.title == "Menu")
    }

    @Test func aPopoverPointsAtItsViewAndStaysOneOnAPhone() async throws {
        let popover = try #require(try await show("popover").popoverPresentationController)
        let delegate = popover.delegate as? any UIPopoverPresentationControllerDelegate
        #expect(popover.sourceView?.accessibilityIdentifier == "home")
        let style = delegate?.adaptivePresentationStyle(for: popover, traitCollection: UITraitCollection())
        #expect(style == UIModalPresentationStyle.none)
        #expect(popover.presentedView?.frame.size == CGSize(width: 200, height: 100))
    }

    @Test func anOverlayHasNoBackground() async throws {
        let overlay = try await show("overlay")
        #expect(overlay.modalPresentationStyle == .overFullScreen && overlay.view.backgroundColor == nil)
    }

    @Test func theBarHasALargeTitleASearchBarAndAMenu() async throws {
        await root.settle()
        let home = try #require(root.frontLine.last)
        let item = home.navigationItem
        #expect(home.navigationController?.navigationBar.prefersLargeTitles == true)
        for text in ["", "a", "a"] { item.searchController?.type(text) }
        item.rightBarButtonItem?.menu?.choose("Item")
        #expect(item.largeTitleDisplayMode == .always && stage.heard.choices == ["a", "item"])
    }
}
