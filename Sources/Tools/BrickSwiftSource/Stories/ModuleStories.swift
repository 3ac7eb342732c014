import BrickFoundation
import BrickToolFoundation

/// The stories that the Swift files of one module declare.
package struct ModuleStories {
    /// The `story_` functions that share a component's name, from any number of types and files.
    struct Component {
        let name: String
        let summary: String
        let position: SourcePosition
        let functions: [FoundStory]
    }

    package let name: String
    private(set) var components: [Component] = []
    private(set) var values: [ComponentValue] = []

    package var isEmpty: Bool { components.isEmpty && values.isEmpty }

    package init(name: String, files: [SourceFile], diagnostics: inout Diagnostics) {
        self.init(name: name, finders: Self.read(files.sorted { $0.path < $1.path }), diagnostics: &diagnostics)
    }

    init(name: String, finders: [StoryFinder], diagnostics: inout Diagnostics) {
        self.name = name
        for finder in finders { diagnostics.add(finder.diagnostics) }
        let types = Dictionary(grouping: finders.flatMap(\.types), by: \.scope.path)

        // An extension doesn't show that its type is private, generic or a protocol.
        func flaw(of scope: DeclarationScope) -> StoryFlaw? {
            let declared = scope.path.indices.flatMap { types[Array(scope.path[...$0])] ?? [] }
            let obstacles = declared.filter { !$0.isExtension }.compactMap(\.scope.obstacle)
            return obstacles.first { $0 != .isLocal }.map(StoryFlaw.init)
        }
        values = finders.flatMap(\.values).filter { value in
            guard let flaw = flaw(of: value.scope) else { return true }
            diagnostics.add(value.warning(flaw))
            return false
        }
        let functions = finders.flatMap(\.functions).filter { function in
            guard let flaw = flaw(of: function.scope) else { return true }
            diagnostics.add(flaw.diagnostic(storyNamed: function.name, at: function.position))
            return false
        }
        components = functions.grouped(by: \.component).map { name, functions in
            let all = functions.grouped(by: \.scope.path).flatMap { types[$0.key] ?? [] }
            let ranked = all.filter { !$0.isExtension } + all.filter(\.isExtension)
            return Component(
                name: name, summary: ranked.first { !$0.summary.isEmpty }?.summary ?? "",
                position: ranked.first?.position ?? .unknown, functions: functions)
        }
    }

    /// Reports each story whose name is taken by another in some build of `modules`.
    package static func findDuplicates(in modules: [ModuleStories], diagnostics: inout Diagnostics) {
        let functions = modules.flatMap(\.components).flatMap(\.functions)
        for (_, namesakes) in functions.grouped(by: { function in [function.component, function.name] }) {
            for (index, second) in namesakes.enumerated() {
                guard let first = namesakes[..<index].first(where: { $0.condition.overlaps(second.condition) }) else {
                    continue
                }
                diagnostics.add(
                    .error(
                        "'\(second.component)' has two stories named '\(second.name)'", at: second.position,
                        hint: "rename one: a story's name is the name of its snapshots",
                        notes: [Diagnostic.Note("the other one is here", at: first.position)]))
            }
        }
    }

    /// Parsing costs seconds a megabyte, so a file is parsed only if its bytes show that it may matter.
    private static func read(_ files: [SourceFile]) -> [StoryFinder] {
        let hasStories = files.map { file in
            file.mentions(FoundStory.prefix) || file.mentions(ComponentValue.typeName)
        }
        let finders = zip(files, hasStories).filter(\.1).map { StoryFinder(reading: $0.0) }

        // A type whose stories are all in extensions may have its doc comment in a file without any.
        let declared = Set(finders.flatMap(\.types).filter { !$0.isExtension }.map(\.scope.path))
        let missing = Set(finders.flatMap(\.functions).map(\.scope.path)).subtracting(declared).compactMap(\.last)
        let headings = missing.flatMap { name in
            ["enum", "struct", "class", "actor", "protocol"].map { "\($0) \(name)" }
        }
        let declaring = zip(files, hasStories).filter { file, hasStory in
            !hasStory && headings.contains(where: file.mentions)
        }
        return finders + declaring.map { StoryFinder(reading: $0.0) }
    }
}
