import Foundation
import PackagePlugin

/// The build step that writes one target's index. SwiftPM and Xcode both run it.
struct IndexCommand {
    static let toolName: String = "BrickSwiftSource"

    let target: SwiftModule
    let isCatalog: Bool
    let libraries: [SwiftModule]

    /// Every Swift file is an input, since an edit can add a story to any of them.
    func running(_ tool: PluginContext.Tool, in folder: URL) -> Command {
        let output = folder.appending(path: "\(target.name)StoryIndex.generated.swift")
        let modules = [target] + libraries
        let arguments = modules.flatMap { module in
            ["--module", module.name] + module.files.map { $0.path(percentEncoded: false) }
        }
        return .buildCommand(
            displayName: "Listing the stories of \(target.name)", executable: tool.url,
            arguments: [output.path(percentEncoded: false), isCatalog ? "catalog" : "library"] + arguments,
            inputFiles: modules.flatMap(\.files), outputFiles: [output])
    }
}
