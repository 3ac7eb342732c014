import BrickInterfaceFiles
import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories

/// Lays out stories and brick files in every variant, and checks strings and assets.
@MainActor
struct Checker {
    let invocation: Invocation
    private(set) var stories: [StoryCatalog.Entry] = []
    private(set) var brickCount: Int = 0
    private(set) var resourceFindings: [ResourceFinding] = []
    /// That of the project, if a whole one was checked.
    private(set) var root: String?

    /// These two are of the files that were checked last, which are all in one project.
    private var references: [InterfaceReference] = []
    private var preparer: StoryPreparer?

    init(invocation: Invocation) {
        self.invocation = invocation
    }

    mutating func checkProject() throws(Diagnostic) {
        guard let project = try invocation.project() else { return }
        let catalog = try invocation.catalog(of: project, ifEmpty: nil)
        for clash in project.namedBricks().clashes { invocation.findings.failures.add(clash) }
        let bricks = project.brickFiles(diagnostics: &invocation.findings.diagnostics)
        let listed = Set(bricks)
        let screens = project.screenFiles(diagnostics: &invocation.findings.diagnostics).filter { !listed.contains($0) }
        try check(files: bricks + screens, with: catalog.components, in: project)
        root = project.settings.root
        let library = invocation.interfaces(of: project)
        checkConnections(of: library.index.entries.map(\.source), in: project)
        resourceFindings = ResourceCheck(of: bundles(of: project), in: project).findings()
        // A skin that is broken would otherwise show only when someone switches to it.
        for theme in Styler.shared.sheet.themes where !project.settings.styles.isEmpty {
            var options = invocation.styleOptions
            options.themes = [theme]
            _ = try invocation.compileStyles(project.settings.styles, options: options)
        }
    }

    /// Checks the outlets and the resources that these files name, and those of the files that the stories show.
    private func checkConnections(of sources: [InterfaceSource], in project: Project) {
        let library = invocation.interfaces(of: project)
        let shown = references.compactMap { reference in try? library.source(of: reference) }
        let readings = library.readings(at: Set((sources + shown).flatMap(\.documents)).sorted())
        // A copy in a language that no variant has would otherwise never be read.
        for reading in readings { invocation.findings.diagnostics.add(reading.diagnostics) }
        let documents = readings.compactMap(\.document)
        var faults = OutletCheck(documents: documents, project: project).faults()
        if let preparer {
            let check = NamedResourceCheck(documents: documents, preparer: preparer)
            faults += check.faults(beyond: invocation.findings.interfaceFaults.all)
        }
        for fault in faults { invocation.findings.interfaceFaults.add(fault) }
    }

    /// Strings that an entry of `generate` lists for itself are a set of their own, whose keys may repeat another's.
    private func bundles(of project: Project) -> [BundleResources] {
        var all = project.resources(diagnostics: &invocation.findings.diagnostics)
        let ofEntries = project.settings.generate.compactMap(\.strings)
        guard !ofEntries.isEmpty else { return all }
        let sets = ([project.settings.strings] + ofEntries).map { paths in
            StringLibrary(
                paths: paths, sourceLanguage: project.settings.sourceLanguage,
                diagnostics: &invocation.findings.diagnostics)
        }
        all[0] = BundleResources(strings: sets[0], assets: all[0].assets)
        return all + sets.dropFirst().map { BundleResources(strings: $0, assets: AssetLibrary()) }
    }

    /// A folder stands for the bricks, stories and interfaces below it or else its strings and assets, and `brickbook.json` for its settings.
    mutating func check(paths: [String]) throws(Diagnostic) {
        var byFolder: [String: [String]] = [:]
        var resources: [String] = []
        var besideInterfaces: [String] = []
        for path in paths {
            guard FilePaths.name(of: path) != ProjectSettings.fileName else {
                _ = Project(root: FilePaths.folder(of: path), diagnostics: &invocation.findings.diagnostics)
                continue
            }
            if [".strings", ".stringsdict", ".xcstrings", ".lproj", ".xcassets"].contains(
                where: FilePaths.name(of: path).hasSuffix) || (FilePaths.isFolder(path) && brickFiles(in: path).isEmpty)
            {
                resources.append(path)
                continue
            }
            let files = FilePaths.isFolder(path) ? brickFiles(in: path) : [path]
            // An app's folder has strings and assets beside its interfaces.
            if FilePaths.isFolder(path), files.allSatisfy(InterfaceSource.isInterface) { besideInterfaces.append(path) }
            for file in files {
                byFolder[Project.root(above: FilePaths.folder(of: file)) ?? FilePaths.folder(of: file), default: []]
                    .append(file)
            }
        }
        try check(resources: resources + besideInterfaces, mayBeEmpty: !besideInterfaces.isEmpty)
        for (_, files) in byFolder.sortedByKey {
            guard let project = try invocation.project(forFile: files[0]) else { continue }
            var seen: Set<String> = []
            try check(files: files.filter { seen.insert(FilePaths.canonical($0)).inserted }, with: [], in: project)
            checkConnections(of: [], in: project)
        }
    }

