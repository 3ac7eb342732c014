import BrickProject
import BrickToolFoundation

/// The modules that the entries of `sources` stand for.
package enum SourceModules {
    /// Each comes after those that it imports. `takenNames` are the kit's modules and the toolchain's.
    package static func all(
        of settings: ProjectSettings, kit: Set<String>, takenNames: Set<String>, supply: any PackageSupply
    ) throws(Diagnostic) -> [CompiledModule] {
        var planner = PackagePlanner(supply: supply, conditions: .sources, kit: kit, root: settings.root)
        var undeclared: [CompiledModule] = []
        var seen: Set<String> = []
        for source in settings.sources where seen.insert(FilePaths.canonical(source.path)).inserted {
            let path = FilePaths.canonical(source.path)
            var packages: [String] = []
            switch source.kind {
            case .folder:
                undeclared.append(try module(ofFolder: path, as: source, takenNames: takenNames))
            case .package:
                packages = [FilePaths.canonical(source.folder)]
            case .xcodeProject:
                let project = try XcodeProject(at: path, root: ProjectRoot(settings.root))
                undeclared += project.compiledModules()
                let manifests = project.manifest().references.filter { FilePaths.name(of: $0) == "Package.swift" }
                packages = manifests.map { FilePaths.canonical(FilePaths.folder(of: $0)) }
            }
            do {
                for folder in packages { try planner.addLibraries(ofPackageIn: folder) }
            } catch {
                throw error.diagnostic
            }
        }
        let names = Set((undeclared + planner.modules).map(\.name))
        for index in undeclared.indices where names.count > 1 {
            let imported = undeclared[index].files.flatMap { (try? SourceSummary(at: $0))?.imports ?? [] }.map(\.name)
            undeclared[index].dependencies = names.intersection(imported).subtracting([undeclared[index].name]).sorted()
        }
        return try (planner.modules + undeclared).inBuildOrder()
    }

    /// The Swift files of a folder, as they are compiled.
    package static func files(inFolder folder: String) -> [String] {
        FolderContents(of: FilePaths.canonical(folder)).sources.filter(isCompiled).sorted()
    }

    /// An app's `main.swift` never runs here, and its globals would be read before they are set.
    static func isCompiled(_ path: String) -> Bool {
        path.fileExtension == "swift" && FilePaths.name(of: path) != "main.swift"
    }

    private static func module(ofFolder folder: String, as source: SourceSettings, takenNames: Set<String>)
        throws(Diagnostic) -> CompiledModule
    {
        if let problem = FolderContents(of: folder).problems.first { throw problem }
        let name = FilePaths.name(of: folder).asModuleName
        var module = CompiledModule(
            name: takenNames.contains(name) || name.isEmpty ? name + "Sources" : name, position: source.position,
            folder: folder, files: files(inFolder: folder))
        guard !module.files.isEmpty else { throw .error("this folder has no Swift files", at: source.position) }
        module.generateTarget = FilePaths.name(of: folder)
        // Xcode turns regular expression literals on in this mode too.
        module.flags = ["-swift-version", "5", "-enable-bare-slash-regex", "-D", "DEBUG", "-package-name", "project"]
        return module
    }
}

extension XcodeProject {
    /// Its targets for iOS, in their Debug configuration.
    fileprivate func compiledModules() -> [CompiledModule] {
        list("targets", of: project).compactMap { id, object in
            guard object["isa"]?.string == "PBXNativeTarget", role(of: object).isKept else { return nil }
            // An .xcconfig file that is not checked in is no reason to stop.
            var ignored = Diagnostics()
            let target = target(object, id: id, diagnostics: &ignored)
            let files = Set(target.files.filter(SourceModules.isCompiled)).sorted()
            guard !files.isEmpty else { return nil }
            let all = configurations(of: object, diagnostics: &ignored)
            var module = CompiledModule(name: target.importName, position: target.position, files: files)
            module.generateTarget = target.name
            module.flags = (all.first { $0.configuration == "Debug" } ?? all.first)?.swiftFlags ?? []
            return module
        }
    }
}

extension BuildSettings {
    fileprivate var swiftFlags: [String] {
        let version = resolved("SWIFT_VERSION") ?? "5"
        let mode = ["6", "4.2", "4"].first(where: version.hasPrefix) ?? "5"
        var flags = ["-swift-version", mode, "-enable-bare-slash-regex"]
        flags += words("SWIFT_ACTIVE_COMPILATION_CONDITIONS").flatMap { ["-D", $0] }
        let others = words("OTHER_SWIFT_FLAGS")
        for (previous, word) in zip([""] + others, others) where previous != "-Xcc" {
            if previous == "-D" { flags += ["-D", word] }
            if word.hasPrefix("-D"), word != "-D" { flags.append(word) }
        }
        if resolved("SWIFT_DEFAULT_ACTOR_ISOLATION") == "MainActor" { flags += ["-default-isolation", "MainActor"] }
        return flags
    }
}
