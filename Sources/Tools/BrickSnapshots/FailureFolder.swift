import BrickRender
import BrickToolFoundation
import Foundation

/// Where `verify` leaves what it drew for the snapshots that failed, and `accept` takes it from.
package struct FailureFolder: Sendable {
    package enum Kind: String, CaseIterable {
        case actual, diff
    }

    private let workFolder: String
    package let path: String
    /// Most runs find no folder, and need not look for each snapshot's files.
    private let hasOldFiles: Bool
    /// Stands in for a work folder that can't be written, so that a report can still be made from the files.
    private let temporary: TemporaryFolder?

    /// `part` is a folder of its own inside, such as that of the simulator's failures.
    package init(workFolder: String, part: String? = nil) {
        self.init(workFolder: workFolder, part: part, temporary: nil)
    }

    /// The same where the work folder can be written. In a read-only checkout, the files last as long as this value.
    package static func writable(workFolder: String, part: String? = nil) throws(Diagnostic) -> FailureFolder {
        let own = FailureFolder(workFolder: workFolder, part: part)
        let nearest = [own.path, workFolder, FilePaths.folder(of: workFolder)].first(where: FilePaths.exists) ?? "."
        if FilePaths.isFolder(nearest), access(nearest, W_OK) == 0, !own.isBehindLink { return own }
        let temporary = try TemporaryFolder()
        return FailureFolder(workFolder: temporary.path, part: part, temporary: temporary)
    }

    private init(workFolder: String, part: String?, temporary: TemporaryFolder?) {
        self.workFolder = workFolder
        self.temporary = temporary
        path = FilePaths.join(workFolder, "failures" + (part.map { "/" + $0 } ?? ""))
        hasOldFiles = FilePaths.exists(path)
    }

    /// Whether the files outlast the run, for `accept` to take.
    package var isKept: Bool { temporary == nil }

    /// Deletes what an earlier run left of this snapshot.
    package func clear(_ snapshot: String) throws(Diagnostic) {
        guard hasOldFiles else { return }
        for kind in Kind.allCases where FilePaths.exists(path(of: snapshot, kind)) {
            guard !isBehindLink, OutputFile.firstLink(to: Self.name(of: snapshot, kind), in: path) == nil else {
                continue
            }
            try AtomicFile.remove(path(of: snapshot, kind))
        }
    }

    /// Returns the file's path.
    func save(_ bytes: [UInt8], as kind: Kind, of snapshot: String) throws(Diagnostic) -> String {
        try OutputFile.keepOutOfGit(workFolder)
        try SnapshotFile.write(bytes, as: Self.name(of: snapshot, kind), in: path)
        return path(of: snapshot, kind)
    }

    private var isBehindLink: Bool {
        [workFolder, FilePaths.join(workFolder, "failures"), path].contains(where: FilePaths.isLink)
    }

    /// The snapshots that files here wait to replace.
    package var pending: [SnapshotResult] { Self.pending(in: path) }

    /// The same for any folder that `verify` wrote.
    package static func pending(in folder: String) -> [SnapshotResult] {
        let marker = "." + Kind.actual.rawValue + "."
        let found = SnapshotResult.files(in: folder, status: .changed) { name in
            // Both `png` and `txt` have three letters.
            let stem = name.dropLast(3)
            guard stem.hasSuffix(marker) else { return nil }
            return stem.dropLast(marker.count) + "." + name.suffix(3)
        }
        return found.map { result in
            var result = result
            result.actualPath = FilePaths.join(folder, name(of: result.name, .actual))
            return result
        }
    }

    private func path(of snapshot: String, _ kind: Kind) -> String {
        FilePaths.join(path, Self.name(of: snapshot, kind))
    }
    private static func name(of snapshot: String, _ kind: Kind) -> String {
        "\(snapshot.dropLast(4)).\(kind.rawValue)\(snapshot.suffix(4))"
    }
}