    private func brickFiles(in folder: String) -> [String] {
        FilePaths.files(under: [folder], diagnostics: &invocation.findings.diagnostics).filter { path in
            let suffixes = [SourceDocument.brickSuffix, SourceDocument.storiesSuffix, SourceDocument.screenSuffix]
            return suffixes.contains(where: path.hasSuffix) || InterfaceSource.isInterface(path)
        }
    }

    private mutating func check(resources paths: [String], mayBeEmpty: Bool) throws(Diagnostic) {
        guard !paths.isEmpty, let project = try invocation.project(forFile: paths[0]) else { return }
        let strings = StringLibrary(
            paths: paths, sourceLanguage: project.settings.sourceLanguage, diagnostics: &invocation.findings.diagnostics
        )
        let assets = AssetLibrary(paths: paths, diagnostics: &invocation.findings.diagnostics)
        if strings.tables.isEmpty, assets.assets.isEmpty, !mayBeEmpty, !invocation.findings.diagnostics.hasErrors {
            invocation.findings.diagnostics.error(
                "there are no bricks, stories, strings or assets here", at: SourcePosition(path: paths[0]))
        }
        resourceFindings += ResourceCheck(of: [BundleResources(strings: strings, assets: assets)]).findings()
    }

    private func entries(ofInterfaces files: [String], in project: Project) -> [StoryCatalog.Entry] {
        let library = invocation.interfaces(of: project)
        return library.readings(at: files.map(library.index.spelling(of:))).flatMap { reading -> [StoryCatalog.Entry] in
            invocation.findings.diagnostics.add(reading.diagnostics)
            guard let document = reading.document else { return [] }
            return Story.all(in: document).map { story in StoryCatalog.Entry(component: document.name, story: story) }
        }
    }

    private mutating func check(files: [String], with components: [ComponentStories], in project: Project)
        throws(Diagnostic)
    {
        var components = components
        var bricks = [StoryCatalog.Entry]()
        var screens: [(entry: StoryCatalog.Entry, document: ScreenDocument)] = []
        for file in files where !InterfaceSource.isInterface(file) {
            switch SourceDocument(file: file, diagnostics: &invocation.findings.diagnostics) {
            case .stories(let component): components.append(component)
            case .brick(let brick): bricks.append(StoryCatalog.Entry(component: "", story: Story(file, showing: brick)))
            case .screen(let screen):
                screens.append((StoryCatalog.Entry(component: "", story: Story(file, showing: screen)), screen))
            case nil: break
            }
        }
        var entries = StoryCatalog(components, diagnostics: &invocation.findings.diagnostics).entries
        entries += self.entries(ofInterfaces: files.filter(InterfaceSource.isInterface), in: project)
        if (entries + bricks + screens.map(\.entry)).contains(where: \.story.usesRegistry) {
            try invocation.requireCatalog(of: project)
        }
        let run = try invocation.storyRun(for: project)
        references = entries.compactMap(\.story.interface)
        preparer = run?.preparer
        guard let run else { return }
        // A story has to be drawable. A brick file may be a part that gets its size from where it is placed.
        _ = run.map(entries + bricks, findings: &invocation.findings) { shot throws(Diagnostic) in
            if !shot.entry.component.isEmpty { _ = try BrickRenderer.pixelSize(of: shot.layers) }
        }
        for (entry, document) in screens {
            var own = run
            own.preparer.add(document, diagnostics: &invocation.findings.diagnostics)
            _ = own.map([entry], findings: &invocation.findings) { _ throws(Diagnostic) in }
        }
        stories += entries
        brickCount += bricks.count + screens.count
    }
}
