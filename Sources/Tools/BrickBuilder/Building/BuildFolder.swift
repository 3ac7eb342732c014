import BrickFoundation
import BrickToolFoundation
import Foundation

/// Where builds keep their files. One process at a time has it, and nothing in it is trusted without its checksum.
///
/// The compiler's files lie in parts, which are folders. A part's record is deleted before anything in it changes, and is
/// written again when the compiler has ended. So a part that a killed build left, or that was damaged since, has no record
/// that fits, and is started anew. It then gets a new name, as the killed build's compiler may still be writing.
final class BuildFolder {
    struct Part {
        fileprivate let name: String
        let path: String
        /// Whether it is as it was sealed. Otherwise it is empty.
        let isIntact: Bool
        /// What it was sealed with.
        let note: JSON?
        /// Those of its files, by their paths below it.
        let checksums: [String: UInt64]
    }

    let path: String
    private let lock: FileLock

    init(path: String, progress: BuildProgress) throws(Diagnostic) {
        try AtomicFile.createFolder(path)
        self.path = FilePaths.canonical(path)
        lock = try FileLock(exclusive: path + "/lock") { progress.note("Waiting for another build in \(path)") }
    }

    /// A project's, below its work folder. That of a checkout that can't be written is in the user's cache.
    convenience init(workFolder: String, progress: BuildProgress) throws(Diagnostic) {
        let own = workFolder + "/build"
        let nearest = [own, workFolder].first(where: FilePaths.exists) ?? FilePaths.folder(of: workFolder)
        if FilePaths.isFolder(nearest), access(nearest, W_OK) == 0,
            ![own, workFolder].contains(where: FilePaths.isLink)
        {
            try OutputFile.keepOutOfGit(workFolder)
            try self.init(path: own, progress: progress)
            return
        }
        let name = String(FilePaths.canonical(workFolder).stableHash, radix: 16)
        guard let cached = UserCache.folder(named: "projects/" + name) else {
            throw .error("there is nowhere to build: this can't be written", at: SourcePosition(path: own))
        }
        try self.init(path: cached, progress: progress)
    }

    /// Nil if there is none, or if it is not as it was written.
    func record(_ name: String) -> JSON? {
        guard let bytes = try? InputFile.bytes(at: recordPath(name)), let end = bytes.firstIndex(of: 0x0A) else {
            return nil
        }
        let text = Array(bytes[(end + 1)...])
        guard String(decoding: bytes[..<end], as: UTF8.self) == String(text.checksum) else { return nil }
        var unrelated = Diagnostics()
        return JSON(parsing: SourceFile(path: name, utf8: text), treeKeys: [], diagnostics: &unrelated)
    }

    func write(_ record: JSON, as name: String) throws(Diagnostic) {
        let text = Array(record.description.utf8)
        try OutputFile.checkNoLink(to: name + ".record", in: path)
        try AtomicFile.write(Array("\(text.checksum)\n".utf8) + text, to: recordPath(name))
    }

    /// The part as it was sealed or, if it isn't or `isUsable` refuses its note, an empty one.
    func open(_ name: String, isUsable: (JSON?) -> Bool = { _ in true }) throws(Diagnostic) -> Part {
        if let record = record(name), let folder = record["folder"]?.string, folder.hasPrefix(name + "-"),
            !folder.contains("/"), !FilePaths.isLink(path + "/" + folder), isUsable(record["note"])
        {
            let checksums = Self.checksums(in: path + "/" + folder)
            if record["contents"]?.string == Self.digest(of: checksums) {
                return Part(
                    name: name, path: path + "/" + folder, isIntact: true, note: record["note"], checksums: checksums)
            }
        }
        remove { entry in entry.hasPrefix(name + "-") && UInt32(entry.dropFirst(name.count + 1), radix: 16) != nil }
        let fresh = "\(path)/\(name)-\(String(UInt32.random(in: 0x1000_0000 ... .max), radix: 16))"
        try AtomicFile.createFolder(fresh)
        return Part(name: name, path: fresh, isIntact: false, note: nil, checksums: [:])
    }

    /// Before anything in the part changes.
    func unseal(_ part: Part) throws(Diagnostic) { try AtomicFile.remove(recordPath(part.name)) }

    func seal(_ part: Part, note: JSON? = nil) throws(Diagnostic) {
        let members: [(String, JSON?)] = [
            ("folder", JSON(FilePaths.name(of: part.path))), ("note", note),
            ("contents", JSON(Self.digest(of: Self.checksums(in: part.path)))),
        ]
        try write(JSON(members: members), as: part.name)
    }

    /// Deletes entries by their names, except a file that another process is using.
    func remove(where isOld: (String) -> Bool) {
        for name in (try? FilePaths.entries(of: path)) ?? [] where isOld(name) {
            ProcessLock.ifAbandoned(path + "/" + name) {
                try? FileManager.default.removeItem(atPath: path + "/" + name)
            }
        }
    }

    private func recordPath(_ name: String) -> String { "\(path)/\(name).record" }

    private static func checksums(in folder: String) -> [String: UInt64] {
        var names: [String] = []
        var pending = [""]
        while let inner = pending.popLast() {
            for name in (try? FileManager.default.contentsOfDirectory(atPath: folder + "/" + inner)) ?? [] {
                let path = folder + "/" + inner + name
                if FilePaths.isFile(path) {
                    names.append(inner + name)
                } else if !FilePaths.isLink(path) {
                    pending.append(inner + name + "/")
                }
            }
        }
        let checksums = names.mapInParallel {
            (try? InputFile.bytes(at: folder + "/" + $0, limit: .max - 1).checksum) ?? 0
        }
        return Dictionary(zip(names, checksums)) { first, _ in first }
    }

    /// A sum, which needs no order: sorting the names of 500 files' outputs took as long as reading them.
    private static func digest(of checksums: [String: UInt64]) -> String {
        String(checksums.reduce(0) { sum, file in sum &+ [file.key, String(file.value)].fingerprint })
    }
}

extension [String] {
    /// Differs for any two lists that differ.
    var fingerprint: UInt64 { [UInt8](joined(separator: "\0").utf8).checksum }
}
