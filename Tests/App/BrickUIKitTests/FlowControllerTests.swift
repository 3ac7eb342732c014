import BrickUIKit
import TestSupport
import Testing
import UIKit

@MainActor @Suite(OnAPhone()) struct FlowControllerTests {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 400, height: 800))
    let runner = FlowRunner(Session())
    let root: FlowController

    init() async {
        root = FlowController(runner)
        root.view.frame = window.bounds
        window.rootViewController = root
        await root.settle()
    }

    var front: [UIViewController] { root.layers.last?.frontLine ?? [] }
    var stack: UINavigationController? { front.compactMap { $0 as? UINavigationController }.last }
    var tabs: UITabBarController? { front.compactMap { $0 as? UITabBarController }.last }

    func go(_ actions: Go...) async {
        for action in actions {
            runner.send(action)
            await root.settle()
        }
    }

    func expect(_ layers: String..., at location: SourceLocation = #_sourceLocation) async {
        await root.settle()
        #expect(root.layers.map(\.outline) == layers, sourceLocation: location)
        #expect(runner.state.outlines == layers, sourceLocation: location)
    }

    func pan(from edge: UIRectEdge, by movement: CGPoint) throws -> UIPanGestureRecognizer {
        let all = front.last?.view.gestureRecognizers?.compactMap { $0 as? UIScreenEdgePanGestureRecognizer }
        let pan = try #require(all?.first { $0.edges == edge })
        pan.setTranslation(.zero, in: nil)
        pan.send(.began)
        window.layoutIfNeeded()
        pan.setTranslation(movement, in: nil)
        pan.send(.changed)
        return pan
    }

    @Test func barsHaveTheirFlowsTintAndAButtonSendsItsAction() async throws {
        await go(.present(8))
        await expect("{*[0] [0]}", "[8]")
        #expect(stack?.navigationBar.tintColor.cgColor.components == [1, 0, 0, 1])
        let button = try #require(front.last?.navigationItem.leftBarButtonItem)
        #expect(button.title == "Close" && front.last?.navigationItem.rightBarButtonItem == nil)
        button.tap()
        await expect("{*[0] [0]}")
        #expect(tabs?.tabBar.tintColor.cgColor.components == [1, 0, 0, 1])
    }

    @Test func commandsBecomePushesPopsTabsAndModals() async {
        await go(.push(1), .push(3))
        await expect("{*[0 1 3] [0]}")
        #expect(stack?.isNavigationBarHidden == true && window.texts == ["page 3"])
        await go(.pop, .tab(1), .present(11), .present(12))
        await expect("{[0 1] *[0]}", "[11]", "[12]")
        #expect(root.layers.dropFirst().map(\.modalPresentationStyle) == [.automatic, .fullScreen])
        await go(.dismiss, .dismiss, .tab(0))
        await expect("{*[0 1] [0]}")
        #expect(stack?.isNavigationBarHidden == false && tabs?.children.map(\.tabBarItem.title) == ["Tab 0", "Tab 1"])
    }

    @Test func tabsChangeAndKeepTheirControllersAndBadges() async {
        await go(.tab(1), .push(1), .badge("3", on: 1))
        let selected = tabs?.selectedViewController
        await go(.tabs([2, 3, 1]))
        await expect("{[0] [0] *[0 1]}")
        #expect(tabs?.selectedViewController === selected)
        #expect(tabs?.children.map(\.tabBarItem.badgeValue) == [nil, nil, "3"])
        await go(.badge(nil, on: 1), .tabs([1]))
        await expect("{*[0 1]}")
        #expect(selected?.tabBarItem.badgeValue == nil)
    }

    @Test func theAppsActionArrivesDuringASwipeBack() async throws {
        await go(.push(1))
        let swipe = try #require(stack?.beginSwipeBack())
        runner.send(Go.logOut)
        swipe.end()
        await expect("login")
    }

    @Test func twoRowsTappedInOneTransitionPushOneScreen() async throws {
        let list = try #require(front.last as? ScreenController).screen
        list.navigate(Go.push(1))
        list.navigate(Go.push(11))
        await expect("{*[0 1] [0]}")
    }

    @Test func aLinkWaitsBehindALockedModalUntilAllAreDismissed() async {
        await go(.present(11), .present(14))
        runner.open(LinkMatch("7"))
        await expect("{*[0] [0]}", "[11]", "[14]")
        await go(.dismissAll)
        await expect("{*[0 7] [0]}")
    }

    @Test func theBackButtonAndSwipesBackAreReported() async {
        await go(.push(1), .push(2), .push(3))
        stack?.beginSwipeBack()?.end(cancelling: true)
        await expect("{*[0 1 2 3] [0]}")
        #expect(stack?.isNavigationBarHidden == true)
        stack?.beginSwipeBack()?.end()
        await expect("{*[0 1 2] [0]}")
        stack?.popViewController(animated: true)
        await expect("{*[0 1] [0]}")
    }

    @Test func navigationWaitsForTheUsersSwipe() async throws {
        await go(.push(1))
        let swipe = try #require(stack?.beginSwipeBack())
        runner.send(Go.present(11))
        await nextTurn()
        #expect(root.layers.count == 1)
        swipe.end(cancelling: true)
        await expect("{*[0 1] [0]}", "[11]")
    }

    @Test func swipesDownAndScreensThatDismissThemselvesAreReported() async {
        await go(.present(11), .present(21))
        front.first?.beginSwipeDown()?.end(cancelling: true)
        await expect("{*[0] [0]}", "[11]", "[21]")
        front.first?.beginSwipeDown()?.end()
        await expect("{*[0] [0]}", "[11]")
        front.last?.dismiss(animated: true)
        await expect("{*[0] [0]}")
    }

    @Test func aLockedScreenCannotBeLeft() async {
        await go(.push(4))
        #expect(front.last?.navigationItem.hidesBackButton == true && stack?.beginSwipeBack() == nil)
        tabs?.tap(0)
        await go(.present(14))
        #expect(front.first?.beginSwipeDown() == nil)
        await expect("{*[0 4] [0]}", "[14]")
    }

    @Test func aSwipeFromTheContentFollowsTheRulesOfOneFromTheEdge() async throws {
        #expect(stack?.beginSwipeBack(fromEdge: false) == nil)
        await go(.push(4))
        #expect(stack?.beginSwipeBack(fromEdge: false) == nil)
        await expect("{*[0 4] [0]}")
        // This page has a transition of its own, which the system's swipe can't drive.
        await go(.push(2))
        let page = try #require(front.last?.view)
        let swipe = try #require(stack?.beginSwipeBack(fromEdge: false))
        #expect(page.transform == .identity)
        swipe.end()
        await expect("{*[0 4] [0]}")
    }

    @Test func theAppsNavigationControllerGetsItsSwipesBack() async {
        final class Keeper: NSObject, UIGestureRecognizerDelegate {
            func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
            func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
                true
            }
        }
        let own = UINavigationController(rootViewController: UIViewController())
        window.rootViewController = own
        let swipes = own.view.gestureRecognizers ?? []
        let keeper = Keeper()
        for swipe in swipes { swipe.delegate = keeper }
        FlowRunner(Pages()).start(on: own)
        await own.settle()
        #expect(swipes.map { $0.delegate === keeper } == [false, false])
        own.popViewController(animated: true)
        await own.settle()
        #expect(swipes.map { $0.delegate === keeper } == [true, true])
    }

    @Test func aTapSelectsATabAndASecondOneGoesToItsStart() async {
        tabs?.tap(1)
        await go(.push(1), .push(2))
        await expect("{[0] *[0 1 2]}")
        tabs?.tap(1)
        await expect("{[0] *[0]}")
    }

    @Test func loggingOutFromThreeModalsFreesEveryController() async {
        await go(.push(1), .present(11), .present(12), .present(21))
        let held = root.layers.flatMap(\.family).dropFirst(2).map { controller in { [weak controller] in controller } }
        await go(.logOut)
        await expect("login")
        #expect(held.count == 12 && held.compactMap { $0() }.isEmpty)
    }

    @Test func pansDriveTransitionsAndCanBeCancelled() async throws {
        await go(.push(5))
        let short = try pan(from: .right, by: CGPoint(x: -100, y: 0))
        #expect(root.transitions.first?.percentComplete == 0.25)
        weak let abandoned = (front.last as? ScreenController)?.screen
        short.send()
        await expect("{*[0 5] [0]}")
        #expect(abandoned == nil)
        try pan(from: .right, by: CGPoint(x: -300, y: 0)).send()
        await expect("{*[0 5 6] [0]}")
        try pan(from: .bottom, by: CGPoint(x: 0, y: -700)).send(.cancelled)
        await expect("{*[0 5 6] [0]}")
        let down = try pan(from: .top, by: CGPoint(x: 0, y: 200))
        #expect(front.last?.view.alpha == 0.25)
        down.send()
        await expect("{*[0 5 6] [0]}")
        try pan(from: .bottom, by: CGPoint(x: 0, y: -700)).send()
        await expect("{*[0 5 6] [0]}", "[7]")
    }

    @Test func posesAndEdgesAreMirroredFromRightToLeft() async throws {
        root.traitOverrides.layoutDirection = .rightToLeft
        let old = try #require(front.last?.view)
        runner.send(Go.push(2))
        window.layoutIfNeeded()
        #expect(old.transform.tx == 400)
        await root.settle()
        #expect(old.transform == .identity)
        await go(.push(5))
        try pan(from: .left, by: CGPoint(x: 300, y: 0)).send()
        await expect("{*[0 2 5 6] [0]}")
    }

    @Test func aTapInteractorLeavesControlsAlone() async throws {
        await go(.push(5))
        let tap = try #require(front.last?.view.gestureRecognizers?.first { $0 is UITapGestureRecognizer })
        let toggle = UISwitch(frame: .zero)
        let touch = UITouch.touching(toggle)
        #expect(tap.delegate?.gestureRecognizer(tap, shouldReceive: touch) == false && touch.view === toggle)
        tap.send()
        await expect("{*[0] [0]}")
    }

    @Test func aModalWaitsForAWindowAndForTheAppsOwnTransition() async {
        root.view.removeFromSuperview()
        await go(.present(11))
        #expect(root.layers.count == 1)
        window.addSubview(root.view)
        await expect("{*[0] [0]}", "[11]")
        front.last?.present(UIViewController(), animated: true)
        await go(.present(21))
        #expect(root.layers.map(\.outline) == ["{*[0] [0]}", "[11]", "?", "[21]"])
    }

    @Test func aFlowOnTheAppsNavigationControllerLastsUntilItIsPopped() async {
        let own = UINavigationController(rootViewController: UIViewController())
        window.rootViewController = own
        weak var started: FlowRunner<Pages>?
        do {
            let runner = FlowRunner(Pages())
            runner.start(on: own)
            started = runner
        }
        await own.settle()
        started?.send(Go.push(1))
        await own.settle()
        #expect(own.outline == "[? 0 1]")
        own.popViewController(animated: true)
        await own.settle()
        #expect(started?.state.outlines == ["[0]"])
        own.popViewController(animated: true)
        await own.settle()
        #expect(own.outline == "[?]" && started == nil && own.delegate == nil)
    }

    @Test func childFlowsAreCancelledWhenTheAppPopsTheWholeFlow() async {
        struct Outer: StackFlow {
            let start = 0
            let onCancel: @MainActor () -> Navigation<Outer>
            func destination(for step: Int) -> FlowDestination<Self> { .flow(Pages(), onCancel: onCancel) }
        }
        let own = UINavigationController(rootViewController: UIViewController())
        window.rootViewController = own
        var cancels = 0
        let flow = Outer {
            cancels += 1
            return .stay
        }
        FlowRunner(flow).start(on: own)
        await own.settle()
        #expect(cancels == 0)
        own.popViewController(animated: true)
        await own.settle()
        #expect(cancels == 1)
    }

    @Test func aFlowControllerFreesItsRunner() {
        weak var kept: FlowRunner<Session>?
        do {
            let runner = FlowRunner(Session())
            FlowController(runner).loadViewIfNeeded()
            kept = runner
        }
        #expect(kept == nil)
    }

    @Test(arguments: 1...5) func aRandomJourneyKeepsStateAndControllersInStep(seed: Int) async throws {
        var random = SeededRandom(seed: seed)
        for step in 1...120 {
            let number = step * 10 + Int.random(in: 0...4, using: &random)
            let cancels = Bool.random(using: &random)
            var swipe: Swipe?
            switch Int.random(in: 0..<12, using: &random) {
            case 0...2: runner.send(Go.push(number))
            case 3: runner.send(Go.present(number))
            case 4: runner.send(cancels ? Go.pop : Go.dismiss)
            case 5: stack?.popViewController(animated: true)
            case 6, 7: swipe = stack?.beginSwipeBack()
            case 8: swipe = front.first?.beginSwipeDown()
            case 9, 10: tabs?.tap(number % 2)
            default: runner.send(number % 10 == 0 ? Go.logOut : Go.logIn)
            }
            if Int.random(in: 0..<4, using: &random) == 0 { runner.send(Go.push(number + 7 - number % 10)) }
            swipe?.end(cancelling: cancels)
            await root.settle()
            try #require(root.layers.map(\.outline) == runner.state.outlines, "at step \(step)")
        }
    }
}
