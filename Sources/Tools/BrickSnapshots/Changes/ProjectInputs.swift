import BrickProject
import BrickStories
import Foundation

/// The files that a project's pictures are made from, each with what it is read as. One file may be read as several.
package struct ProjectInputs {
    enum Role: Hashable {
        case stories, brick, styles, strings, fixture
        /// A XIB or a storyboard, or its strings table.
        case interface
        /// An image or a colour, by its name.
        case asset(String)
        /// The settings, a font, a symbol, a colour file or Swift, on which any picture may depend.
        case shared
    }

    struct File {
        /// As the project spells it, which may be through links.
        let path: String
        let role: Role
    }

    /// The style sheet under one choice of themes that a variant makes.
    struct Sheet {
        let options: StyleOptions
        let compiled: StyleCompiler.Result
    }

    let settings: ProjectSettings
    let context: BrickContext
    let interfaces: InterfaceLibrary
    private(set) var files: [File] = []
    private(set) var sheets: [Sheet] = []

    @MainActor package init(of project: Project, catalog: StoryCatalog, run: StoryRun, styleOptions: StyleOptions) {
        settings = project.settings
        context = run.preparer.context(for: Traits())
        interfaces = run.preparer.interfaces
        // Loading the project has reported these already.
        var known = Diagnostics()
        let variants = catalog.entries.flatMap { $0.story.variants(inProjectWith: run.variants, diagnostics: &known) }
        let themeChoices = Set(variants.map(\.themes)).subtracting([[]]).map(run.preparer.themeNames(for:))
        for themes in [styleOptions.themes] + themeChoices where !settings.styles.isEmpty {
            var options = styleOptions
            options.themes = themes
            let compiled = StyleCompiler.compile(paths: settings.styles, options: options)
            sheets.append(Sheet(options: options, compiled: compiled))
        }
        add(Set(sheets.flatMap(\.compiled.paths)), as: .styles)
        add([FilePaths.join(settings.root, ProjectSettings.fileName)], as: .shared)
        add(project.storyFiles(diagnostics: &known), as: .stories)
        add(project.brickFiles(diagnostics: &known), as: .brick)
        add(Set(context.strings.allTranslations.map(\.translation.position.ordering.path)), as: .strings)
        add(FilePaths.files(under: settings.fixtures, diagnostics: &known), as: .fixture)
        add(FilePaths.files(under: settings.symbols, diagnostics: &known), as: .shared)
        add(FilePaths.files(under: settings.allFonts, diagnostics: &known).filter(Self.isFont), as: .shared)
        add(settings.allFonts.filter(FilePaths.isFile), as: .shared)
        for asset in project.assets(diagnostics: &known).assets {
            let paths = Set([asset.position.ordering.path] + asset.files.map(\.path))
            add(paths, as: asset.isFlat ? .shared : .asset(asset.name))
        }
        let ofStories = catalog.entries.compactMap(\.story.interface).flatMap { reference in
            InterfaceInputs(of: reference, in: run.preparer.interfaces).paths
        }
        let listed = interfaces.index.entries.flatMap { entry in entry.source.documents + entry.source.tables }
        add(Set(ofStories + listed), as: .interface)
        let code = settings.catalog == nil ? [] : project.searchedFiles(diagnostics: &known)
        let ofSources = FilePaths.files(under: settings.sources.map(\.folder), diagnostics: &known)
        add((code + ofSources).filter { $0.hasSuffix(".swift") }, as: .shared)
    }

    /// A hash of the files' names and contents, which is the same in every checkout of one revision.
    package var fingerprint: UInt64 {
        let lines = Set(files.map(\.path)).map { path in
            let name = FilePaths.name(of: path).precomposedStringWithCanonicalMapping
            return name + " " + String(InputFile.checksum(at: path) ?? 0)
        }
        return lines.sorted().joined(separator: "\n").stableHash
    }

    private mutating func add(_ paths: some Sequence<String>, as role: Role) {
        files += paths.sorted().map { File(path: $0, role: role) }
    }

    private static func isFont(_ path: String) -> Bool {
        [".ttf", ".otf", ".ttc", ".otc"].contains(where: path.lowercased().hasSuffix)
    }
}

extension StringLibrary {
    /// Every text, with the table and the language that it is in.
    var allTranslations: [(table: String, language: String, translation: Translation)] {
        tables.flatMap { table in
            table.languages.flatMap { language in
                table.translations(in: language).all.map { (table.name, language, $0) }
            }
        }
    }
}
