import BrickCodegen
import BrickFoundation
import BrickModules
import BrickProject
import BrickToolFoundation

/// A module with the texts of its files as they are now. All later steps read these, so a file that is saved during a build
/// can't leave one that is half old and half new.
struct ModuleInputs {
    struct File {
        /// For generated code, only a name.
        let source: SourceFile
        let isGenerated: Bool
        /// Empty for a catalog's file.
        var adaptation: FileAdaptation = FileAdaptation()

        var isAdapted: Bool { !adaptation.edits.isEmpty || !adaptation.appendix.isEmpty }

        /// Unique within the module. The compiler refuses two files of one name, even from different folders.
        var copyName: String {
            let name = FilePaths.name(of: source.path)
            if isGenerated || name == "main.swift" { return name }
            let stem = name.dropLast(".swift".count).prefix(40).filter(\.isASCIILetterOrDigit)
            return "\(stem)-\(String(source.path.stableHash, radix: 16)).swift"
        }

        /// What is compiled. Its first line has errors, traps and `#filePath` name the team's own file.
        var copy: [UInt8] {
            guard !isGenerated else { return source.bytes }
            var bytes = adaptation.edits.applied(to: source.bytes)
            // Only a file's first line may be a shebang.
            if bytes.starts(with: "#!".utf8) { bytes.replaceSubrange(0..<2, with: "//".utf8) }
            let heading = "#sourceLocation(file: \(source.path.swiftLiteral), line: 1)\n"
            return Array(heading.utf8) + bytes
                + (adaptation.appendix.isEmpty ? [] : Array(("\n" + adaptation.appendix).utf8))
        }
    }

    let module: CompiledModule
    var files: [File]
    /// Nil for a catalog's module without resources.
    private(set) var bundlePath: String?

    /// Nil after an error.
    init?(_ module: CompiledModule, project: Project, folder: BuildFolder, diagnostics: inout Diagnostics) {
        self.module = module
        var faults = Diagnostics()
        defer { diagnostics.add(faults) }
        files = module.files.compactMap { path in
            faults.attempt { () throws(Diagnostic) in File(source: try InputFile.text(at: path), isGenerated: false) }
        }
        let generated = Self.generatedFiles(of: module, project: project, diagnostics: &faults)
        for file in generated where file.name.hasSuffix(".swift") && !file.bytes.isEmpty {
            add(generated: file.name, file.bytes)
        }
        if let resources = module.resources ?? (project.settings.catalog == nil ? [] : nil) {
            let bundle = ResourceBundle(
                of: module.name, resources, made: generated.filter { !$0.name.hasSuffix(".swift") })
            bundlePath = faults.attempt { () throws(Diagnostic) in try bundle.write(in: folder) }
            if module.hasBundleAccessor, let bundlePath {
                let accessor = faults.attempt { () throws(Diagnostic) in try bundle.accessor(for: bundlePath) }
                add(generated: "Resources.generated.swift", Array((accessor ?? "").utf8))
            }
        }
        if faults.hasErrors { return nil }
        if project.settings.catalog == nil { addHeadlessFiles() }
    }

    func symbols(of file: File) -> StorySymbols { StorySymbols(file: file.source.path, module: module.name) }

    mutating func add(generated name: String, _ bytes: [UInt8]) {
        files.append(File(source: SourceFile(path: name, utf8: bytes), isGenerated: true))
    }

    /// All that its objects are made from, except its imports.
    var fingerprint: UInt64 {
        let texts = files.map { file in
            "\(file.source.path) \(file.isAdapted ? file.copy.checksum : file.source.bytes.checksum)"
        }
        return ([module.name] + module.flags + module.dependencies + module.libraries + texts).fingerprint
    }

    /// What `BrickGeneratePlugin` would write. As for the plugin, the entry is in the nearest project.
    private static func generatedFiles(of module: CompiledModule, project: Project, diagnostics: inout Diagnostics)
        -> [(name: String, bytes: [UInt8])]
    {
        guard let target = module.generateTarget else { return [] }
        var owner: Project? = project
        if module.needsGeneratedCode, let root = module.folder.flatMap(Project.root(above:)),
            FilePaths.canonical(root) != FilePaths.canonical(project.settings.root)
        {
            owner = Project(root: root, diagnostics: &diagnostics)
        }
        guard let owner, module.needsGeneratedCode || owner.settings.generate.contains(where: { $0.target == target })
        else { return [] }
        var faults = Diagnostics()
        let files = faults.attempt { () throws(Diagnostic) in try TargetCode(target, of: owner) }?.files(
            diagnostics: &faults)
        // The warnings are for `generate` and `check` to give.
        for fault in faults.all where fault.severity == .error { diagnostics.add(fault) }
        return files ?? []
    }
}
