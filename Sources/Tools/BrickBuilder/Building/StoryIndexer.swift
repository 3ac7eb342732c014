import BrickFoundation
import BrickToolFoundation
import Foundation

/// Runs the program that finds stories with SwiftSyntax, and adds the code that it writes to the modules.
struct StoryIndexer {
    let kit: Kit
    let toolchain: Toolchain
    let folder: BuildFolder
    /// That of the kit and the toolchain.
    let identity: String

    /// Gives a catalog, which is the last module, and its libraries the files that `BrickStoriesPlugin` would.
    func indexCatalog(_ modules: inout [ModuleInputs], diagnostics: inout Diagnostics) throws(Diagnostic) {
        let listed = modules.filter(\.module.mayHoldStories).map { inputs -> JSON in
            let files = inputs.files.filter(Self.mayConcernStories).map(Self.entry(for:))
            return ["name": JSON(inputs.module.name), "files": JSON(files)]
        }
        let reply = try ask(["modules": JSON(listed)])
        for index in modules.indices {
            guard let found = reply[modules[index].module.name] else { continue }
            for problem in [Diagnostic](transferred: found["problems"]) { diagnostics.add(problem) }
            modules[index].add(generated: "StoryIndex.generated.swift", Array((found["text"]?.string ?? "").utf8))
        }
    }

    private static func mayConcernStories(_ file: ModuleInputs.File) -> Bool {
        !file.isGenerated && ["Stories", "story_"].contains(where: file.source.mentions)
    }

    private static func entry(for file: ModuleInputs.File) -> JSON {
        [
            "path": JSON(file.source.path),
            "text": JSON(file.source.text(in: file.source.bytes.indices)),
        ]
    }

    func ask(_ request: JSON) throws(Diagnostic) -> JSON {
        let scratch = try TemporaryFolder()
        defer { withExtendedLifetime(scratch) {} }
        try AtomicFile.write(Array(request.description.utf8), to: scratch.path + "/request")
        var environment = ProcessInfo.processInfo.environment
        environment["LD_LIBRARY_PATH"] = toolchain.libraryPath
        let outcome = try Subprocess(
            kit.indexer, ["--request", scratch.path + "/request"], environment: environment, secondsAllowed: 600)
        guard outcome.status == 0, let reply = try? JSON(parsing: String(decoding: outcome.output, as: UTF8.self))
        else {
            throw .error("the stories can't be listed: \(outcome.errors.prefix(500))")
        }
        return reply
    }
}
