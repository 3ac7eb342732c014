import BrickStories

/// One entry of `sources` in `brickbook.json`.
package struct SourceSettings: Sendable {
    package enum Kind: Sendable {
        /// One module.
        case folder
        /// These two stand for their iOS targets.
        case package, xcodeProject
    }

    package let kind: Kind
    package let path: String
    package let position: SourcePosition

    /// The folder itself, or the one that holds the manifest.
    package var folder: String { kind == .folder ? path : FilePaths.folder(of: path) }

    static func list(_ json: JSON, paths: PathReader) -> [SourceSettings] {
        json.oneOrMany.compactMap { entry in
            guard entry.array == nil else { return paths.reader.mismatch(entry, expected: "a path") }
            guard let path = paths.existingPaths(entry).first else { return nil }
            guard let kind = kind(of: path) else {
                return paths.reader.fail(
                    "'\(entry.string ?? "")' is not a folder of Swift, a Package.swift or an .xcodeproj", at: entry)
            }
            return SourceSettings(kind: kind, path: path, position: entry.position)
        }
    }

    private static func kind(of path: String) -> Kind? {
        let name = FilePaths.name(of: path)
        if name == "Package.swift" { return .package }
        if name.hasSuffix(".xcodeproj") { return .xcodeProject }
        return FilePaths.isFolder(path) && !name.hasSuffix(".xcworkspace") ? .folder : nil
    }
}
