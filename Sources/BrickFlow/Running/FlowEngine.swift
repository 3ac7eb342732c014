/// Keeps a flow's state, works through what is asked of it one thing at a time, and brings the host into line.
@MainActor package final class FlowEngine {
    enum Request {
        case action(any FlowAction, sender: Int)
        case link(LinkMatch)
    }

    /// A pan whose change is worked out but not yet made.
    struct Gesture {
        let change: FlowChange
        /// Nil if the change is more than one transition, and so can't follow a finger.
        let command: NavigationCommand?
    }

    var onProblem: (FlowProblem) -> Void = { _ in }
    package var onAction: (any FlowAction) -> Void = { _ in }
    var onChange: () -> Void = {}
    var onFinish: (Any) -> Void = { _ in }

    let maker: NodeMaker = NodeMaker()
    private(set) var root: FlowNode
    /// What the host has been told to show.
    var shown: ScreenLayers = ScreenLayers()
    private(set) weak var host: (any FlowHost)?
    var gesture: Gesture?
    var isHostBusy: Bool = false
    private var isUserBusy: Bool = false
    private var isWorking: Bool = false
    private var requests: [Request] = []
    private var waitingLink: (link: LinkMatch, barrier: Int, step: AnyStep?)?
    /// The screen that was in front when everything last stood still, which is the one that the user can have touched.
    private var settledFront: Int = 0

    init(_ flow: AnyFlow, saved: JSON?) {
        // Screens may send actions while they are made.
        var (early, problems): ([Request], [FlowProblem]) = ([], [])
        maker.deliver = { early.append(.action($0, sender: $1)) }
        maker.report = { problems.append($0) }
        root = maker.root(flow, saved: saved)
        (requests, settledFront, startProblems) = (early, root.front.id, problems)
        maker.deliver = { [weak self] in self?.ask(.action($0, sender: $1)) }
        maker.report = { [weak self] in self?.onProblem($0) }
    }

    let startProblems: [FlowProblem]

    package var state: NavigationState { root.state }
    var isIdle: Bool { !isHostBusy && !isUserBusy && !isWorking && gesture == nil }

    package func attach(_ host: any FlowHost) {
        (self.host, shown, isHostBusy, gesture) = (host, ScreenLayers(), false, nil)
        work()
    }

    /// As if the screen in front had sent it.
    package func send(_ action: any FlowAction) { ask(.action(action, sender: settledFront)) }

    func ask(_ request: Request) {
        requests.append(request)
        work()
    }

    /// Every running flow and screen that listens for the event sends its action, the outermost first.
    package func post(_ event: AppEvent) {
        for node in root.all {
            for case .trigger(.event(event), let action) in node.occupant.interactors.map(\.source) {
                requests.append(.action(action, sender: node.id))
            }
        }
        work()
    }

    /// The host's own gesture has begun, such as a swipe back. Navigation waits until `userDid` or `userCancelled`.
    package func userBegan() { isUserBusy = true }

    package func userCancelled() {
        isUserBusy = false
        work()
    }

    package func userDid(_ navigation: UserNavigation) {
        shown.apply(navigation)
        whileWorking {
            var change = FlowChange(root: root, maker: maker)
            change.follow(navigation)
            if let barrier = waitingLink?.barrier, change.root.path(to: barrier) == nil { waitingLink = nil }
            commit(change)
        }
        userCancelled()
    }

    /// Keeps what `body` sets off from being worked on until it is done.
    func whileWorking(_ body: () -> Void) {
        let wasWorking = isWorking
        isWorking = true
        body()
        isWorking = wasWorking
    }

    func work() {
        while isIdle {
            var isDone = false
            whileWorking { isDone = !takeNextStep() }
            if isDone { return settledFront = root.front.id }
        }
    }

    func commit(_ change: FlowChange) {
        root = change.root
        if let waiting = waitingLink, root.path(to: waiting.barrier) == nil {
            waitingLink = nil
            open(waiting.link, hasWaitedFor: waiting.step)
        }
        onChange()
        if let output = change.output { onFinish(output) }
    }

    func perform(_ command: NavigationCommand, isInteractive: Bool) {
        guard let host else { return }
        isHostBusy = true
        host.perform(command, isInteractive: isInteractive) { [weak self, weak host] in
            guard let self, host === self.host else { return }
            isHostBusy = false
            work()
        }
    }

    private func takeNextStep() -> Bool {
        if host != nil, let command = shown.commands(to: root.layers).first {
            shown.apply(command)
            perform(command, isInteractive: false)
            return true
        }
        guard !requests.isEmpty else { return false }
        switch requests.removeFirst() {
        case .action(let action, let sender):
            onAction(action)
            var change = FlowChange(root: root, maker: maker, sender: sender)
            change.send(action, from: sender)
            commit(change)
        case .link(let link):
            open(link, hasWaitedFor: nil)
            onChange()
        }
        return true
    }

    private func open(_ link: LinkMatch, hasWaitedFor step: AnyStep?) {
        var change = FlowChange(root: root, maker: maker)
        guard change.open(link) else { return onProblem(.unhandledLink(link)) }
        // A login that ended without logging in is not shown again.
        if let step, change.barrier?.step == step { return }
        (root, waitingLink) = (change.root, change.barrier.map { (link, $0.id, $0.step) })
        if let output = change.output { onFinish(output) }
    }
}
