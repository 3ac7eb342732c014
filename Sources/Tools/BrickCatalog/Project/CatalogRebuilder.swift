import BrickBuilder
import BrickProject
import BrickSnapshots
import BrickStories
import BrickToolFoundation
import Foundation

/// Builds the project's Swift in the background while the old stories are served, and then puts the new ones in place.
@MainActor final class CatalogRebuilder {
    private enum Outcome: Sendable {
        case failed([Diagnostic])
        case unchanged
        case stories(SwiftStories)
        /// A catalog's classes and style functions are in this process, so that has to be replaced.
        case program(path: String)
    }

    private let workspace: Workspace
    private let gate: Gate
    private let onChange: @MainActor () -> Void
    private var isStale: Bool = false

    init(workspace: Workspace, gate: Gate, onChange: @escaping @MainActor () -> Void) {
        self.workspace = workspace
        self.gate = gate
        self.onChange = onChange
    }

    func rebuild() {
        let project = workspace.project
        guard project.settings.hasSwift else { return }
        guard !workspace.isBuilding else {
            isStale = true
            return
        }
        workspace.isBuilding = true
        isStale = false
        let additions = workspace.additions
        let current = workspace.preparer.workers?.setup.library
        Thread.detachNewThread {
            let outcome = Self.build(project, with: additions, replacing: current)
            Task { @MainActor in self.finish(outcome) }
        }
    }

    private nonisolated static func build(
        _ project: Project, with additions: CatalogServer.Additions, replacing current: StoryLibrary?
    ) -> Outcome {
        var problems = Diagnostics()
        let builder = SwiftBuilder(
            project, progress: additions.progress, isInCatalogProgram: additions.isCatalogProgram)
        switch builder.build(diagnostics: &problems) {
        case nil:
            return .failed(problems.sorted.filter { $0.severity == .error })
        case .program(let path):
            return .program(path: path)
        case .library(let library):
            if library.path == current?.path { return .unchanged }
            if library.isCatalog || current?.isCatalog == true { return .program(path: Subprocess.ownProgram) }
            let setup = StoryWorkers.Setup(root: project.settings.root, library: library)
            return .stories(SwiftStories(StoryWorkers(setup, of: project, onOutput: additions.onOutput)))
        }
    }

    private func finish(_ outcome: Outcome) {
        workspace.isBuilding = false
        guard !isStale else { return rebuild() }
        switch outcome {
        case .failed(let errors):
            workspace.buildProblems = errors
        case .unchanged:
            workspace.buildProblems = []
        case .stories(let stories):
            workspace.buildProblems = []
            workspace.use(stories)
        case .program(let path):
            setenv(CatalogServer.portVariable, String(gate.port), 1)
            if let token = gate.token { setenv(CatalogServer.tokenVariable, token, 1) }
            // Pages keep what their users did, and replay it when they reconnect.
            do { try Subprocess.become(path) } catch { workspace.buildProblems = [error] }
        }
        onChange()
    }
}
