@_exported import BrickStories

/// Shows a screen or a flow without views, and takes a user's touches. Tests, stories and the catalog all use it.
@MainActor package final class Player {
    /// All that is in sight, and where the screen in front is in it.
    package struct Picture {
        package let layout: LaidOutTree
        let front: (surface: ScreenSurface, layout: LaidOutTree, root: Int)?
    }

    package let subject: Story.Subject
    package let host: HeadlessHost
    package var frame: ScreenSurface.Frame
    package var context: BrickContext { didSet { for surface in surfaces.values { surface.use(context) } } }
    package let work: WorkTracker
    package var onAction: (BrickAction) -> Void = { _ in }
    package var onProblem: (Diagnostic) -> Void = { _ in }
    /// Called when the picture may have changed.
    package var onChange: () -> Void = {}

    /// False for a brick with steps, which is handed the safe area as any brick is.
    var isScreenOfApp: Bool = true
    let measurer: any ContentMeasurer
    var chrome: ChromeState = ChromeState()
    /// Nil for that of the caller.
    private let environment: EnvironmentScope?
    private var surfaces: [ObjectIdentifier: ScreenSurface] = [:]
    private var subscriptions: [ObjectIdentifier: [SignalSubscription]] = [:]
    private weak var appeared: Screen?
    /// A language that the story has changed to in its own environment, and that is not shown yet.
    private var chosenLanguage: String?

    /// `host` is one that a flow already runs on.
    package init(
        _ subject: Story.Subject, host: HeadlessHost? = nil, frame: ScreenSurface.Frame, context: BrickContext,
        measurer: any ContentMeasurer, work: WorkTracker = WorkTracker(), environment: EnvironmentScope? = nil
    ) {
        self.subject = subject
        self.host = host ?? HeadlessHost()
        self.frame = frame
        self.context = context
        self.measurer = measurer
        self.work = work
        self.environment = environment
        guard host == nil, let engine else { return }
        self.host.onChange = { [weak self] _ in self?.onChange() }
        tracking { self.host.attach(to: engine) }
    }

    package var engine: FlowEngine? { if case .flow(let engine, _) = subject { engine } else { nil } }

    /// Whether it plays in an environment of its own, rather than in that of the caller.
    package var hasOwnEnvironment: Bool { environment != nil }

    /// Loads and lays out what is in sight.
    package func picture() throws(Diagnostic) -> Picture {
        if let language = chosenLanguage {
            chosenLanguage = nil
            context.traits = context.traits.speaking(language)
        }
        // A screen may navigate as it appears.
        for _ in 0..<100 {
            guard frontScreen !== appeared else { break }
            tracking { bringToFront(frontScreen) }
        }
        let shown = Set(host.layers.trees.flatMap(\.all).compactMap { $0.screen.map { ObjectIdentifier($0) } })
        for id in surfaces.keys where engine != nil && !shown.contains(id) {
            surfaces[id] = nil
            subscriptions[id] = nil
        }
        return try tracking { Result { () throws(Diagnostic) in try compose() } }.get()
    }

    /// Runs `body` in the player's environment, so that the calls that it starts are waited for.
    package func tracking<Value>(_ body: () -> Value) -> Value {
        WorkTracker.$current.withValue(work) {
            guard let environment else { return body() }
            let language = context.traits.language
            return environment.run(traits: context.traits) {
                let value = body()
                if Traits.current.language != language { chosenLanguage = Traits.current.language }
                return value
            }
        }
    }

    func surface(of screen: Screen) -> ScreenSurface {
        if let known = surfaces[ObjectIdentifier(screen)] { return known }
        let surface = ScreenSurface(screen, context: context, measurer: measurer)
        surfaces[ObjectIdentifier(screen)] = surface
        subscriptions[ObjectIdentifier(screen)] = [
            screen.changes.observe { [weak self] in self?.onChange() },
            screen.actions.observe { [weak self] in self?.onAction($0) },
            screen.problems.observe { [weak self] in self?.onProblem($0) },
        ]
        return surface
    }

    private var frontScreen: Screen? {
        if case .screen(let screen) = subject { return screen }
        // A screen doesn't disappear under an alert.
        return host.layers.trees.last { $0.modalStyle != .dialog }?.frontLine.last?.screen as? Screen
    }

    private func bringToFront(_ screen: Screen?) {
        let previous = appeared
        appeared = screen
        screen.map(surface(of:))?.screen.load()
        previous?.tell(\.willDisappear)
        screen?.tell(\.willAppear)
        previous?.tell(\.didDisappear)
        screen?.tell(\.didAppear)
    }

    private func compose() throws(Diagnostic) -> Picture {
        guard case .screen(let screen) = subject else {
            var setting = chromeSetting
            var chrome = FlowChrome(layers: host.layers, setting: setting)
            var picture = try compose(chrome)
            // A popover may point at something in another, which has to be in its place first.
            for _ in chrome.anchors {
                setting.anchorFrames = try anchorFrames(of: chrome, in: picture.layout)
                chrome = FlowChrome(layers: host.layers, setting: setting)
                picture = try compose(chrome)
            }
            return picture
        }
        guard isScreenOfApp, frame.safeArea != .zero, screen.keepsToSafeArea else {
            let layout = try surface(of: screen).layout(in: frame)
            return Picture(layout: layout, front: (surface(of: screen), layout, 0))
        }
        let picture = try compose(FlowChrome(screen, setting: chromeSetting))
        var layout = picture.layout
        layout.insetScreen = picture.front?.layout.withoutRows.tree
        return Picture(layout: layout, front: picture.front)
    }

    private func compose(_ chrome: FlowChrome) throws(Diagnostic) -> Picture {
        let size = chrome.setting.size
        let plain = BrickContext(traits: context.traits, styles: .empty)
        let outer = try chrome.brick.resolved(in: plain).layout(
            width: size.width, height: size.height, measurer: measurer)
        var insertions: [Int: [LaidOutTree.Insertion]] = [:]
        var front: (ScreenSurface, LaidOutTree, id: String)?
        for slot in chrome.slots {
            guard let index = outer.root[slot.name]?.index, let screen = slot.screen else { continue }
            let room = outer.result.frames[index]
            let layout = try surface(of: screen).layout(
                in: ScreenSurface.Frame(width: room.width, height: room.height, safeArea: slot.safeArea))
            insertions[index] = [LaidOutTree.Insertion(layout)]
            if screen === frontScreen { front = (surface(of: screen), layout, slot.name) }
        }
        let whole = outer.inserting(insertions)
        let placed = front.flatMap { surface, layout, name in whole.root[name].map { (surface, layout, $0.index + 1) } }
        return Picture(layout: whole, front: placed)
    }
}
