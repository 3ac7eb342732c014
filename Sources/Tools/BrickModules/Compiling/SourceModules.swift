import BrickProject
import BrickToolFoundation

/// The modules that the entries of `sources` stand for, with the pure Swift that they import and that lies on this disk.
package struct SourceModules {
    /// Each comes after those that it imports.
    package private(set) var all: [CompiledModule] = []
    /// How to get each module that the project depends on and that hasn't been fetched.
    package private(set) var remedies: [String: String] = [:]

    /// `takenNames` are the kit's modules and the toolchain's.
    package init(of settings: ProjectSettings, kit: Set<String>, takenNames: Set<String>, supply: any PackageSupply)
        throws(Diagnostic)
    {
        var planner = PackagePlanner(supply: supply, conditions: .sources, kit: kit, root: settings.root)
        var undeclared: [CompiledModule] = []
        var seen: Set<String> = []
        var xcodeProjects: [XcodeProject] = []
        for source in settings.sources where seen.insert(FilePaths.canonical(source.path)).inserted {
            let path = FilePaths.canonical(source.path)
            switch source.kind {
            case .folder:
                undeclared.append(try CompiledModule(folder: path, at: source.position, takenNames: takenNames))
            case .package:
                do { try planner.addTargets(ofPackageIn: FilePaths.canonical(source.folder)) } catch {
                    throw error.diagnostic
                }
            case .xcodeProject:
                let project = try XcodeProject(at: path, root: ProjectRoot(settings.root))
                xcodeProjects.append(project)
                undeclared += project.compiledModules()
                // What imports a package that can't be read is left out, as for any other module that isn't there.
                for manifest in project.manifest().references where FilePaths.name(of: manifest) == "Package.swift" {
                    try? planner.addTargets(ofPackageIn: FilePaths.canonical(FilePaths.folder(of: manifest)))
                }
            }
        }

        let vendored = VendoredSources(beside: [settings.root] + xcodeProjects.map(\.folder))
        var imports: [String: Set<String>] = [:]
        var sought = takenNames
        // A lone module with nothing to find needn't be read, which keeps a run without changes quick.
        while undeclared.count + planner.modules.count > 1 || !vendored.isEmpty || !xcodeProjects.isEmpty {
            let modules = undeclared + planner.modules
            for module in modules where imports[module.name] == nil { imports[module.name] = module.importedNames }
            let wanted = Set(imports.values.joined()).subtracting(modules.map(\.name)).subtracting(sought)
            guard !wanted.isEmpty else { break }
            sought.formUnion(wanted)
            for name in wanted.sorted() {
                if let pod = vendored.pod(named: name) {
                    undeclared.append(pod)
                } else if let package = vendored.package(offering: name) {
                    try? planner.addDependency(name, ofPackageIn: package)
                } else {
                    remedies[name] = planner.remedies[name] ?? vendored.remedy(for: name, in: xcodeProjects)
                }
            }
        }
        remedies.merge(planner.remedies) { first, _ in first }
        all = try Self.linked(undeclared: undeclared, declared: planner.modules, imports: imports).inBuildOrder()
    }

    /// A package's target gets what its manifest says, and the folders that stand in for what it can't have.
    private static func linked(undeclared: [CompiledModule], declared: [CompiledModule], imports: [String: Set<String>])
        -> [CompiledModule]
    {
        func adding(_ offered: [CompiledModule], to module: CompiledModule) -> CompiledModule {
            var module = module
            let names = offered.map(\.name).filter { $0 != module.name && imports[module.name]?.contains($0) == true }
            module.dependencies += names.sorted()
            return module
        }
        let standIns = undeclared.filter { $0.role == .folder }
        let kept = declared.filter { module in !standIns.contains { $0.name == module.name } || module.mayHoldStories }
        return kept.map { adding(standIns, to: $0) } + undeclared.map { adding(undeclared + kept, to: $0) }
    }

    /// The Swift files of a folder, as they are compiled.
    package static func files(inFolder folder: String) -> [String] {
        FolderContents(of: FilePaths.canonical(folder)).sources.filter(isCompiled).sorted()
    }

    /// An app's `main.swift` never runs here, and its globals would be read before they are set.
    static func isCompiled(_ path: String) -> Bool {
        path.fileExtension == "swift" && FilePaths.name(of: path) != "main.swift"
    }
}

extension CompiledModule {
    init(folder: String, at position: SourcePosition, takenNames: Set<String>) throws(Diagnostic) {
        if let problem = FolderContents(of: folder).problems.first { throw problem }
        let name = FilePaths.name(of: folder).asModuleName
        self.init(
            name: takenNames.contains(name) || name.isEmpty ? name + "Sources" : name, position: position,
            folder: folder,
            files: SourceModules.files(inFolder: folder))
        guard !files.isEmpty else { throw .error("this folder has no Swift files", at: position) }
        role = .folder
        generateTarget = FilePaths.name(of: folder)
        resources = [Resource(path: folder, rule: .process)]
        // Xcode turns regular expression literals on in this mode too.
        flags = ["-swift-version", "5", "-enable-bare-slash-regex", "-D", "DEBUG", "-package-name", "project"]
    }

    fileprivate var importedNames: Set<String> {
        Set(files.mapInParallel { (try? SourceSummary(at: $0))?.imports.map(\.name) ?? [] }.joined())
    }
}
