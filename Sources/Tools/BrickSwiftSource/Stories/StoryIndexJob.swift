import BrickFoundation

/// One run for the build plugin: which files to read, and where the index goes.
package struct StoryIndexJob {
    private struct Module {
        let name: String
        var paths: [String] = []
    }

    private let output: String
    private let isCatalog: Bool
    private let target: Module
    private let dependencies: [Module]

    package init(arguments: [String]) throws(Diagnostic) {
        let usage = Diagnostic.error(
            "usage: BrickSwiftSource OUTPUT library|catalog --module NAME FILE… [--module NAME FILE…]…",
            hint: "the first module is the one to index; a catalog also imports each other one that has stories")
        guard arguments.count >= 4, ["library", "catalog"].contains(arguments[1]), arguments[2] == "--module" else {
            throw usage
        }
        let modules = arguments.dropFirst(2).split(separator: "--module").compactMap { words in
            words.first.map { name in Module(name: name, paths: Array(words.dropFirst())) }
        }
        guard let target = modules.first else { throw usage }
        output = arguments[0]
        isCatalog = arguments[1] == "catalog"
        self.target = target
        dependencies = Array(modules.dropFirst())
    }

    /// Writes the index unless there are errors, and returns every problem.
    package func run() -> Diagnostics {
        var diagnostics = Diagnostics()
        let own = Self.read(target, diagnostics: &diagnostics)
        // A library's problems are reported when its own index is built.
        var theirs = Diagnostics()
        let libraries = dependencies.map { Self.read($0, diagnostics: &theirs) }.filter { !$0.isEmpty }
        ModuleStories.findDuplicates(in: libraries + [own], diagnostics: &diagnostics)
        guard !diagnostics.hasErrors else { return diagnostics }

        let source = StoryIndexSource(own, role: isCatalog ? .catalog(importing: libraries.map(\.name)) : .library)
        _ = diagnostics.attempt { () throws(Diagnostic) in try AtomicFile.update(Array(source.text.utf8), at: output) }
        return diagnostics
    }

    private static func read(_ module: Module, diagnostics: inout Diagnostics) -> ModuleStories {
        let files = module.paths.compactMap { path in
            diagnostics.attempt { () throws(Diagnostic) in try InputFile.text(at: path) }
        }
        return ModuleStories(name: module.name, files: files, diagnostics: &diagnostics)
    }
}
