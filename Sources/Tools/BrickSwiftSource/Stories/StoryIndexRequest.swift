import BrickFoundation
import BrickToolFoundation

/// What the tool's builder asks of the indexer. It brings the files' texts, so that an index fits what is compiled even if
/// a file is saved meanwhile.
///
/// Each of `files` is an `AdaptationRequest`, and gets a `FileAdaptation` under its key. `modules` are a catalog's libraries,
/// and then the catalog. Each gets a `text` and `problems` under its name.
struct StoryIndexRequest {
    private let json: JSON

    init(at path: String) throws(Diagnostic) {
        var faults = Diagnostics()
        guard let json = InputFile.json(at: path, diagnostics: &faults) else {
            throw faults.all.first ?? .error("the request can't be read")
        }
        self.json = json
    }

    func reply() -> JSON { JSON(members: adaptations() + moduleIndices()) }

    private func adaptations() -> [(String, JSON?)] {
        (json["files"]?.array ?? []).mapInParallel { entry in
            let request = AdaptationRequest(json: entry)
            return (request.symbols.key, DeepStack.run { FileAdaptation(request).json })
        }
    }

    private func moduleIndices() -> [(String, JSON?)] {
        let entries = json["modules"]?.array ?? []
        var libraries: [ModuleStories] = []
        return entries.enumerated().map { number, entry in
            var problems = Diagnostics()
            let files = (entry["files"]?.array ?? []).map(Self.file)
            let module = ModuleStories(name: entry["name"]?.string ?? "", files: files, diagnostics: &problems)
            guard number == entries.count - 1 else {
                if !module.isEmpty { libraries.append(module) }
                return (module.name, Self.index(StoryIndexSource(module, role: .library).text, problems))
            }
            ModuleStories.findDuplicates(in: libraries + [module], diagnostics: &problems)
            let source = StoryIndexSource(module, role: .catalog(importing: libraries.map(\.name)))
            return (module.name, Self.index(source.text, problems))
        }
    }

    private static func file(_ entry: JSON) -> SourceFile {
        SourceFile(path: entry["path"]?.string ?? "", text: entry["text"]?.string ?? "")
    }

    private static func index(_ text: String, _ problems: Diagnostics) -> JSON {
        ["text": JSON(text), "problems": problems.all.transferred]
    }
}
