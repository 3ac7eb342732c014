import BrickToolFoundation

/// A `Package.swift`, as SwiftPM evaluates it.
struct SwiftPackage {
    let folder: String
    let text: ManifestText
    let json: JSON

    func manifest() -> Manifest {
        var manifest = Manifest(targets: (json["targets"]?.array ?? []).compactMap(target))
        manifest.products = (json["products"]?.array ?? []).map { product in
            Manifest.Product(
                name: product["name"]?.string ?? "", package: folder, targets: product.strings("targets"),
                linkage: product["type"]?.strings("library").first)
        }
        for dependency in json["dependencies"]?.array ?? [] {
            guard let path = dependency["fileSystem"]?.array?.first?["path"]?.string else { continue }
            if FilePaths.isFile(path + "/Package.swift") {
                manifest.references.append(path + "/Package.swift")
            } else {
                let name = FilePaths.name(of: path)
                manifest.diagnostics.warning(
                    "there is no package at the path of '\(name)'", at: text.position(ofPathEndingIn: name),
                    hint: Suggestion.hint(forMissingFile: path))
            }
        }
        return manifest
    }

    func target(_ json: JSON) -> BuildTarget? {
        guard let name = json["name"]?.string, let type = json["type"]?.string else { return nil }
        let kinds: [String: BuildTarget.Kind] = [
            "executable": .executable, "test": .tests, "plugin": .tool, "macro": .tool,
        ]
        var parents = ["Sources", "Source", "src", "srcs"]
        if type == "test" { parents.insert("Tests", at: 0) }
        if type == "plugin" { parents.insert("Plugins", at: 0) }
        let candidates = json["path"]?.string.map { [$0] } ?? parents.map { $0 + "/" + name } + parents
        let home = candidates.map { FilePaths.canonical(FilePaths.join(folder, $0)) }.first(where: FilePaths.exists)
        var target = BuildTarget(
            name: name, importName: name.asModuleName, kind: kinds[type] ?? .staticLibrary, origin: .package,
            manifest: folder, folder: home, position: text.position(ofTarget: name))
        target.moduleAliases = Self.moduleAliases(in: json)
        target.gathersStories =
            target.kind == .executable
            && (json["pluginUsages"]?.array ?? []).contains { usage in
                usage.strings("plugin").first == "BrickStoriesPlugin"
            }
        if let home, type != "binary" {
            func paths(_ names: [String]) -> [String] { names.map { FilePaths.canonical(FilePaths.join(home, $0)) } }
            let listed = paths(json.strings("sources"))
            let resources = (json["resources"]?.array ?? []).compactMap { $0["path"]?.string }
            let excluded = paths(json.strings("exclude") + resources)
            let all = FolderContents(of: home).sources
            let unlisted =
                listed.isEmpty
                ? [] : all.filter { file in file.fileExtension != "h" && !listed.contains(where: file.isAtOrBelow) }
            let headers = json["publicHeadersPath"]?.string ?? "include"
            target.takeNames(fromModuleMaps: paths(["module.modulemap", headers + "/module.modulemap"]))
            target.excluded = excluded + unlisted
            target.files = all.filter { !target.excluded.contains(where: $0.isAtOrBelow) }
        }
        target.dependencies = (json["dependencies"]?.array ?? []).compactMap { entry in
            guard let form = entry.members?.first, let parts = form.value.array, let name = parts.first?.string
            else { return nil }
            let reference: Dependency.Reference =
                switch form.key {
                case "product": .product(package: parts.dropFirst().first?.string)
                case "target": .target
                default: .targetOrProduct
                }
            return Dependency(
                name: name, reference: reference, position: text.position(of: name, after: target.position))
        }
        return target
    }

    private static func moduleAliases(in target: JSON) -> [String: String] {
        let flags = (target["settings"]?.array ?? []).flatMap { $0["kind"]?["unsafeFlags"]?.strings("_0") ?? [] }
        var aliases: [String: String] = [:]
        for (flag, value) in zip(flags, flags.dropFirst()) where flag == "-module-alias" {
            let names = value.split(separator: "=").map(String.init)
            if names.count == 2 { aliases[names[0]] = names[1] }
        }
        return aliases
    }
}

extension String {
    /// As both build systems derive it from a target's name.
    var asModuleName: String {
        let name = String(decoding: utf8.map { byte in byte.isWordPart ? byte : 0x5F }, as: UTF8.self)
        return name.first?.isNumber == true ? "_" + name.dropFirst() : name
    }
}
