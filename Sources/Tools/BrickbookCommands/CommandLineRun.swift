@_exported import BrickEntry
import BrickProcesses
@_exported import BrickStories
import Foundation

/// The life of a process: one command, or the work of a worker. `Brickbook.run` finds this class by its name, which
/// therefore has to stay.
package final class CommandLineRun: CatalogRunning {
    /// The tool itself has no additions. If its project has a catalog, that is built and then calls this again.
    @MainActor package static func run(with additions: CatalogAdditions?) -> Never {
        if let parent = WorkerParent.current { parent.serveStories(with: additions) }
        exit(status(additions).rawValue)
    }

    @MainActor
    private static func status(_ additions: CatalogAdditions?) -> ExitStatus {
        let words = Array(CommandLine.arguments.dropFirst())
        do throws(Diagnostic) {
            switch try Request(words) {
            case .text(let text): try Console.print(text)
            case .command(let command, let arguments):
                return Invocation(arguments, additions: additions).perform(command)
            }
            return .success
        } catch {
            Console.report([error])
            return .badInput
        }
    }
}
