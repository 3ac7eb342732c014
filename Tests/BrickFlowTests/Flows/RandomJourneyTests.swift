import BrickFlow
import TestSupport
import Testing

@MainActor @Suite struct RandomJourneyTests {
    /// The screens of a state or of a host, written the same way: each layer's containers, with nested stacks joined.
    func layers(of state: NavigationState) -> [String] {
        func modals(_ state: NavigationState) -> [NavigationState] {
            state.children.flatMap(modals) + state.modals.flatMap { [$0] + modals($0) }
        }
        func text(_ state: NavigationState, inStack: Bool = false) -> String {
            let inner = state.children.map { text($0, inStack: state.kind == .stack) }.joined(separator: " ")
            if state.kind == .screen { return state.name }
            return state.kind == .stack && inStack ? inner : "\(state.kind == .tabs ? state.selected : 0)(\(inner))"
        }
        return ([state] + modals(state)).map { text($0) }
    }

    func text(_ tree: ScreenTree) -> String {
        (tree.screen as? Page)?.name
            ?? "\(tree.kind == .tabs ? tree.selectedTab : 0)(\(tree.children.map(text).joined(separator: " ")))"
    }

    @Test(arguments: 0..<40) func stateAndHostStayInStep(seed: Int) {
        var random = SeededRandom(seed: seed)
        let (world, host) = (World(), HeadlessHost())
        let runner = FlowRunner(MainFlow(world: world)) { _ in }
        host.holdsTransitions = true
        host.attach(to: runner.engine)
        let taps: [Tap] = [.project(1), .project(2), .comments, .pledge, .next, .pay(1), .back, .close, .help, .done]
        for _ in 0..<200 {
            switch random.int(0...13) {
            case 0: if let change = host.back { host.userDoes(change) }
            case 1: if let change = host.swipeDown { host.userDoes(change) }
            case 2, 3: if let change = host.tap(tab: random.pick([0, 1, 1])) { host.userDoes(change) }
            case 4: runner.open(LinkMatch("pledge", ["id": .integer(random.int(1...2))]))
            case 5: if random.chance(0.2) { runner.post(.loginExpired) }
            case 6:
                guard runner.engine.beginPan(from: .trailing) else { break }
                runner.send(random.pick(taps))
                runner.engine.endPan(finishing: random.chance(0.5))
            default: runner.send(random.pick(taps))
            }
            guard random.chance(0.5) else { continue }
            while host.isInTransition { host.completeTransition() }
            #expect(host.layers.trees.map(text).sorted() == layers(of: runner.state).sorted())
            let shown = host.layers.trees.flatMap(\.all).compactMap { ($0.screen as? Page)?.name }
            #expect(world.livePages.filter { $0 != "CommentsFlow" }.sorted() == shown.sorted())
            let restored = FlowRunner(MainFlow(world: World()), restoring: runner.state.json).state
            #expect(restored == runner.state || runner.state.children[0].name == "login")
        }
    }
}
