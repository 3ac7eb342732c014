import BrickStories
import BrickToolFoundation

/// What a module is to an app.
package enum ModuleRole: String, Sendable {
    case app, library, tests
    /// A plain folder in `sources`, which may be any of those.
    case folder
}

/// What a library that was made of `sources` holds, and what it lacks.
package struct CompiledSources: Sendable {
    package struct Module: Sendable {
        package let name: String
        /// That of its entry in `bundles`, if `init` wrote that.
        package let targetName: String
        package let role: ModuleRole
        package let firstFile: String
        /// The folder that stands for its bundle.
        package let bundlePath: String

        package init(name: String, targetName: String, role: ModuleRole, firstFile: String, bundlePath: String) {
            self.name = name
            self.targetName = targetName
            self.role = role
            self.firstFile = firstFile
            self.bundlePath = bundlePath
        }
    }

    /// Each comes after those that it imports, and so do their files.
    package var modules: [Module] = []
    /// The files that may have stories or a set-up function.
    package var storyFiles: [StorySymbols] = []
    /// The same with those of other people's modules.
    package var runtimeFiles: [StorySymbols] = []
    /// How many of the team's files built whole.
    package var builtFileCount: Int = 0
    /// For each of the others, the fault of each part that it lacks.
    package var leftOut: [[BuildFault]] = []

    package init() {}

    init(json: JSON) {
        modules = (json["modules"]?.array ?? []).map { entry in
            Module(
                name: entry["name"]?.string ?? "", targetName: entry["targetName"]?.string ?? "",
                role: entry["role"]?.string.flatMap(ModuleRole.init) ?? .library,
                firstFile: entry["firstFile"]?.string ?? "",
                bundlePath: entry["bundlePath"]?.string ?? "")
        }
        storyFiles = json.strings("storyFiles").map(StorySymbols.init(key:))
        runtimeFiles = json.strings("runtimeFiles").map(StorySymbols.init(key:))
        builtFileCount = json["builtFileCount"]?.wholeNumber ?? 0
        leftOut = (json["leftOut"]?.array ?? []).map { ($0.array ?? []).map(BuildFault.init(json:)) }
    }

    var json: JSON {
        let listed = modules.map { module -> JSON in
            [
                "name": JSON(module.name), "targetName": JSON(module.targetName), "role": JSON(module.role.rawValue),
                "firstFile": JSON(module.firstFile), "bundlePath": JSON(module.bundlePath),
            ]
        }
        return [
            "modules": JSON(listed), "storyFiles": JSON(strings: storyFiles.map(\.key)),
            "runtimeFiles": JSON(strings: runtimeFiles.map(\.key)), "builtFileCount": JSON(builtFileCount),
            "leftOut": JSON(leftOut.map { JSON($0.map(\.json)) }),
        ]
    }
}
