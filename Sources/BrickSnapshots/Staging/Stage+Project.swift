import BrickProject
import BrickRender
import BrickStories

extension Stage {
    /// A stage with a project's fonts, images, strings and named bricks. `styles` is its sheet under `styleOptions`.
    package init(
        _ project: Project, styles: StyleSheet, styleOptions: StyleOptions, registry: BrickRegistry,
        client: ClientManifest? = nil,
        diagnostics: inout Diagnostics
    ) throws(Diagnostic) {
        let (settings, images) = (project.settings, project.assets(diagnostics: &diagnostics))
        var context = BrickContext(
            styles: styles, strings: project.strings(diagnostics: &diagnostics), colors: images.colors,
            registry: registry)
        (context.bricks, context.client) = (project.namedBricks(), client)
        let renderer = try BrickRenderer(
            fonts: settings.fonts, images: images,
            fixtures: ImageFixtures(folders: settings.fixtures, root: settings.root),
            diagnostics: &diagnostics)
        self.init(renderer: renderer, context: context)
        let sheets: Locked<[[String]: Result<StyleSheet, Diagnostic>]> = Locked([:])
        themedSheet = { themes in
            if let known = sheets.withLock({ $0[themes] }) { return known }
            var options = styleOptions
            // A variant's name can't tell a hyphen from an underscore.
            options.themes = themes.map { theme in
                styles.themes.first { $0.replacing("_", with: "-") == theme } ?? theme
            }
            let compiled = StyleCompiler.compile(paths: settings.styles, options: options)
            let fault =
                compiled.diagnostics.all.first { $0.severity == .error }
                ?? .error("the theme '\(themes[0])' needs a project with \"styles\"")
            let result =
                compiled.sheet.flatMap { settings.styles.isEmpty ? nil : .success($0) } ?? Result.failure(fault)
            sheets.withLock { $0[themes] = result }
            return result
        }
    }

    /// A story under one variant; nil if it is simulator-only. `adjust` changes what it shows, as flags do.
    @MainActor
    package func prepare(
        _ story: Story, in variant: StoryVariant, language: String, scale: Double = 3,
        adjust: (inout Story.Content) -> Void = { _ in }
    ) throws(Diagnostic) -> Prepared? {
        var context = context(for: variant.traits(language: language, scale: scale))
        let shared = Styler.shared.sheet
        if !variant.themes.isEmpty {
            context.styles = try themedSheet(variant.themes).mapError { $0.placed(at: story.position) }.get()
            // Generated styles read the shared sheet.
            Styler.shared.publish(context.styles)
        }
        defer { if !variant.themes.isEmpty { Styler.shared.publish(shared) } }
        guard var content = try story.content(for: context.traits)?.placed(on: variant.device) else { return nil }
        adjust(&content)
        return Prepared(
            content: content, context: context, played: try content.played(context: context, measurer: renderer))
    }
}
