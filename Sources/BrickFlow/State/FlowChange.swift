/// One change of the navigation state, worked out on a copy of it.
@MainActor struct FlowChange {
    var root: FlowNode
    let maker: NodeMaker
    /// The node whose action this is.
    var sender: Int?
    /// What the outermost flow finished with.
    var output: Any?
    /// The step that a link has to wait for.
    var barrier: FlowNode?

    /// Offers an action to the flows from a node outwards. That of a node that has gone is dropped.
    mutating func send(_ action: any FlowAction, from id: Int) {
        guard let path = root.path(to: id) else { return }
        let nodes = (0...path.count).reversed().map { root[path.prefix($0)] }
        for node in nodes {
            if let moves = node.flow?.process(action) { return make(moves, in: node.id) }
        }
        maker.report(.unhandledAction(action, flows: nodes.compactMap(\.flow?.name)))
    }

    mutating func make(_ moves: [Move], in id: Int) {
        for move in moves {
            guard let path = root.path(to: id) else { return }
            make(move, at: path)
        }
    }

    /// Takes a step away, as going back does, and tells its parent.
    mutating func cancel(at path: FlowNode.Path) {
        guard !path.isEmpty else { return }
        let (flow, parent) = (root[path].flow, root[path.dropLast()].id)
        guard remove(at: path) else { return cancel(at: path.dropLast()) }
        make(flow?.onCancel() ?? [], in: parent)
    }

    private mutating func make(_ move: Move, at path: FlowNode.Path) {
        let node = root[path]
        switch move {
        case .push(let step, let transition):
            if !isSecondTap(pushing: step, on: node), let child = self.node(step, transition, at: path) {
                root[path].children.append(child)
            }
        case .pop:
            if let top = node.frontIndex { cancel(at: path + [.child(top)]) }
        case .popTo(let step):
            let index = step == nil ? node.children.indices.first : node.children.lastIndex { $0.step == step }
            if let index { root[path].children.removeSubrange((index + 1)...) }
        case .stack(let steps):
            let kept = zip(node.children, steps).prefix { $0.step == $1 }.map(\.0)
            root[path].children = kept + steps.dropFirst(kept.count).compactMap { self.node($0, .automatic, at: path) }
        case .select(let step):
            guard let index = node.children.firstIndex(where: { $0.step == step }) else {
                return maker.report(.noSuchTab(step.description, flow: node.flow?.name ?? ""))
            }
            root[path].selectedTab = index
        case .root(let step, let transition):
            if let child = self.node(step, transition, at: path) {
                (root[path].children, root[path].modals) = ([child], [])
            }
        case .present(let step, let transition):
            guard !node.modals.contains(where: { $0.step == step }), var modal = self.node(step, transition, at: path)
            else { return }
            modal.level = maker.nextLevel()
            root[path].modals.append(modal)
        case .dismiss:
            guard node.modals.isEmpty else { return cancel(at: path + [.modal(node.modals.count - 1)]) }
            if let end = path.lastIndex(where: { if case .modal = $0 { true } else { false } }) {
                cancel(at: Array(path[...end]))
            }
        case .finish(let value):
            guard !path.isEmpty else { return output = value }
            let parent = root[path.dropLast()].id
            _ = remove(at: path)
            make(node.flow?.onFinish(value) ?? [], in: parent)
        case .forward(let action):
            guard !path.isEmpty else { return maker.report(.unhandledAction(action, flows: [])) }
            send(action, from: root[path.dropLast()].id)
        case .wait(let step):
            let isShown = (node.kind == .root ? node.children : node.modals).contains { $0.step == step }
            if !isShown { make(node.kind == .root ? .root(step, .automatic) : .present(step, .automatic), at: path) }
            barrier = (root[path].modals + root[path].children).first { $0.step == step }
        }
    }

    /// False for what its container can't be without: a tab, a root, or the first step of a stack.
    private mutating func remove(at path: FlowNode.Path) -> Bool {
        switch path.last {
        case .modal(let index):
            root[path.dropLast()].modals.remove(at: index)
        case .child(let index) where index > 0 && root[path.dropLast()].kind == .stack:
            root[path.dropLast()].children.removeSubrange(index...)
        default:
            return false
        }
        return true
    }

    /// Whether the sender is covered by the very step that it asks for.
    private func isSecondTap(pushing step: AnyStep, on stack: FlowNode) -> Bool {
        guard let sender, let index = stack.children.firstIndex(where: { $0.path(to: sender) != nil }) else {
            return false
        }
        return stack.children.dropFirst(index + 1).contains { $0.step == step }
    }

    private func node(_ step: AnyStep, _ transition: FlowTransition, at path: FlowNode.Path) -> FlowNode? {
        guard var node = root[path].flow.flatMap({ maker.node(step, of: $0, depth: path.count) }) else { return nil }
        node.look.transition = transition.or(node.look.transition)
        return node
    }
}
