import BrickPlayer
import BrickProject
import BrickSnapshots
import BrickStories
import BrickToolFoundation
import Foundation

/// The tokens that a page has changed. They are laid over the project's sheet for that page alone, and no file changes.
@MainActor struct TokenEdits {
    private struct Compiled {
        let tokens: JSON
        let themes: [String]
        let revision: Int
        let sheet: StyleSheet
    }

    let json: JSON

    private static let listedTokens: Int = 5000
    /// The last edits that were compiled, since every touch of a page asks again.
    private static var last: Compiled?

    init(_ request: ViewRequest, in workspace: Workspace) async throws(Diagnostic) {
        let setup = request.setup
        let language = workspace.project.settings.sourceLanguage
        let before = try workspace.preparer.context(for: setup.variant, language: language)
        let after = try Self.preparer(for: setup, on: workspace.stage).context(for: setup.variant, language: language)
        let sheet = after.styles.resolved(for: after.traits)
        let tokens = sheet.paths.prefix(Self.listedTokens).compactMap { path -> JSON? in
            guard let value = sheet[path], value.members == nil || sheet.keys(inGroup: path) == nil else { return nil }
            return ["path": JSON(path), "value": value.json(for: after.traits)]
        }
        let edits = setup.tokens.members ?? []
        var reached: [StoryCatalog.Entry] = []
        for entry in edits.isEmpty ? [] : Array(workspace.entries.values) {
            let isReached =
                workspace.preparer.address(of: entry.story) == nil
                ? Self.differs(entry.story, in: after, from: before, workspace)
                : await Self.differsInWorker(entry, with: setup, workspace)
            if isReached { reached.append(entry) }
        }
        let patch = StylePatch(
            edits, files: workspace.styleFiles, root: workspace.project.settings.root, traits: after.traits)
        json = [
            "tokens": JSON(tokens), "reached": JSON(reached.map(\.id).sorted().map { JSON($0) }),
            "patch": JSON(patch.text),
        ]
    }

    /// The stage's preparer, with the page's tokens in its sheet.
    static func preparer(for setup: ViewRequest.Setup, on stage: Stage) throws(Diagnostic) -> StoryPreparer {
        var preparer = stage.preparer
        guard let edits = setup.tokens.members, !edits.isEmpty else { return preparer }
        if last?.tokens != setup.tokens || last?.themes != setup.variant.themes || last?.revision != stage.revision {
            let known = try preparer.context(for: setup.variant, language: "en").styles
            if let odd = edits.first(where: { known[$0.key] == nil || hasDirective($0.value) }) {
                throw .error("'\(odd.key)' can't be set to that")
            }
            let sheet = try compile(edits, themes: setup.variant.themes, on: stage)
            last = Compiled(
                tokens: setup.tokens, themes: setup.variant.themes, revision: stage.revision, sheet: sheet)
        }
        if let last { preparer.useForEveryTheme(last.sheet) }
        return preparer
    }

    /// From the sources, so that every token that refers to a changed one follows.
    private static func compile(_ edits: [JSON.Member], themes: [String], on stage: Stage) throws(Diagnostic)
        -> StyleSheet
    {
        func nested(_ edits: [(path: [String], value: JSON)]) -> JSON {
            if let whole = edits.last(where: \.path.isEmpty) { return whole.value }
            let groups = Dictionary(grouping: edits) { $0.path[0] }
            let members = groups.map { key, group in
                let inner = group.map { edit in (path: Array(edit.path.dropFirst()), value: edit.value) }
                return JSON.Member(key, nested(inner))
            }
            return JSON(members)
        }
        let scratch = try TemporaryFolder()
        defer { withExtendedLifetime(scratch) {} }
        let path = scratch.path + "/edits.json"
        try AtomicFile.write(
            Array(nested(edits.map { ($0.key.components(separatedBy: "."), $0.value) }).description.utf8), to: path)
        var options = stage.styleOptions
        if !themes.isEmpty { options.themes = stage.preparer.themeNames(for: themes) }
        let compiled = StyleCompiler.compile(paths: stage.settings.styles + [path], options: options)
        guard let sheet = compiled.sheet else {
            throw .error(
                compiled.diagnostics.all.first { $0.severity == .error }?.message ?? "the tokens don't compile")
        }
        return sheet
    }

    /// A key such as `@include` could read a file.
    private static func hasDirective(_ json: JSON) -> Bool {
        guard let members = json.members else { return json.array?.contains(where: hasDirective) ?? false }
        return members.contains { member in
            member.key.hasPrefix("@") || member.key.hasPrefix("$") || hasDirective(member.value)
        }
    }

    /// Draws the story with and without the page's tokens, each in a process of its own.
    private static func differsInWorker(
        _ entry: StoryCatalog.Entry, with page: ViewRequest.Setup, _ workspace: Workspace
    )
        async -> Bool
    {
        var setup = ViewRequest.Setup(
            story: entry.id, variant: page.variant, width: nil, arguments: [:], tokens: [:], source: nil)
        guard let before = try? await workspace.session(for: setup).picture(.drawing).layers else { return false }
        setup.tokens = page.tokens
        return (try? await workspace.session(for: setup).picture(.drawing).layers) != before
    }

    private static func differs(
        _ story: Story, in after: BrickContext, from before: BrickContext, _ workspace: Workspace
    )
        -> Bool
    {
        guard let reference = story.interface else {
            return looks(of: story, in: before, workspace) != looks(of: story, in: after, workspace)
        }
        // Only what a stories file fills in can name a token.
        guard reference.outlets != nil || reference.rows != nil else { return false }
        func layers(in context: BrickContext) -> LayerTree? {
            var unasked = Findings()
            let prepared = StoryPreparer.Prepared(subject: .interface(reference, Staging(), nil), context: context)
            return workspace.preparer.layOut(prepared, findings: &unasked)?.layers(.drawing)
        }
        return layers(in: before) != layers(in: after)
    }

    /// What a story resolves to, which is all that a token can change.
    private static func looks(of story: Story, in context: BrickContext, _ workspace: Workspace) -> [Brick] {
        context.styles.asCurrent {
            guard let content = try? story.content(for: context.traits) else { return [] }
            var context = context
            context.data = content.data
            let played =
                content.live?.make == nil
                ? nil
                : try? content.player(context: context, measurer: workspace.preparer.renderer).picture().layout.tree
            let tree = played ?? content.brick.resolved(in: context)
            return ([tree] + tree.sampleRows).map(\.brick)
        }
    }
}
