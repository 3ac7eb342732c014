import BrickFoundation
import Foundation

/// The rule for whatever a command writes: it replaces or deletes only a file of its own, and never through a link.
package enum OutputFile {
    /// Writes a file that the user named. `isOurs` says whether the bytes that are there now are a `kind` of ours.
    @discardableResult
    package static func write(_ bytes: [UInt8], to path: String, kind: String, isOurs: ([UInt8]) -> Bool)
        throws(Diagnostic) -> Bool
    {
        try checkReplacing(path, kind: kind, isOurs: isOurs)
        return try AtomicFile.update(bytes, at: path)
    }

    /// Throws unless nothing is lost by writing to `path`. An empty file, as `mktemp` makes, has nothing to lose.
    package static func checkReplacing(_ path: String, kind: String, isOurs: ([UInt8]) -> Bool) throws(Diagnostic) {
        guard !isStream(path) else { return }
        guard !FilePaths.isLink(path) else { throw refusal(ofLink: path) }
        guard FilePaths.exists(path) else { return }
        let existing = try InputFile.bytes(at: path, limit: .max - 1)
        guard !existing.isEmpty, !isOurs(existing) else { return }
        throw .error(
            "this is not \(kind) that Brickbook wrote, so it is not replaced", at: SourcePosition(path: path),
            hint: "move or delete it, or write to another place")
    }

    /// Throws if the file `name` below `folder`, or a folder between the two, is a link.
    package static func checkNoLink(to name: String, in folder: String) throws(Diagnostic) {
        if let link = firstLink(to: name, in: folder) { throw refusal(ofLink: link) }
    }

    /// The first symbolic link on the way from `folder` down to its file `name`.
    package static func firstLink(to name: String, in folder: String) -> String? {
        var path = folder
        for part in FilePaths.components(of: name) {
            path = FilePaths.join(path, part)
            if FilePaths.isLink(path) { return path }
        }
        return nil
    }

    /// Gives a project's work folder a `.gitignore`, unless it has one.
    package static func keepOutOfGit(_ workFolder: String) throws(Diagnostic) {
        let ignoreFile = FilePaths.join(workFolder, ".gitignore")
        guard !FilePaths.exists(ignoreFile), !FilePaths.isLink(ignoreFile) else { return }
        try AtomicFile.write(Array("*\n".utf8), to: ignoreFile)
    }

    /// Whether `path` is a pipe or a device, such as `/dev/stdout`, which holds nothing that could be replaced.
    package static func isStream(_ path: String) -> Bool {
        if ["/dev/stdout", "/dev/stderr"].contains(path) || path.hasPrefix("/dev/fd/") { return true }
        return FilePaths.exists(path) && !FilePaths.isFile(path) && !FilePaths.isFolder(path)
    }

    package static func refusal(ofLink path: String) -> Diagnostic {
        .error(
            "this is a symbolic link, and nothing is replaced or deleted through one", at: SourcePosition(path: path),
            hint: "delete the link, or name the place that it leads to")
    }
}
