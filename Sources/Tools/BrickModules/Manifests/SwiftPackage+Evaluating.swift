import BrickProject
import BrickToolFoundation
import Foundation

/// Evaluates manifests for other modules.
package enum SwiftPackageManifest {
    /// The JSON of the one in `folder`. Messages spell its path from the project's `root`.
    package static func evaluate(in folder: String, root: String) throws(Diagnostic) -> JSON {
        try SwiftPackage(at: folder + "/Package.swift", root: ProjectRoot(root)).json
    }
}

extension SwiftPackage {
    /// A manifest is a program, and may never end.
    private static let secondsAllowed: Int = 120

    /// Runs `swift package dump-package`, which fetches nothing. Its scratch folder is temporary, so that it neither
    /// writes to the project nor waits for a build's lock.
    init(at path: String, root: ProjectRoot) throws(Diagnostic) {
        let file = try InputFile.text(at: root.shown(path))
        let start = SourcePosition(path: file.path)
        guard FilePaths.program(named: "swift") != nil else {
            throw .error("reading a package needs the 'swift' command", at: start, hint: "install Swift 6.2 or later")
        }
        let scratch = try TemporaryFolder()
        defer { withExtendedLifetime(scratch) {} }
        let folder = FilePaths.folder(of: path)
        let outcome: Subprocess
        do {
            outcome = try Self.dump(folder, scratch: scratch.path)
        } catch {
            throw error.placed(at: start)
        }
        // What the manifest itself prints may come before the JSON.
        let lines = String(decoding: outcome.output, as: UTF8.self).split(separator: "\n")
        guard outcome.status == 0, let first = lines.lastIndex(of: "{"),
            let json = try? JSON(parsing: lines[first...].joined(separator: "\n"))
        else {
            throw Self.failure(outcome.errors, in: file.path)
        }
        self.init(folder: folder, text: ManifestText(file), json: json)
    }

    private static func dump(_ folder: String, scratch: String) throws(Diagnostic) -> Subprocess {
        let arguments = ["package", "--package-path", folder, "--scratch-path", scratch]
        guard isSandboxed else {
            return try Subprocess("swift", arguments + ["dump-package"], secondsAllowed: secondsAllowed)
        }
        // The sandbox around this process holds the manifest too, and lets it write only to temporary folders.
        let cache = FileManager.default.temporaryDirectory.path + "/brickbook-module-cache"
        let command = ["SWIFTPM_MODULECACHE_OVERRIDE=" + cache, "swift"] + arguments
        let options = ["--disable-sandbox", "--manifest-cache", "none", "--cache-path", scratch + "/cache"]
        return try Subprocess("env", command + options + ["dump-package"], secondsAllowed: secondsAllowed)
    }

    /// Whether this process is in a macOS sandbox, as under a SwiftPM plugin. Only then can't it start another.
    private static let isSandboxed: Bool = {
        let probe = try? Subprocess("sandbox-exec", ["-p", "(version 1)(allow default)", "/usr/bin/true"])
        return probe?.errors.contains("sandbox_apply") == true
    }()

    /// The compiler's first error, or else SwiftPM's.
    private static func failure(_ log: String, in path: String) -> Diagnostic {
        let lead = "the manifest can't be evaluated"
        if let match = log.firstMatch(of: /\.swift:(\d+):(\d+): error: (.*)/) {
            return .error(
                "\(lead): \(match.3)",
                at: SourcePosition(path: path, line: Int(match.1) ?? 1, column: Int(match.2) ?? 1))
        }
        return .error(
            lead + (log.firstMatch(of: /error: (.{1,200})/).map { ": \($0.1)" } ?? ""), at: SourcePosition(path: path),
            hint: "'swift package dump-package' in its folder says more")
    }
}
