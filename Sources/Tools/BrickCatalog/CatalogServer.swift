import BrickBuilder
import BrickProject
import BrickSnapshots
import BrickStories
import Foundation

/// The live catalog: a web server over a project, which follows its files.
///
/// The `Workspace` holds the project as it last loaded. Each open page has an `OpenStory`, which takes its touches and
/// answers with a picture and a `PageOverlay`. A request carries all that its user has done, so the server may forget a
/// page, or be replaced by a rebuilt one, at any time.
@MainActor package final class CatalogServer {
    /// What the process that serves has compiled in, and where it reports.
    package struct Additions: Sendable {
        let registry: BrickRegistry
        let styleOptions: StyleOptions
        /// Whether it is a catalog that SwiftPM built.
        let isCatalogProgram: Bool
        let progress: BuildProgress
        /// Takes what a story prints.
        let onOutput: @Sendable (String) -> Void

        package init(
            registry: BrickRegistry, styleOptions: StyleOptions, isCatalogProgram: Bool, progress: BuildProgress,
            onOutput: @escaping @Sendable (String) -> Void
        ) {
            self.registry = registry
            self.styleOptions = styleOptions
            self.isCatalogProgram = isCatalogProgram
            self.progress = progress
            self.onOutput = onOutput
        }
    }

    /// With the token, if there is one.
    package let url: String
    let workspace: Workspace
    let announcer: Announcer = Announcer()
    let tabs: Tabs = Tabs()
    private var watcher: ProjectWatcher?
    private var rebuilder: CatalogRebuilder?

    /// A rebuilt catalog learns from these where its pages expect it.
    static let portVariable: String = "BRICKBOOK_SERVE_PORT"
    static let tokenVariable: String = "BRICKBOOK_SERVE_TOKEN"

    /// `workers` have the Swift stories. If those didn't build, `buildProblems` say why.
    package init(
        _ project: Project, additions: Additions, workers: StoryWorkers?, buildProblems: [Diagnostic], host: String,
        port: Int
    ) throws(Diagnostic) {
        let inherited = ProcessInfo.processInfo.environment
        let socket = try ListeningSocket(host: host, port: inherited[Self.portVariable].flatMap { Int($0) } ?? port)
        let token = socket.isLoopback ? nil : Self.token(inherited: inherited[Self.tokenVariable])
        let gate = Gate(token: token, port: socket.port)
        var name = socket.isIPv6 ? "[\(host)]" : host
        if ["0.0.0.0", "::"].contains(host) { name = ProcessInfo.processInfo.hostName }
        url = "http://\(name):\(socket.port)/" + (gate.token.map { "?token=" + $0 } ?? "")
        workspace = try Workspace(project, additions: additions, workers: workers)
        workspace.buildProblems = buildProblems
        tabs.onChange = { [announcer] in announcer.announce("view", to: $0) }
        rebuilder = CatalogRebuilder(workspace: workspace, gate: gate) { [announcer] in announcer.announce("project") }
        watcher = ProjectWatcher(workspace: workspace) { [weak self] in self?.follow($0) }
        try WebServer(on: socket) { [self] request in
            gate.finishing(gate.refusal(of: request) ?? answer(request), to: request)
        }
    }

    package func run() -> Never {
        // Without a timer, a run loop that has nothing to wait for returns at once.
        RunLoop.main.add(
            Timer(timeInterval: 0.05, repeats: true) { [tabs] _ in MainActor.assumeIsolated { tabs.tick() } },
            forMode: .default)
        while true { RunLoop.main.run() }
    }

    private static func token(inherited: String?) -> String {
        if let inherited, inherited.count >= 16 { return inherited }
        let parts = (0..<4).map { _ in String(UInt32.random(in: 0x1000_0000 ... .max), radix: 16) }
        return parts.joined()
    }

    private func follow(_ change: ProjectWatcher.Change) {
        switch change {
        case .styles: workspace.reloadStyles()
        case .interfaces: workspace.reloadInterfaces()
        case .files:
            workspace.reload()
            // Code may be generated from them. SwiftPM takes too long to find that it isn't.
            if !workspace.additions.isCatalogProgram { rebuilder?.rebuild() }
        case .swift: rebuilder?.rebuild()
        }
        announcer.announce(change == .styles ? "view" : "project")
    }
}
