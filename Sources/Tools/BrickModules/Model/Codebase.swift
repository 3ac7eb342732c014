import BrickProject
import BrickToolFoundation

/// A project's modules, the targets that are built from them, and what those import and declare.
///
/// A module is a folder that a layer's pattern matches. Targets come from the `Package.swift` files and Xcode projects around
/// those folders, and a folder that none of them builds counts as a target of its own. Imports come from the source files.
/// Each `LintRule` is a function of this one value, and so is the `ModuleGraph` that is drawn. Modules and targets refer to
/// each other by their index here.
package struct Codebase: Sendable {
    let root: ProjectRoot
    let layers: [LayerSettings]
    let modules: [Module]
    private(set) var targets: [BuildTarget] = []
    /// The targets that each name in an import may mean.
    private(set) var importable: [String: [Int]] = [:]
    private(set) var aggregates: Set<Int> = []
    package private(set) var fileCount: Int = 0

    package var moduleCount: Int { modules.count }

    /// Nil after an error: findings from a part of the project would mislead.
    package init?(_ settings: ProjectSettings, diagnostics: inout Diagnostics) {
        root = ProjectRoot(settings.root)
        layers = settings.layers
        modules = Module.all(in: layers, root: root, diagnostics: &diagnostics)
        if modules.isEmpty {
            diagnostics.error(
                layers.isEmpty ? "there is nothing under \"layers\"" : "no layer has a module",
                at: layers.first?.position
                    ?? SourcePosition(path: FilePaths.join(settings.root, ProjectSettings.fileName)),
                hint: #"list them lowest first: "layers": [{"name": "Common", "modules": ["Modules/Common/*"]}]"#)
        }
        guard !diagnostics.hasErrors else { return nil }

        let folders = Set(modules.map(\.folder))
        let contents = modules.mapInParallel { FolderContents(of: $0.folder, skipping: folders) }
        for problem in contents.flatMap(\.problems) { diagnostics.add(problem) }
        let manifest = Manifest(loading: manifestPaths(contents), root: root)
        diagnostics.add(manifest.diagnostics)
        guard !diagnostics.hasErrors else { return nil }

        targets = manifest.targets
        let owners = FolderOwners(modules)
        for index in targets.indices { targets[index].module = module(of: targets[index], owners: owners) }
        addLooseFiles(contents, diagnostics: &diagnostics)
        readSources(owners: owners, diagnostics: &diagnostics)
        indexNames(diagnostics: &diagnostics)
        guard !diagnostics.hasErrors else { return nil }
        aggregates = Set(targets.indices.filter(isAggregate))
    }

    /// Those in a module, apart from its tests' fixtures, and those in each folder from a module up to the root.
    private func manifestPaths(_ contents: [FolderContents]) -> [String] {
        let above = modules.flatMap { module in
            FilePaths.ancestry(of: FilePaths.folder(of: module.folder)).prefix { $0.isAtOrBelow(root.path) }
        }
        let outer = Set(above + [root.path]).sorted().flatMap { folder in
            let names = (try? FilePaths.entries(of: folder)) ?? []
            return names.filter(FolderContents.isManifest).map { FilePaths.join(folder, $0) }
        }
        return outer + zip(modules, contents).flatMap { module, own in own.manifests.filter { !module.isInTests($0) } }
    }

    private func module(of target: BuildTarget, owners: FolderOwners) -> Int? {
        if let folder = target.folder { return owners.module(holding: folder) }
        let counts = Dictionary(target.files.compactMap(owners.module(holding:)).map { ($0, 1) }, uniquingKeysWith: +)
        let namesake = modules.firstIndex { module in module.name == target.name || module.name == target.importName }
        if let namesake, counts[namesake] != nil || target.files.isEmpty { return namesake }
        return counts.max { one, other in (one.value, one.key) < (other.value, other.key) }?.key
            ?? owners.module(holding: target.manifest)
    }

    /// Files of a module that no target names are still held to the layers.
    private mutating func addLooseFiles(_ contents: [FolderContents], diagnostics: inout Diagnostics) {
        let claimed = Set(targets.flatMap(\.files))
        let excluded = Set(targets.flatMap(\.excluded))
        let byModule = Dictionary(grouping: targets.indices.filter { targets[$0].kind != .tests }) {
            targets[$0].module
        }
        for (index, module) in modules.enumerated() {
            let skipped = excluded.filter { $0.isAtOrBelow(module.folder) }
            let loose = contents[index].sources.filter { path in
                !claimed.contains(path) && !skipped.contains(where: path.isAtOrBelow)
            }
            var tests = [String]()
            var files = [String]()
            for file in loose { if module.isInTests(file) { tests.append(file) } else { files.append(file) } }
            let built = byModule[index] ?? []
            if let main = built.first(where: { targets[$0].name == module.name }) ?? built.first,
                targets[main].origin == .xcode
            {
                // Xcode finds headers that no build phase lists, and a script may supply all of a target's sources.
                let takesAll = targets[main].files.isEmpty
                let split = files.partition { file in
                    takesAll || SourceSummary.headerExtensions.contains(file.fileExtension)
                }
                targets[main].files += files[split...]
                files.removeSubrange(split...)
            }
            if built.isEmpty,
                let spec = ["project.yml", "Project.swift"].map({ module.folder + "/" + $0 }).first(
                    where: FilePaths.isFile)
            {
                diagnostics.warning(
                    "this project is not generated, so '\(module.name)' is known only by its folder's name",
                    at: SourcePosition(path: root.shown(spec)), hint: "run XcodeGen or Tuist first")
            }
            for (kind, own) in [(built.isEmpty ? BuildTarget.Kind.staticLibrary : .tool, files), (.tests, tests)]
            where kind == .staticLibrary || !own.isEmpty {
                var target = BuildTarget(
                    name: module.name, importName: module.name.asModuleName, kind: kind, origin: .folder,
                    position: module.position, files: own, module: index)
                target.takeNames(fromModuleMaps: ["", "/include"].map { module.folder + $0 + "/module.modulemap" })
                targets.append(target)
            }
        }
    }

    /// Those of the modules, and of what they depend on, which may export more.
    private mutating func readSources(owners: FolderOwners, diagnostics: inout Diagnostics) {
        let needed = closure(of: targets.indices.filter { targets[$0].module != nil }) {
            targets[$0].dependencies.flatMap(\.targets)
        }.sorted()
        var seen: Set<String> = []
        let paths = needed.flatMap { targets[$0].files }.filter { seen.insert($0).inserted }
        let results = paths.mapInParallel { [root] path in
            (owners.module(holding: path), Result { () throws(Diagnostic) in try SourceSummary(at: root.shown(path)) })
        }
        let byPath = Dictionary(uniqueKeysWithValues: zip(paths, results))
        fileCount = paths.count
        for index in needed {
            let home = targets[index].module
            let aliases = targets[index].moduleAliases
            targets[index].sources = targets[index].files.compactMap { path in
                guard let (module, result) = byPath[path] else { return nil }
                let summary = diagnostics.attempt { () throws(Diagnostic) in try result.get().resolving(aliases) }
                return summary.map { summary in Source(path: path, module: module ?? home, summary: summary) }
            }
        }
    }

    private mutating func indexNames(diagnostics: inout Diagnostics) {
        let candidates = targets.indices.filter { index in
            targets[index].isLibrary || targets[index].kind == .executable
        }
        var byName: [String: [Int]] = [:]
        for index in candidates {
            for name in targets[index].importNames { byName[name, default: []].append(index) }
        }
        for (name, all) in byName {
            let libraries = all.filter { targets[$0].isLibrary }
            let meant = libraries.isEmpty ? all : libraries
            let homes = Set(meant.compactMap { targets[$0].module }).sorted().map { modules[$0] }
            if homes.count < 2 {
                importable[name] = meant
            } else if !libraries.isEmpty {
                diagnostics.error(
                    "'\(root.shown(homes[0].folder))' and '\(root.shown(homes[1].folder))' are both imported as '\(name)'",
                    at: homes[1].position, hint: "rename one, or narrow the pattern")
            }
        }
    }
}

/// Finds the innermost module around a path.
private struct FolderOwners: Sendable {
    private let byFolder: [Substring: Int]

    init(_ modules: [Module]) {
        byFolder = Dictionary(modules.enumerated().map { index, module in (module.folder[...], index) }) { first, _ in
            first
        }
    }

    func module(holding path: String) -> Int? {
        var rest = path[...]
        while byFolder[rest] == nil, let slash = rest.utf8.lastIndex(of: UInt8(ascii: "/")) {
            rest = Substring(rest.utf8[..<slash])
        }
        return byFolder[rest]
    }
}

extension Module {
    /// Whether a folder between the module's and this file has a name that ends in `Tests`.
    fileprivate func isInTests(_ path: String) -> Bool {
        let mark = "Tests/".utf8
        var matched = mark.startIndex
        for byte in path.utf8.dropFirst(folder.utf8.count) {
            if byte != mark[matched] { matched = mark.startIndex }
            if byte == mark[matched] { matched = mark.index(after: matched) }
            if matched == mark.endIndex { return true }
        }
        return false
    }
}
