import Foundation

/// Runs a flow. An app keeps one for each window, and hands it to a host.
@MainActor public final class FlowRunner<Root: Flow>: SubscriptionOwner {
    /// Called with each mistake in the flows. Unless set, it is written to standard error.
    public var onProblem: @MainActor (FlowProblem) -> Void
    /// What `observe(for:)` has tied to the runner's lifetime.
    public var subscriptions: [SignalSubscription] = []

    package let engine: FlowEngine
    private let states: SignalSource<NavigationState> = SignalSource()
    private let outputs: SignalSource<Root.Output> = SignalSource()
    private var lastState: NavigationState

    /// Starts the flow, where an earlier `state.json` left off if one is given. A flow whose saved steps are unknown or
    /// damaged begins at its start.
    public init(_ flow: Root, restoring saved: JSON? = nil, onProblem: (@MainActor (FlowProblem) -> Void)? = nil) {
        self.onProblem = onProblem ?? { FileHandle.standardError.write(Data("warning: \($0)\n".utf8)) }
        engine = FlowEngine(AnyFlow(flow), saved: saved)
        lastState = engine.state
        engine.onProblem = { [weak self] in self?.onProblem($0) }
        engine.onFinish = { [outputs] in ($0 as? Root.Output).map(outputs.send) }
        engine.onChange = { [weak self] in self?.publishState() }
        for problem in engine.startProblems { self.onProblem(problem) }
        engine.work()
    }

    /// Starts where the flow was when it last ran, and saves each change in the environment's store under `key`.
    public convenience init(_ flow: Root, savedUnder key: String) {
        let store = AppEnvironment.current.store
        self.init(flow, restoring: store.value(forKey: key))
        // A place that can't be saved is only a place that isn't returned to.
        subscriptions.append(changes.observe { try? store.set($0.json, forKey: key) })
    }

    /// Where the user is now, as a value that can be saved.
    public var state: NavigationState { engine.state }
    /// Each new state.
    public var changes: Signal<NavigationState> { states.signal }
    /// What the flow finishes with.
    public var output: Signal<Root.Output> { outputs.signal }

    /// Sends an action as if the screen in front had. During a transition it waits its turn.
    public func send(_ action: any FlowAction) { engine.send(action) }

    /// Tells the interactors of an event.
    public func post(_ event: AppEvent) { engine.post(event) }

    /// Shows a link in place of any modals, or keeps it while a flow has it wait. A later link replaces one that waits.
    public func open(_ link: LinkMatch) { engine.ask(.link(link)) }

    /// Takes events, URLs and the links in push notifications from the app's delegate.
    public func follow(_ lifecycle: AppLifecycle, links router: LinkRouter? = nil) {
        lifecycle.didEnterBackground.signal.observe(for: self) { runner, _ in runner.post(.didEnterBackground) }
        lifecycle.willEnterForeground.signal.observe(for: self) { runner, _ in runner.post(.willEnterForeground) }
        lifecycle.openedURL.signal.observe(for: self) { router?.match($1).map($0.open) }
        lifecycle.notification.signal.observe(for: self) { router?.match(notification: $1).map($0.open) }
    }

    private func publishState() {
        let state = engine.state
        guard state != lastState else { return }
        lastState = state
        states.send(state)
    }
}

extension FlowEngine {
    /// The steps of the running flow of that type that is nearest the front; nil if none runs.
    package func steps<Base: Flow>(of type: Base.Type) -> (shown: [Base.Step], front: Int?, modals: [Base.Step])? {
        let path = root.path(to: root.front.id) ?? []
        let nearest = (0...path.count).reversed().map { root[path.prefix($0)] } + root.all
        return nearest.first { $0.flow?.name == String(describing: type) }.map { node in
            func steps(_ nodes: [FlowNode]) -> [Base.Step] { nodes.compactMap { $0.step?.value as? Base.Step } }
            return (steps(node.children), node.frontIndex, steps(node.modals))
        }
    }
}
