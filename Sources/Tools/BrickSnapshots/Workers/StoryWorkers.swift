import BrickProcesses
import BrickProject
import BrickStories
import BrickToolFoundation
import Foundation

/// Runs a project's Swift stories in other processes.
///
/// A picture never depends on what was drawn before it, so each gets a worker that has run none of the team's code. The
/// tool itself knows such a story only by a stand-in, whose body is its `StoryAddress`. `StoryHost` is the worker's side.
package final class StoryWorkers: Sendable {
    /// What a worker needs to load the project as the tool has.
    package struct Setup: Sendable {
        package let root: String
        /// Nil where the stories are in this very program.
        package let library: StoryLibrary?
        /// Those of `--theme`.
        package var themes: [String]?
        /// The file of `--client`.
        package var client: String?

        package init(root: String, library: StoryLibrary?) {
            self.root = root
            self.library = library
        }

        package init(bytes: [UInt8]) throws(Diagnostic) {
            let json = try WorkerMessage(bytes: bytes).json
            self.init(root: json["root"]?.string ?? ".", library: StoryLibrary(json: json["library"]))
            themes = json["themes"] == nil ? nil : json.strings("themes")
            client = json["client"]?.string
        }

        fileprivate var bytes: [UInt8] {
            let members: [(String, JSON?)] = [
                ("root", JSON(root)), ("library", library?.json), ("themes", themes.map(JSON.init(strings:))),
                ("client", client.map { JSON($0) }),
            ]
            return WorkerMessage(JSON(members: members)).bytes
        }
    }

    package let setup: Setup
    private let project: Project
    private let onOutput: @Sendable (String) -> Void
    /// Started when the first worker is wanted.
    private let launcher: Locked<WorkerLauncher?> = Locked(nil)
    /// The worker that has answered for other stories' variants, since no picture comes of that.
    let describer: Locked<StoryWorker?> = Locked(nil)
    /// The stories that are not tried again: each try of one that hangs would take the whole limit.
    let givenUp: Locked<[StoryAddress: Diagnostic]> = Locked([:])

    /// Made only if code that runs while stories are listed asks for a font or an image.
    private let listingPreparer: Locked<StoryPreparer?> = Locked(nil)

    var listingContent: (any ContentSource)? {
        listingPreparer.withLock { known in
            var reportedElsewhere = Diagnostics()
            if known == nil {
                known = try? StoryPreparer(
                    project, styles: Styler.shared.sheet, styleOptions: StyleOptions(), registry: BrickRegistry(),
                    diagnostics: &reportedElsewhere)
            }
            return known?.renderer
        }
    }

    private static let limitVariable: String = "BRICKBOOK_STORY_SECONDS"

    /// `onOutput` takes what a story prints while it is drawn.
    package init(_ setup: Setup, of project: Project, onOutput: @escaping @Sendable (String) -> Void) {
        self.project = project
        self.setup = setup
        self.onOutput = onOutput
    }

    /// Workers for the same code, which read the project's files anew.
    package func restarted(for project: Project) -> StoryWorkers {
        StoryWorkers(setup, of: project, onOutput: onOutput)
    }

    /// A worker that has run none of the team's code.
    package func startWorker(isQuiet: Bool = false) throws(Diagnostic) -> StoryWorker {
        let started = try launcher.withLock { launcher throws(Diagnostic) in
            if let launcher { return launcher }
            let running = try launch()
            launcher = running
            return running
        }
        let discard: @Sendable (String) -> Void = { _ in }
        return StoryWorker(process: try started.startWorker(), onOutput: isQuiet ? discard : onOutput)
    }

    private func launch() throws(Diagnostic) -> WorkerLauncher {
        let written = ProcessInfo.processInfo.environment[Self.limitVariable] ?? "10"
        guard let seconds = Int(written), (1...86_400).contains(seconds) else {
            throw .error("\(Self.limitVariable) takes a whole number of seconds, from 1 to 86400")
        }
        let program = Subprocess.ownProgram
        return try WorkerLauncher(
            program: program, code: setup.library?.path ?? program, setup: setup.bytes, secondsAllowed: seconds)
    }
}
