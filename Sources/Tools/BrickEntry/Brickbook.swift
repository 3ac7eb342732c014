@_exported import BrickStories
import Foundation

/// The `brickbook` command line. A project's catalog executable is one call of `run(stories:)`.
public enum Brickbook {
    /// The version that `--version` prints.
    public static let version: String = "0.1.0"

    /// Runs the process's command line over the project's JSON stories and these Swift ones, then exits.
    ///
    /// The project's own classes, height resolvers and style functions hold for stories of both kinds. `stories` is
    /// evaluated anew for each picture, in a process of its own.
    @MainActor
    public static func run(
        stories: @autoclosure @escaping @MainActor () -> [ComponentStories], registry: BrickRegistry = BrickRegistry(),
        styleOptions: StyleOptions = StyleOptions()
    ) -> Never {
        let additions = CatalogAdditions(stories: stories, registry: registry, styleOptions: styleOptions)
        // This module stands for `BrickbookCommands` where the tool compiles a catalog, since importing that one takes
        // the headers of every C library that draws. So it can't name it.
        guard let commands = NSClassFromString("BrickbookCommands.CommandLineRun") as? any CatalogRunning.Type else {
            try? FileHandle.standardError.write(contentsOf: Data("error: BrickbookCommands is not linked\n".utf8))
            exit(2)
        }
        commands.run(with: additions)
    }
}

/// What a project's catalog brings to a run.
package struct CatalogAdditions {
    package let stories: @MainActor () -> [ComponentStories]
    package let registry: BrickRegistry
    package let styleOptions: StyleOptions
}

package protocol CatalogRunning {
    @MainActor static func run(with additions: CatalogAdditions?) -> Never
}
