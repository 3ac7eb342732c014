import BrickStories

/// What `brickbook.json` says. Paths are joined to the root, and each of them exists.
package struct ProjectSettings: Sendable {
    package static var fileName: String { "brickbook.json" }

    package let root: String
    package var name: String
    /// Each of these three is nil where the whole project is searched.
    var stories: [String]?
    var bricks: [String]?
    package var assets: [String]?
    package var strings: [String] = []
    package var styles: [String] = []
    package var fonts: [String] = []
    /// Storyboards and nibs, or their folders.
    package var interfaces: [String] = []
    /// In the order in which a story looks in them, after its own.
    package var bundles: [BundleSettings] = []
    /// Markdown files, or folders of them, for the docs site.
    package var pages: [String] = []
    /// The folders that stand in for the network's images.
    package var fixtures: [String] = []
    /// SVG files that are named after the SF Symbols that they stand in for, or their folders.
    package var symbols: [String] = []
    /// The classes, actions and hosts that the app allows a server's bricks.
    package var client: ClientManifest = ClientManifest()
    package var generate: [GenerateSettings] = []
    package var sourceLanguage: String = "en"
    /// That of variants which name none.
    package var look: SystemLook = .ios18
    package var snapshots: String
    /// Where tests on the simulator keep theirs.
    package var simulatorSnapshots: String { FilePaths.join(root, "SimulatorSnapshots") }
    package var variants: VariantMatrix = .standard
    package var tolerance: SnapshotTolerance = .none
    package var textSnapshots: [TextSnapshot] = []
    /// A project has at most one of these two.
    package var catalog: SwiftCatalog?
    package var sources: [SourceSettings] = []
    /// Lowest first.
    package var layers: [LayerSettings] = []

    /// The defaults.
    init(root: String) {
        self.root = root
        name = FilePaths.name(of: FilePaths.canonical(root))
        snapshots = FilePaths.join(root, "Snapshots")
    }

    /// Nil if the file has an error: a command that went on could write to the wrong folder.
    package init?(readingIn root: String, reader: ValueReader = ValueReader(), diagnostics: inout Diagnostics) {
        self.init(root: root)
        if let json = InputFile.json(at: FilePaths.join(root, Self.fileName), diagnostics: &reader.diagnostics) {
            _ = reader.file(json, Self.fileName, of: .project) { read(&$0, reader: reader) }
        }
        diagnostics.add(reader.diagnostics)
        if reader.diagnostics.hasErrors { return nil }
    }

    /// Where commands leave files that are not for version control.
    package var workFolder: String { FilePaths.join(root, ".brickbook") }

    /// Whether some kind of file is looked for in the whole project.
    var isSearched: Bool { stories == nil || bricks == nil || assets == nil }

    /// The paths that are listed for stories and for what they show.
    var inputPaths: [String] {
        let listed = [stories, bricks, styles, fixtures, symbols].flatMap { $0 ?? [] }
        return listed + ([ownBundle] + bundles).flatMap(\.paths) + sources.map(\.folder)
    }

    package var hasSwift: Bool { catalog != nil || !sources.isEmpty }

    /// Adds bundles that the file doesn't list. Their paths are relative to `folder`.
    package mutating func addBundles(_ json: JSON, in folder: String) {
        let paths = PathReader(root: folder, reader: ValueReader())
        let found = BundleSettings.list(json, paths: paths, sourceLanguage: sourceLanguage)
        bundles += found.filter { new in !bundles.contains { $0.name == new.name } }
        assets = assets ?? []
    }

    private mutating func read(_ fields: inout FieldReader, reader: ValueReader) {
        let paths = PathReader(root: root, reader: reader)
        name = fields.value("name") ?? name
        sourceLanguage = fields.value("sourceLanguage") ?? sourceLanguage
        look = fields.value("look") ?? look
        stories = fields.json("stories").map(paths.existingPaths)
        bricks = fields.json("bricks").map(paths.existingPaths)
        assets = fields.json("assets").map(paths.existingPaths)
        styles = fields.json("styles").map(paths.existingPaths) ?? []
        strings = fields.json("strings").map(paths.existingPaths) ?? []
        fonts = fields.json("fonts").map(paths.existingPaths) ?? []
        interfaces = fields.json("interfaces").map(paths.existingPaths) ?? []
        if let listed = fields.json("bundles") {
            bundles = BundleSettings.list(listed, paths: paths, sourceLanguage: sourceLanguage)
            // A search of the whole project would throw the bundles' assets together again.
            assets = assets ?? []
        }
        pages = fields.json("pages").map(paths.existingPaths) ?? []
        fixtures = fields.json("fixtures").map(paths.existingPaths) ?? []
        symbols = fields.json("symbols").map(paths.existingPaths) ?? []
        client = fields.json("client").flatMap { ClientManifest(settings: $0, reader: reader) } ?? client
        snapshots = fields.json("snapshots").flatMap(paths.path) ?? snapshots
        variants = fields.json("variants").flatMap { VariantMatrix(json: $0, reader: reader) } ?? variants
        tolerance = fields.json("tolerance").flatMap { SnapshotTolerance(json: $0, reader: reader) } ?? tolerance
        textSnapshots = fields.value("textSnapshots") ?? []
        catalog = fields.json("swift").flatMap { json in SwiftCatalog(json: json, root: root, reader: reader) }
        sources = fields.json("sources").map { SourceSettings.list($0, paths: paths) } ?? []
        if let catalog, !sources.isEmpty {
            reader.diagnostics.error(
                "a project has either \"sources\" or a catalog", at: catalog.position,
                hint: "\"sources\" needs no catalog, so this key can go")
        }
        let entries = fields.json("generate")?.oneOrMany ?? []
        generate = entries.compactMap { entry in
            reader.object(entry, "an entry of \"generate\"") { fields in
                GenerateSettings(fields: &fields, paths: paths, at: entry.position)
            }
        }
        for name in generate.flatMap({ $0.bundles ?? [] }) {
            _ = reader.diagnostics.attempt { () throws(Diagnostic) in try bundle(named: name.text, at: name.position) }
        }
        layers = fields.json("layers").map { LayerSettings.list($0, paths: paths) } ?? []
    }
}
