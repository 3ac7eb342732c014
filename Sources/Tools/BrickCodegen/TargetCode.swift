import BrickProject
import BrickStyle

/// What a build generates for the entry of `generate` that names a target: its typed Swift, and its style cache.
package struct TargetCode {
    private let entry: GenerateSettings
    private let generator: ModuleGenerator

    package init(_ target: String, of project: Project) throws(Diagnostic) {
        guard let entry = project.settings.generate.first(where: { $0.target == target }) else {
            throw .error(
                "\"generate\" has no entry for the target '\(target)'",
                at: SourcePosition(path: FilePaths.join(project.settings.root, ProjectSettings.fileName)),
                hint: "add {\"target\": \"\(target)\"}")
        }
        self.entry = entry
        generator = ModuleGenerator.all(for: entry, in: project)[0]
    }

    /// Every file that the build plugin declares, if need be empty. After an error there are none.
    package func files(diagnostics: inout Diagnostics) -> [(name: String, bytes: [UInt8])] {
        let made = generator.files(diagnostics: &diagnostics)
        guard !diagnostics.hasErrors else { return [] }
        if made.isEmpty { diagnostics.add(ModuleGenerator.nothingToGenerate(for: entry)) }
        let sources = ModuleGenerator.fileNames.map { name in
            (
                name: name.replacing(".swift", with: ".generated.swift"),
                bytes: made.first { $0.name == name }?.bytes ?? []
            )
        }
        // A sheet that calls the app's own functions gets an empty cache, which the app then passes over.
        let compiled = StyleCompiler.compile(paths: generator.stylePaths, options: StyleOptions())
        let inputs = StyleCache.Inputs(paths: generator.stylePaths, options: StyleOptions())
        return sources + [("Styles.stylecache", StyleCache.bytes(of: compiled, from: inputs) ?? [])]
    }
}
