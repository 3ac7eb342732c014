/// A step that is shown, with all that it shows in turn. Being a value, a change can be tried on a copy and dropped.
@MainActor struct FlowNode {
    /// What lives for as long as any state holds the step.
    @MainActor final class Occupant {
        var screen: (any FlowScreen)?
        var flow: AnyFlow?
        var interactors: [Interactor] = []
        var subscriptions: [SignalSubscription] = []
    }

    enum Branch: Hashable {
        case child(Int)
        case modal(Int)
    }

    typealias Path = [Branch]

    let id: Int
    /// Nil for the outermost flow.
    let step: AnyStep?
    let occupant: Occupant
    var look: ScreenTree.Look
    var children: [FlowNode] = []
    var modals: [FlowNode] = []
    var selectedTab: Int = 0
    /// Of two modals, the one with the higher level is in front.
    var level: Int = 0

    var flow: AnyFlow? { occupant.flow }
    var kind: NavigationState.Kind { flow?.kind ?? .screen }
    var frontIndex: Int? { children.isEmpty ? nil : kind == .tabs ? selectedTab : children.count - 1 }

    subscript(path: some Collection<Branch>) -> FlowNode {
        get {
            switch path.first {
            case nil: self
            case .child(let index): children[index][Array(path.dropFirst())]
            case .modal(let index): modals[index][Array(path.dropFirst())]
            }
        }
        set {
            switch path.first {
            case nil: self = newValue
            case .child(let index): children[index][Array(path.dropFirst())] = newValue
            case .modal(let index): modals[index][Array(path.dropFirst())] = newValue
            }
        }
    }

    func path(to id: Int) -> Path? {
        if self.id == id { return [] }
        for (index, child) in children.enumerated() {
            if let rest = child.path(to: id) { return [.child(index)] + rest }
        }
        for (index, modal) in modals.enumerated() { if let rest = modal.path(to: id) { return [.modal(index)] + rest } }
        return nil
    }

    /// The node and all below it, parents first.
    var all: [FlowNode] { [self] + (children + modals).flatMap(\.all) }
    /// Every modal at or below the node, from the back to the front.
    var allModals: [FlowNode] { all.flatMap(\.modals).sorted { $0.level < $1.level } }
    /// The screen that the user sees.
    var front: FlowNode { (allModals.last ?? self).frontWithoutModals }
    var frontWithoutModals: FlowNode { frontIndex.map { children[$0].frontWithoutModals } ?? self }

    mutating func removeAllModals() {
        modals = []
        for index in children.indices { children[index].removeAllModals() }
    }

    var state: NavigationState { state(levels: allModals.map(\.id)) }

    private func state(levels: [Int]) -> NavigationState {
        NavigationState(
            name: step?.description ?? flow?.name ?? "", kind: kind,
            children: children.map { $0.state(levels: levels) },
            selected: frontIndex ?? 0, modals: modals.map { $0.state(levels: levels) }, step: step?.json ?? .null,
            flow: flow?.name, level: levels.firstIndex(of: id).map { $0 + 1 } ?? 0)
    }
}
