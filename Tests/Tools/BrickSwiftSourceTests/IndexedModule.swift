import BrickFoundation

@testable import BrickSwiftSource

/// What discovery makes of some files, which are named `0.swift`, `1.swift` and so on.
struct IndexedModule {
    let module: ModuleStories
    let problems: [Diagnostic]

    init(_ texts: String...) {
        var diagnostics = Diagnostics()
        let files = texts.enumerated().map { SourceFile(path: "\($0).swift", text: $1) }
        module = ModuleStories(name: "Kit", files: files, diagnostics: &diagnostics)
        ModuleStories.findDuplicates(in: [module], diagnostics: &diagnostics)
        problems = diagnostics.sorted
    }

    var functions: [FoundStory] { module.components.flatMap(\.functions) }
    var names: [String] { functions.map { "\($0.component)/\($0.name)" } }
    var code: String { StoryIndexSource(module, role: .library).text }
}
