import BrickFoundation
import BrickToolFoundation
import Foundation

/// Runs SwiftPM on a package, with its files in a scratch folder of ours.
struct SwiftPMCommand {
    let package: String
    let scratch: String
    let neededAt: SourcePosition
    var environment: [String: String] = ProcessInfo.processInfo.environment

    /// The first word is `build` or `package`.
    func run(_ words: [String]) throws(Diagnostic) -> Subprocess {
        let places = ["--package-path", package, "--scratch-path", scratch]
        return try Subprocess(
            try Toolchain.program("swift", neededAt: neededAt), words.prefix(1) + places + words.dropFirst(),
            environment: environment, secondsAllowed: ModuleCompiler.secondsAllowed, endsWithTool: true)
    }
}
