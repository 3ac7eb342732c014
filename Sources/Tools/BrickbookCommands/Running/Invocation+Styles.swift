import BrickProject
import BrickStories

extension Invocation {
    /// The catalog's options, with the themes of `--theme` if there are any.
    var styleOptions: StyleOptions {
        var options = additions?.styleOptions ?? StyleOptions()
        if arguments.has(.theme) { options.themes = arguments.all(.theme) }
        return options
    }

    /// If the sheets call a function that only the project's catalog can have, that takes over the run.
    func compileStyles(_ paths: [String], options: StyleOptions? = nil) throws(Diagnostic) -> StyleCompiler.Result {
        let compiled = StyleCompiler.compile(paths: paths, options: options ?? styleOptions)
        if compiled.lacksFunction,
            let project = try paths.first.flatMap({ path throws(Diagnostic) in try project(forFile: path) })
        {
            try requireCatalog(of: project)
        }
        findings.diagnostics.add(compiled.diagnostics)
        return compiled
    }

    /// The project's styles, which Swift stories then read too. Nil after an error.
    func publishStyles(of project: Project) throws(Diagnostic) -> StyleSheet? {
        guard !project.settings.styles.isEmpty else {
            if arguments.has(.theme) { throw .error("--theme needs a project with \"styles\"") }
            return Styler.shared.sheet
        }
        guard let sheet = try compileStyles(project.settings.styles).sheet else { return nil }
        Styler.shared.publish(sheet)
        return sheet
    }
}
