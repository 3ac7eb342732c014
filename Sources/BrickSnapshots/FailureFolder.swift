import BrickRender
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

    /// `part` is a folder of its own inside, such as that of the simulator's failures.
    package init(workFolder: String, part: String? = nil) {
        self.workFolder = workFolder
        path = FilePaths.join(workFolder, "failures" + (part.map { "/" + $0 } ?? ""))
        hasOldFiles = FilePaths.exists(path)
    }

    /// Deletes what an earlier run left of this snapshot.
    package func clear(_ snapshot: String) throws(Diagnostic) {
        for kind in Kind.allCases where hasOldFiles { try AtomicFile.remove(path(of: snapshot, kind)) }
    }

    /// Returns the file's path.
    func save(_ bytes: [UInt8], as kind: Kind, of snapshot: String) throws(Diagnostic) -> String {
        let ignoreFile = FilePaths.join(workFolder, ".gitignore")
        if !FilePaths.exists(ignoreFile) { try AtomicFile.write(Array("*\n".utf8), to: ignoreFile) }
        try AtomicFile.write(bytes, to: path(of: snapshot, kind))
        return path(of: snapshot, kind)
    }

    /// The snapshots that files here wait to replace.
    package var pending: [SnapshotResult] { Self.pending(in: path) }

    /// The same for any folder that `verify` wrote.
    package static func pending(in folder: String) -> [SnapshotResult] {
        let marker = "." + Kind.actual.rawValue + "."
        let found = SnapshotResult.files(in: folder, status: .changed) {
            $0.dropLast(3).hasSuffix(marker) ? String($0.dropLast(marker.count + 2) + $0.suffix(3)) : nil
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
