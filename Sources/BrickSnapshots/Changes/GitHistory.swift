import BrickProject
import BrickStories

/// What a work tree has changed since it parted from another revision.
package struct GitHistory: Sendable {
    package struct Change: Sendable {
        /// Absolute.
        package let path: String
        package let isNew: Bool
    }

    /// The top of the work tree.
    let top: String
    /// The merge base.
    private let base: String

    package init(since reference: String, in folder: String) throws(Diagnostic) {
        func line(_ arguments: [String]) throws(Diagnostic) -> String {
            String(String(decoding: try Self.git(arguments, in: folder), as: UTF8.self).dropLast())
        }
        top = FilePaths.canonical(try line(["rev-parse", "--show-toplevel"]))
        guard let commit = try? line(["rev-parse", "--verify", "--end-of-options", reference + "^{commit}"]),
            let base = try? line(["merge-base", commit, "HEAD"])
        else {
            throw .error(
                "'\(reference)' is not a revision that this branch shares history with",
                hint: "a shallow clone needs more history, as from 'fetch-depth: 0'")
        }
        self.base = base
    }

    /// Committed or not, with new files that aren't ignored.
    package func changes() throws(Diagnostic) -> [Change] {
        func fields(_ arguments: [String]) throws(Diagnostic) -> [String] {
            try Self.git(arguments, in: top).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
        }
        let tracked = try fields(["diff", "--name-status", "--no-renames", "--no-ext-diff", "-z", base])
        let changed = stride(from: 1, to: tracked.count, by: 2).map {
            Change(path: FilePaths.join(top, tracked[$0]), isNew: tracked[$0 - 1] == "A")
        }
        return changed
            + (try fields(["ls-files", "--others", "--exclude-standard", "-z"])).map {
                Change(path: FilePaths.join(top, $0), isNew: true)
            }
    }

    /// A file as it was, through filters such as Git LFS's.
    package func earlierBytes(of path: String) throws(Diagnostic) -> [UInt8] {
        try Self.git(["cat-file", "--filters", base + ":" + (FilePaths.relative(path, to: top) ?? path)], in: top)
    }

    /// Writes the files that match git's pathspecs, as they were, below `folder`.
    func export(_ pathspecs: [String], to folder: String) throws(Diagnostic) {
        try AtomicFile.createFolder(folder)
        let listed = try Self.git(["ls-tree", "-r", "-z", "--name-only", base], in: top).split(separator: 0)
        // An archive is refused for a pathspec that matches nothing.
        let used = pathspecs.filter { spec in
            listed.contains { $0.reversed().starts(with: spec.dropFirst().utf8.reversed()) }
        }
        guard !used.isEmpty else { return }
        _ = try Self.git(["archive", "-o", folder + ".tar", base, "--"] + used, in: top)
        defer { try? AtomicFile.remove(folder + ".tar") }
        let outcome = try Subprocess("tar", ["-xf", folder + ".tar", "-C", folder])
        guard outcome.status == 0 else { throw .error("tar failed: \(outcome.errors.prefix(200))") }
    }

    private static func git(_ arguments: [String], in folder: String) throws(Diagnostic) -> [UInt8] {
        let outcome = try Subprocess("git", ["-C", folder] + arguments)
        guard outcome.status == 0 else { throw .error("git failed: \(outcome.errors.prefix { !$0.isNewline })") }
        return outcome.output
    }
}
