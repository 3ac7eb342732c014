import BrickFoundation
import BrickModules
import BrickProject
import BrickToolFoundation

/// One making of a `StoryLibrary` from modules that are in the order of their imports.
///
/// The library's name is the fingerprint of all that it is made from, so a run never gets another's. If a file of that name
/// is there and whole, nothing else is looked at.
struct LibraryBuild {
    let project: Project
    let kit: Kit
    let toolchain: Toolchain
    let folder: BuildFolder
    let progress: BuildProgress
    /// That of the setting that asks for Swift.
    let position: SourcePosition
    /// Whether modules are built that no story needs.
    var includesAll: Bool = false
    /// How to get each module that hasn't been fetched.
    var remedies: [String: String] = [:]

    private static let recordName: String = "library"
    private static let libraryPrefix: String = "stories-"

    /// Nil after an error, and if no module may have stories.
    func library(of modules: [CompiledModule], diagnostics: inout Diagnostics) throws(Diagnostic) -> StoryLibrary? {
        var inputs = modules.compactMap {
            ModuleInputs($0, project: project, folder: folder, diagnostics: &diagnostics)
        }
        guard inputs.count == modules.count else { return nil }
        if !isCatalog { inputs = inputs.wanted(includesAll: includesAll) }
        guard !inputs.isEmpty else { return nil }
        let identity = String([kit.identity, toolchain.identity].fingerprint)
        let roles = modules.map { "\($0.name) \($0.role) \($0.mayHoldStories)" } + [String(isCatalog)]
        let fingerprint = ([identity] + roles + inputs.map { String($0.fingerprint) }).fingerprint
        let path = "\(folder.path)/\(Self.libraryPrefix)\(String(fingerprint, radix: 16)).so"

        let last = folder.record(Self.recordName)
        if let last, last["library"]?["path"]?.string == path, last["checksum"]?.string == Self.checksum(at: path) {
            for warning in [Diagnostic](transferred: last["warnings"]) { diagnostics.add(warning) }
            return StoryLibrary(json: last["library"])
        }
        let versions = Self.versions(of: inputs)
        progress.start(Self.subject(versions, since: last?["files"]?.object ?? [:]))
        var problems = Diagnostics()
        defer { diagnostics.add(problems) }
        guard let library = build(inputs, among: modules, to: path, identity: identity, diagnostics: &problems) else {
            return nil
        }
        let record: JSON = [
            "library": library.json, "checksum": JSON(Self.checksum(at: path)), "warnings": problems.all.transferred,
            "files": JSON(members: versions.map { ($0.path, $0.checksum) }),
        ]
        try folder.write(record, as: Self.recordName)
        removeLeftovers(keeping: modules)
        return library
    }

    private var isCatalog: Bool { project.settings.catalog != nil }

    private func build(
        _ inputs: [ModuleInputs], among all: [CompiledModule], to path: String, identity: String,
        diagnostics: inout Diagnostics
    ) -> StoryLibrary? {
        let indexer = StoryIndexer(kit: kit, toolchain: toolchain, folder: folder, identity: identity)
        let root = project.settings.root
        let compiler = ModuleCompiler(
            kit: kit, toolchain: toolchain, folder: folder, identity: identity, root: root,
            flags: isCatalog ? [] : HeadlessModules.compilerFlags + ["-enable-testing"])
        do {
            guard !isCatalog else {
                return try catalog(
                    of: inputs, at: path, indexer: indexer, compiler: compiler, diagnostics: &diagnostics)
            }
            let known = Kit.importableNames.union(toolchain.moduleNames).union(HeadlessModules.aliases.keys).union(
                all.map(\.name))
            var build = SourcesBuild(
                inputs.withoutOtherTests(), compiler: compiler,
                adapter: SourceAdapter(indexer: indexer, knownModules: known),
                remedies: remedies, root: root)
            return try build.library(at: path, neededAt: position, diagnostics: &diagnostics)
        } catch {
            diagnostics.add(error)
            return nil
        }
    }

    private func catalog(
        of inputs: [ModuleInputs], at path: String, indexer: StoryIndexer, compiler: ModuleCompiler,
        diagnostics: inout Diagnostics
    ) throws(Diagnostics) -> StoryLibrary? {
        var inputs = inputs
        var compiler = compiler
        do { try indexer.indexCatalog(&inputs, diagnostics: &diagnostics) } catch { throw Diagnostics(error) }
        guard !diagnostics.hasErrors else { return nil }
        let imported = Set(inputs.flatMap(\.module.dependencies))
        for (index, module) in inputs.enumerated() {
            let failure = try compiler.compile(
                module, isImported: imported.contains(module.module.name), isCatalog: index == inputs.count - 1)
            if let failure { throw failure.errors }
        }
        try compiler.link(to: path, neededAt: position)
        return StoryLibrary(path: path, contents: .catalog)
    }

    /// The new library is in use by now, and so is any that another run draws with.
    private func removeLeftovers(keeping modules: [CompiledModule]) {
        let kept = Set(modules.map(\.name))
        folder.remove { name in
            if name.hasPrefix(Self.libraryPrefix) { return name.hasSuffix(".so") }
            guard let match = name.wholeMatch(of: /module-(.+?)(?:-[0-9a-f]{8}|\.record)/) else { return false }
            return !kept.contains(String(match.1))
        }
    }

    private static func checksum(at path: String) -> String {
        (try? InputFile.bytes(at: path, limit: .max - 1)).map { String($0.checksum) } ?? "none"
    }

    private typealias Version = (path: String, checksum: JSON, isGenerated: Bool)

    /// Generated files are known by their module and their name.
    private static func versions(of inputs: [ModuleInputs]) -> [Version] {
        inputs.flatMap { module in
            module.files.map { file in
                let path = module.module.name + "/" + file.source.path
                return (path, JSON(String(file.source.bytes.checksum)), file.isGenerated)
            }
        }
    }

    /// The files that have changed, or all of them if something else has. Generated ones count only where no other does.
    private static func subject(_ versions: [Version], since earlier: [String: JSON]) -> String {
        let changed = versions.filter { earlier[$0.path] != $0.checksum }
        let built = changed.isEmpty ? versions : changed
        let own = built.filter { !$0.isGenerated }
        let shown = own.isEmpty ? built : own
        let first = FilePaths.name(of: shown.first?.path ?? "")
        return shown.count > 1 ? "\(first) and \(shown.count - 1) more" : first
    }
}
