import Foundation

/// Keeps its values in one JSON file, which each change replaces atomically. Use one store for a file.
public final class FileStore: KeyValueStore {
    /// Where the file was moved if it was damaged, or from a later version. The store then starts empty.
    public let setAsidePath: String?
    private let path: String
    private let values: Locked<[String: JSON]>

    private static var version: JSON { JSON(StoredFormat.fileStore.version) }

    /// It throws for a file that is there but can't be opened, rather than write over it later.
    public init(path: String) throws(Diagnostic) {
        self.path = path
        guard FilePaths.exists(path) else {
            (setAsidePath, values) = (nil, Locked([:]))
            return
        }
        let bytes = try InputFile.bytes(at: path)
        let json = try? JSON(parsing: String(decoding: SourceFile(path: path, decoding: bytes).bytes, as: UTF8.self))
        if json?["version"] == Self.version, let members = json?["values"]?.members {
            (setAsidePath, values) = (nil, Locked(Dictionary(members.map { ($0.key, $0.value) }) { $1 }))
            return
        }
        let aside = (1...).lazy.map { "\(path).damaged-\($0)" }.first { !FilePaths.exists($0) } ?? path
        guard rename(path, aside) == 0 else { throw .systemError("can't set the damaged file aside", path: path) }
        (setAsidePath, values) = (aside, Locked([:]))
    }

    /// The value from memory, without reading the file again.
    public func value(forKey key: String) -> JSON? { values.withLock { $0[key] } }

    /// Rewrites the file with the change, and keeps the old value if that fails.
    public func set(_ value: JSON?, forKey key: String) throws(Diagnostic) {
        try values.withLock { values throws(Diagnostic) in
            var changed = values
            changed[key] = value
            let file: JSON = [
                "version": Self.version,
                "values": JSON(members: changed.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }),
            ]
            let bytes = Array(file.description.utf8)
            guard bytes.count <= Limits.fileBytes else {
                throw .error("the store would be larger than the limit of 64 MiB", at: SourcePosition(path: path))
            }
            try AtomicFile.write(bytes, to: path)
            values = changed
        }
    }
}
