import BrickFoundation

/// What one file of `sources` declares. Each is indexed by itself, so that an edit costs the same among any number.
struct FileStories {
    let stories: ModuleStories
    /// The components that only have their doc comment here, while their stories are in other files.
    let headings: [ModuleStories.Component]
    let setUps: [SetUpFunction]

    var isEmpty: Bool { stories.isEmpty && headings.isEmpty && setUps.isEmpty }

    init(_ file: SourceFile, diagnostics: inout Diagnostics) {
        let finder = StoryFinder(reading: file)
        let stories = ModuleStories(name: "", finders: [finder], diagnostics: &diagnostics)
        self.stories = stories
        headings = finder.types.compactMap { type in
            guard let name = type.scope.componentName, !type.summary.isEmpty,
                !stories.components.contains(where: { $0.name == name })
            else { return nil }
            return ModuleStories.Component(name: name, summary: type.summary, position: type.position, functions: [])
        }
        setUps = finder.setUps.compactMap { function in
            diagnostics.attempt { () throws(Diagnostic) in try SetUpFunction(function, in: file) }
        }
    }
}
