import BrickToolFoundation
import Foundation

/// The sources and the manifests at or below a path. It trusts the kinds that `readdir` gives, as a `stat` and a
/// `realpath` for each file would take as long as reading the files.
struct FolderContents: Sendable {
    private(set) var sources: [String] = []
    private(set) var manifests: [String] = []
    private(set) var problems: [Diagnostic] = []

    private static let foreignFolders: Set<String> = ["node_modules", "Pods", "Carthage", "DerivedData"]
    private static let opaqueExtensions: Set<Substring> = [
        "xcassets", "docc", "playground", "framework", "xcframework", "bundle", "lproj", "xctemplate", "xcodeproj",
        "xcworkspace",
    ]

    /// Whether a folder of this name can hold sources of the project's own.
    static func isSearched(_ name: String) -> Bool {
        name.utf8.first != UInt8(ascii: ".") && !foreignFolders.contains(name)
            && !opaqueExtensions.contains(name.fileExtension)
    }

    static func isManifest(_ name: String) -> Bool {
        name == "Package.swift" || name.fileExtension == "xcodeproj" || name.fileExtension == "xcworkspace"
    }

    /// `others` are canonical folders to stay out of.
    init(of root: String, skipping others: Set<String> = []) {
        guard FilePaths.isFolder(root) else {
            if FilePaths.isFile(root), SourceSummary.extensions.contains(root.fileExtension) { sources = [root] }
            return
        }
        let real = FilePaths.canonical(root)
        var pending = [(path: root, real: real)]
        var visited = Set([real])
        while let (folder, real) = pending.popLast() {
            for (name, kind) in entries(of: folder) {
                let path = folder + "/" + name
                let isLink = kind != DT_DIR && kind != DT_REG
                if Self.isManifest(name) {
                    manifests.append(path)
                } else if kind == DT_DIR || (isLink && FilePaths.isFolder(path)) {
                    let inner = isLink ? FilePaths.canonical(path) : real + "/" + name
                    let leadsUp = isLink && FilePaths.isInside(real, inner)
                    guard Self.isSearched(name), !leadsUp, !others.contains(inner), visited.insert(inner).inserted
                    else { continue }
                    pending.append((path, inner))
                } else if SourceSummary.extensions.contains(name.fileExtension),
                    !name.utf8.starts(with: "Package@".utf8),
                    !isLink || FilePaths.isFile(path)
                {
                    sources.append(path)
                }
            }
        }
    }

    /// Sorted, with links last, so that a folder is met under its own name first.
    private mutating func entries(of folder: String) -> [(name: String, kind: Int)] {
        guard let stream = opendir(folder) else {
            problems.append(.systemError("can't read the folder", path: folder))
            return []
        }
        defer { closedir(stream) }
        var entries: [(name: String, kind: Int)] = []
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while let entry = readdir(stream) {
            let name = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: UInt8.self)
            if name.pointee != "." { entries.append((String(cString: name), Int(entry.pointee.d_type))) }
        }
        return entries.sorted { one, other in (one.kind, one.name) < (other.kind, other.name) }
    }
}

extension String {
    /// Whether this path is `folder` or starts with it, going by the text alone.
    func isAtOrBelow(_ folder: String) -> Bool {
        utf8.starts(with: folder.utf8) && (utf8.dropFirst(folder.utf8.count).first ?? 0x2F) == 0x2F
    }
}
