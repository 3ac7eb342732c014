import BrickCatalog
import BrickEntry
import BrickModules
import BrickProcesses
import BrickProject
import BrickSnapshots
import Foundation

extension WorkerParent {
    /// Loads the team's code and the project, and makes workers until the tool has gone.
    @MainActor func serveStories(with additions: CatalogAdditions?) -> Never {
        guard let setup = try? StoryWorkers.Setup(bytes: setup) else { exit(ExitStatus.badInput.rawValue) }
        let compiled = Result { () throws(Diagnostic) in try Self.stories(in: setup.library, or: additions) }
        var styleOptions = additions?.styleOptions ?? StyleOptions()
        styleOptions.themes = setup.themes ?? styleOptions.themes
        var reportedByTheTool = Diagnostics()
        let host = StoryHost(
            Project(loading: setup.root, diagnostics: &reportedByTheTool), compiled: compiled,
            registry: additions?.registry ?? BrickRegistry(), styleOptions: styleOptions, client: setup.client)
        host.serve(from: self, other: SessionHost(host).reply(to:))
    }

    @MainActor private static func stories(in library: StoryLibrary?, or additions: CatalogAdditions?)
        throws(Diagnostic)
        -> CompiledStories
    {
        var stories = CompiledStories()
        if let additions {
            stories.parts = [additions.stories]
        } else if let library {
            // A catalog's `main` leads back here, with its additions.
            if library.isCatalog { try library.runCatalog() }
            stories = try library.loadFiles()
        }
        return stories
    }
}
