import BrickResources
import BrickStories

/// A project's settings and the files that they lead to.
///
/// Every command starts here. `ProjectSettings` is `brickbook.json` as it was read, and a project answers with what the
/// settings point at: stories, named bricks, strings and assets. Where a key is absent, it searches the project's folder.
/// Nothing is loaded until it is asked for, and a file's faults go to the caller's `Diagnostics` while the other files load.
package struct Project: Sendable {
    package let settings: ProjectSettings
    /// The files of the whole project, for the keys that name no paths.
    private(set) var allFiles: [String] = []

    /// Other tools' output, which may be huge and holds nothing of the project's.
    package static let foreignFolders: Set<String> = ["node_modules", "Pods", "Carthage", "DerivedData"]
    /// The folder beside a test that holds its snapshots.
    package static let testSnapshotsName: String = "__Snapshots__"

    /// The nearest folder at or above `folder` that has a `brickbook.json`.
    package static func root(above folder: String) -> String? {
        var spelt = folder
        var absolute = FilePaths.canonical(folder)
        while !FilePaths.exists(FilePaths.join(absolute, ProjectSettings.fileName)) {
            guard absolute != "/" else { return nil }
            absolute = FilePaths.folder(of: absolute)
            // The shortest spelling that still means this folder, since messages show it.
            let shorter = FilePaths.folder(of: spelt)
            spelt = FilePaths.canonical(shorter) == absolute ? shorter : FilePaths.join(spelt, "..")
        }
        return spelt
    }

    /// Nil after an error in the settings.
    package init?(root: String, diagnostics: inout Diagnostics) {
        guard let settings = ProjectSettings(readingIn: root, diagnostics: &diagnostics) else { return nil }
        self.init(settings, diagnostics: &diagnostics)
    }

    package init(_ settings: ProjectSettings, diagnostics: inout Diagnostics) {
        self.settings = settings
        allFiles = settings.isSearched ? searchedFiles(diagnostics: &diagnostics) : []
    }

    /// Stands in for a project around a file that has none: its images are those beside the file.
    package init(besideFile path: String) {
        settings = ProjectSettings(root: InterfaceSource.home(of: path))
        var unrelated = Diagnostics()
        allFiles = FilePaths.files(under: [settings.root], diagnostics: &unrelated) { $0.contains(".xcassets") }
    }

    /// The files that stories depend on: those below the root, and those elsewhere that the settings name.
    package static func watchedFiles(of settings: ProjectSettings) -> [String] {
        var faults = Diagnostics()
        let outside = FilePaths.files(
            under: settings.inputPaths.filter { !FilePaths.isInside($0, settings.root) }, diagnostics: &faults)
        let kinds = AssetFile.extensions.union([
            "json", "swift", "pbxproj", "xcconfig", "strings", "stringsdict", "xcstrings", "ttf", "otf", "ttc",
        ]).union(InterfaceSource.extensions)
        return (Project(settings: settings).searchedFiles(diagnostics: &faults) + outside).filter { path in
            path.split(separator: ".").last.map { kinds.contains($0.lowercased()) } == true
        }
    }

    init(settings: ProjectSettings) {
        self.settings = settings
    }

    /// Every file below the root that is the project's own.
    package func searchedFiles(diagnostics: inout Diagnostics) -> [String] { search(diagnostics: &diagnostics).files }

    /// The links that lead nowhere, in all the places where stories and what they show are looked for.
    package func brokenLinks() -> [String] {
        var unrelated = Diagnostics()
        let listed = FileSearch(under: settings.inputPaths + settings.pages, diagnostics: &unrelated).brokenLinks
        return listed + (settings.isSearched ? search(diagnostics: &unrelated).brokenLinks : [])
    }

    private func search(diagnostics: inout Diagnostics) -> FileSearch {
        let pictures = snapshotFolders.union((settings.fixtures + settings.symbols).map(FilePaths.canonical))
        return FileSearch(under: [settings.root], diagnostics: &diagnostics) { folder in
            let name = FilePaths.name(of: folder)
            return !Self.foreignFolders.contains(name) && name != Self.testSnapshotsName
                && !pictures.contains(FilePaths.canonical(folder))
                && !FilePaths.exists(FilePaths.join(folder, ProjectSettings.fileName))
        }
    }

    var snapshotFolders: Set<String> {
        Set([settings.snapshots, settings.simulatorSnapshots].map(FilePaths.canonical))
    }

    package func brickFiles(diagnostics: inout Diagnostics) -> [String] {
        files(settings.bricks, suffix: SourceDocument.brickSuffix, diagnostics: &diagnostics)
    }

    /// The documents for a server, wherever in the project they are.
    package func screenFiles(diagnostics: inout Diagnostics) -> [String] {
        (allFiles.isEmpty ? searchedFiles(diagnostics: &diagnostics) : allFiles).filter {
            $0.hasSuffix(SourceDocument.screenSuffix)
        }
    }

    package func namedBricks() -> NamedBricks {
        var unrelated = Diagnostics()
        return NamedBricks(paths: brickFiles(diagnostics: &unrelated))
    }

    package func storyFiles(diagnostics: inout Diagnostics) -> [String] {
        files(settings.stories, suffix: SourceDocument.storiesSuffix, diagnostics: &diagnostics)
    }

    /// Whether a stories file would be the project's if it lay at `path`.
    package func wouldFind(storiesFile path: String) -> Bool {
        guard settings.stories == nil else {
            return settings.stories?.contains { listed in FilePaths.isInside(path, listed) } == true
        }
        let nearest = Self.root(above: FilePaths.folder(of: path))
        return nearest.map(FilePaths.canonical) == FilePaths.canonical(settings.root)
    }

    /// The components of every stories file.
    package func components(diagnostics: inout Diagnostics) -> [ComponentStories] {
        storyFiles(diagnostics: &diagnostics).compactMap { path in
            ComponentStories(file: path, diagnostics: &diagnostics)
        }
    }

    /// A file that is listed by name counts whatever it is called.
    private func files(_ paths: [String]?, suffix: String, diagnostics: inout Diagnostics) -> [String] {
        let found = paths.map { paths in FilePaths.files(under: paths, diagnostics: &diagnostics) } ?? allFiles
        return found.filter { path in path.hasSuffix(suffix) || paths?.contains(path) == true }
    }
}
