import Foundation

extension SwiftPackage {
    /// A manifest is a program, and may never end.
    private static let secondsAllowed: Int = 120

    /// Runs `swift package dump-package`, which fetches nothing. Its scratch folder is temporary, so that it neither
    /// writes to the project nor waits for a build's lock.
    init(at path: String, root: ProjectRoot) throws(Diagnostic) {
        let file = try InputFile.text(at: root.shown(path))
        let start = SourcePosition(path: file.path)
        guard let swift = FilePaths.program(named: "swift") else {
            throw .error("reading a package needs the 'swift' command", at: start, hint: "install Swift 6.2 or later")
        }
        let scratch = FileManager.default.temporaryDirectory.path + "/brickbook-manifest-\(UUID())"
        defer { try? FileManager.default.removeItem(atPath: scratch) }
        let (output, errors) = (scratch + "/output", scratch + "/errors")
        for stream in [output, errors] { try AtomicFile.write([], to: stream) }

        let folder = FilePaths.folder(of: path)
        let (process, finished) = (Process(), DispatchSemaphore(value: 0))
        process.executableURL = URL(fileURLWithPath: swift)
        process.arguments = ["package", "--package-path", folder, "--scratch-path", scratch + "/build", "dump-package"]
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = FileHandle(forWritingAtPath: output)
        process.standardError = FileHandle(forWritingAtPath: errors)
        process.terminationHandler = { _ in finished.signal() }
        guard (try? process.run()) != nil else { throw .error("'\(swift)' can't be started", at: start) }
        guard finished.wait(timeout: .now() + .seconds(Self.secondsAllowed)) == .success else {
            process.terminate()
            throw .error("the manifest ran for longer than the limit of \(Self.secondsAllowed) seconds", at: start)
        }
        // What the manifest itself prints may come before the JSON.
        let lines = String(decoding: try InputFile.bytes(at: output), as: UTF8.self).split(separator: "\n")
        guard process.terminationStatus == 0, let first = lines.lastIndex(of: "{"),
            let json = try? JSON(parsing: lines[first...].joined(separator: "\n"))
        else {
            throw Self.failure(String(decoding: try InputFile.bytes(at: errors), as: UTF8.self), in: file.path)
        }
        self.init(folder: folder, text: ManifestText(file), json: json)
    }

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
