import BrickToolFoundation

/// What a package's target is compiled for. Its manifest may have conditions on both.
package struct BuildConditions: Sendable {
    /// As a manifest's `.when(platforms:)` spells it.
    let platform: String
    package let isDebug: Bool

    /// A catalog is built as `swift build` would build it.
    package static func catalog(isDebug: Bool) -> BuildConditions {
        BuildConditions(platform: "linux", isDebug: isDebug)
    }

    /// `sources` are built as Xcode would build them to run a preview.
    static let sources: BuildConditions = BuildConditions(platform: "ios", isDebug: true)

    /// For `sources`, what can't be built is left out, and the rest is still wanted.
    var allowsParts: Bool { platform == "ios" }

    func meet(_ condition: JSON?) -> Bool {
        guard let condition, !condition.isNull else { return true }
        let platforms = condition.strings("platformNames")
        let configuration = condition["config"]?.string
        return (platforms.isEmpty || platforms.contains(platform))
            && (configuration == nil || configuration == (isDebug ? "debug" : "release"))
    }
}

/// One target in the JSON of `swift package dump-package`.
struct PackageTarget {
    let package: SwiftPackage
    let json: JSON
    let target: BuildTarget

    private static let kitPlugins: Set<String> = ["BrickStoriesPlugin", "BrickGeneratePlugin"]
    /// The kinds of file that SwiftPM takes as resources without being told.
    private static let implicitResources: Set<Substring> = ["xcassets", "xib", "storyboard", "xcstrings", "lproj"]

    var type: String { json["type"]?.string ?? "" }

    var plugins: [String] { (json["pluginUsages"]?.array ?? []).compactMap { $0.strings("plugin").first } }

    /// The module without its dependencies.
    func module(under conditions: BuildConditions) throws(PlanFailure) -> CompiledModule {
        let types = ["regular", "executable"] + (conditions.allowsParts ? ["test"] : [])
        guard types.contains(type) else { throw unsupported("is a \(type) target") }
        if let file = target.files.first(where: { $0.fileExtension != "swift" && $0.fileExtension != "h" }) {
            throw unsupported("has '\(FilePaths.name(of: file))', which is not Swift")
        }
        // Most plugins only lint. What one would have generated is missed as any other name is.
        if !conditions.allowsParts {
            if let plugin = plugins.first(where: { !Self.kitPlugins.contains($0) }) {
                throw unsupported("uses the plugin '\(plugin)'")
            }
            guard package.json["traits"]?.array?.isEmpty != false else {
                throw unsupported("is in a package with traits")
            }
        }
        let files = target.files.filter { $0.fileExtension == "swift" }
        guard let folder = target.folder, !files.isEmpty || !plugins.isEmpty else {
            throw .invalid(.error("the target '\(target.name)' has no Swift files", at: target.position))
        }
        var module = CompiledModule(name: target.importName, position: target.position, folder: folder, files: files)
        module.needsGeneratedCode = plugins.contains("BrickGeneratePlugin")
        if module.needsGeneratedCode { module.generateTarget = target.name }
        module.resources = resources(in: folder) ?? (module.needsGeneratedCode ? [] : nil)
        module.hasBundleAccessor = module.resources != nil
        module.targetName = target.name
        if type == "test" { module.role = .tests }
        module.flags =
            ["-D", "SWIFT_PACKAGE"] + (conditions.isDebug ? ["-D", "DEBUG"] : ["-assert-config", "Release"])
        if json["packageAccess"]?.bool != false {
            module.flags += ["-package-name", "project_" + FilePaths.name(of: package.folder).asModuleName]
        }
        try addSettings(to: &module, under: conditions)
        return module
    }

    func unsupported(_ reason: String) -> PlanFailure {
        .needsSwiftPM(.error("the target '\(target.name)' \(reason)", at: target.position))
    }

    private func addSettings(to module: inout CompiledModule, under conditions: BuildConditions) throws(PlanFailure) {
        var mode = packageLanguageMode
        for setting in json["settings"]?.array ?? [] where conditions.meet(setting["condition"]) {
            guard let kind = setting["kind"]?.members?.first else { continue }
            let values = kind.value.strings("_0")
            switch (setting["tool"]?.string, kind.key) {
            case ("swift", "define"): module.flags += ["-D"] + values
            case ("swift", "unsafeFlags"): module.flags += values.filter { $0 != "-warnings-as-errors" }
            case ("swift", "enableUpcomingFeature"): module.flags += ["-enable-upcoming-feature"] + values
            case ("swift", "enableExperimentalFeature"): module.flags += ["-enable-experimental-feature"] + values
            case ("swift", "defaultIsolation"): module.flags += ["-default-isolation"] + values
            case ("swift", "swiftLanguageMode"): mode = values.first ?? mode
            case ("linker", "linkedLibrary"): module.libraries += values
            // These only give warnings, or are for Apple's linker or for C.
            case ("swift", "treatAllWarnings"), ("swift", "treatWarning"), ("swift", "strictMemorySafety"),
                ("linker", "linkedFramework"), ("c", _), ("cxx", _):
                continue
            case _ where conditions.allowsParts: continue
            default: throw unsupported("has the setting '\(kind.key)'")
            }
        }
        module.flags += ["-swift-version", mode]
    }

    /// The newest that the package lists, or else that of its tools version.
    private var packageLanguageMode: String {
        let listed = package.json.strings("swiftLanguageVersions").filter(["4", "4.2", "5", "6"].contains).max()
        let major = package.json["toolsVersion"]?["_version"]?.string?.prefix { $0 != "." }
        return listed ?? (major == "4" || major == "5" ? "5" : "6")
    }

    /// Nil if the target has none.
    private func resources(in folder: String) -> [CompiledModule.Resource]? {
        let listed = (json["resources"]?.array ?? []).compactMap { entry -> CompiledModule.Resource? in
            guard let path = entry["path"]?.string,
                let rule = entry["rule"]?.members?.first.flatMap({ CompiledModule.Resource.Rule(rawValue: $0.key) })
            else { return nil }
            return CompiledModule.Resource(path: FilePaths.canonical(FilePaths.join(folder, path)), rule: rule)
        }
        var unrelated = Diagnostics()
        let implicit = FilePaths.files(under: [folder], diagnostics: &unrelated).filter { path in
            let names = FilePaths.components(of: String(path.dropFirst(folder.count)))
            return names.contains { Self.implicitResources.contains($0.fileExtension) }
                && !target.excluded.contains(where: path.isAtOrBelow)
        }
        let all = listed + implicit.map { CompiledModule.Resource(path: $0, rule: .process) }
        return all.isEmpty ? nil : all
    }
}
