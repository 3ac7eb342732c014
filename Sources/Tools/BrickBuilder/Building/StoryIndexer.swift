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

    private static let recordName: String = "index"

    /// Gives each file of `sources` the code for its own stories. Only a file that has changed is parsed.
    func indexFiles(of modules: inout [ModuleInputs], diagnostics: inout Diagnostics) throws(Diagnostic)
        -> [StorySymbols]
    {
        let record = folder.record(Self.recordName)
        let earlier = (record?["identity"]?.string == identity ? record?["files"]?.object : nil) ?? [:]
        var known: [String: JSON] = [:]
        var places: [(module: Int, file: Int, symbols: StorySymbols, version: String)] = []
        var asked: [JSON] = []
        for (moduleIndex, inputs) in modules.enumerated() where inputs.module.mayHoldStories {
            for (fileIndex, file) in inputs.files.enumerated() where Self.mayConcernStories(file) {
                let symbols = StorySymbols(file: file.source.path, module: inputs.module.name)
                let version = "\(symbols.key) \(file.source.bytes.checksum)"
                places.append((moduleIndex, fileIndex, symbols, version))
                known[version] = earlier[version]
                if earlier[version] == nil { asked.append(Self.entry(for: file, key: symbols.key)) }
            }
        }
        if !asked.isEmpty {
            let reply = try ask(["files": JSON(asked)]).object ?? [:]
            for place in places where known[place.version] == nil { known[place.version] = reply[place.symbols.key] }
            try folder.write(["identity": JSON(identity), "files": JSON(object: known)], as: Self.recordName)
        }
        return places.compactMap { place in
            for problem in [Diagnostic](transferred: known[place.version]?["problems"]) { diagnostics.add(problem) }
            guard let text = known[place.version]?["text"]?.string, !text.isEmpty else { return nil }
            modules[place.module].files[place.file].index = text
            return place.symbols
        }
    }

    /// Gives a catalog, which is the last module, and its libraries the files that `BrickStoriesPlugin` would.
    func indexCatalog(_ modules: inout [ModuleInputs], diagnostics: inout Diagnostics) throws(Diagnostic) {
        let listed = modules.filter(\.module.mayHoldStories).map { inputs -> JSON in
            let files = inputs.files.filter(Self.mayConcernStories).map { Self.entry(for: $0, key: "") }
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
        !file.isGenerated && ["Stories", "story_", "brickbookSetUp"].contains(where: file.source.mentions)
    }

    private static func entry(for file: ModuleInputs.File, key: String) -> JSON {
        [
            "key": JSON(key), "path": JSON(file.source.path),
            "text": JSON(file.source.text(in: file.source.bytes.indices)),
        ]
    }

    private func ask(_ request: JSON) throws(Diagnostic) -> JSON {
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
