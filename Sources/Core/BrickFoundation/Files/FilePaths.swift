import Foundation

/// Paths as strings, kept as the user spelt them so that messages show familiar ones.
///
/// `URL` would make them absolute, and `NSString`'s path methods treat a leading `~` as the home folder.
package enum FilePaths {
    /// `path` inside `folder`, unless it is absolute.
    package static func join(_ folder: String, _ path: String) -> String {
        if path.utf8.first == slash || folder == "." || folder.isEmpty { return path }
        if path == "." || path.isEmpty { return folder }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

    /// The folder that holds `path`: "." for a bare name.
    package static func folder(of path: String) -> String {
        let folder = components(of: path).dropLast().joined(separator: "/")
        if path.utf8.first == slash { return "/" + folder }
        return folder.isEmpty ? "." : folder
    }

    /// An absolute path, then each folder above it up to the root.
    package static func ancestry(of path: String) -> [String] {
        Array(sequence(first: path) { inner in inner == "/" ? nil : folder(of: inner) })
    }

    /// The last component.
    package static func name(of path: String) -> String { components(of: path).last ?? path }

    /// The absolute path, with links resolved as far as it exists.
    package static func canonical(_ path: String) -> String {
        if let resolved = realpath(path, nil) {
            defer { free(resolved) }
            return String(cString: resolved)
        }
        let parent = folder(of: path)
        guard parent != path else { return path }
        return name(of: path) == ".." ? folder(of: canonical(parent)) : join(canonical(parent), name(of: path))
    }

    /// Whether `path` is `folder` or lies below it.
    package static func isInside(_ path: String, _ folder: String) -> Bool { relative(path, to: folder) != nil }

    /// `path` as seen from `folder`, or nil if it lies outside.
    package static func relative(_ path: String, to folder: String) -> String? {
        let inner = components(of: canonical(path))
        let outer = components(of: canonical(folder))
        return inner.starts(with: outer) ? inner.dropFirst(outer.count).joined(separator: "/") : nil
    }

    package static func isFile(_ path: String) -> Bool { kind(of: path) == S_IFREG }
    package static func isFolder(_ path: String) -> Bool { kind(of: path) == S_IFDIR }
    package static func exists(_ path: String) -> Bool { kind(of: path) != nil }

    /// Whether the last component is a symbolic link, wherever that leads.
    package static func isLink(_ path: String) -> Bool {
        var status = stat()
        // With a slash at its end, the link would be followed.
        let bare = join(folder(of: path), name(of: path))
        return lstat(bare, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    static func isBrokenLink(_ path: String) -> Bool { isLink(path) && !exists(path) && errno != ELOOP }

    /// The path of a program on the PATH.
    package static func program(named name: String) -> String? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        let candidates = folders.map { folder in join(String(folder), name) }
        return candidates.first { path in isFile(path) && FileManager.default.isExecutableFile(atPath: path) }
    }

    /// The names in a folder, sorted.
    package static func entries(of folder: String) throws(Diagnostic) -> [String] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
        } catch {
            throw .systemError("can't read the folder", path: folder, cause: error)
        }
    }

    /// The files of a `FileSearch`.
    package static func files(
        under roots: [String], diagnostics: inout Diagnostics, entering: (String) -> Bool = { _ in true }
    ) -> [String] {
        FileSearch(under: roots, diagnostics: &diagnostics, entering: entering).files
    }

    /// The path as the disk spells it. A Mac takes an accent joined to its letter (NFC) and one apart from it (NFD)
    /// for the same name, and Linux doesn't.
    package static func spelledAsOnDisk(_ path: String) -> String {
        guard !exists(path), !path.utf8.allSatisfy({ $0 < 0x80 }) else { return path }
        let parent = spelledAsOnDisk(folder(of: path))
        // Swift's strings are equal in both forms.
        let stored = (try? entries(of: parent))?.first { $0 == name(of: path) }
        return stored.map { join(parent, $0) } ?? path
    }

    /// The same for a path that only a Mac has read, whose disk ignores case too.
    package static func spelledAsOnDiskInAnyCase(_ path: String) -> String {
        guard !exists(path), folder(of: path) != path else { return path }
        let parent = spelledAsOnDiskInAnyCase(folder(of: path))
        let wanted = name(of: path)
        let fitting = ((try? entries(of: parent)) ?? []).filter { $0.lowercased() == wanted.lowercased() }
        return (fitting.first { $0 == wanted } ?? fitting.first).map { join(parent, $0) } ?? path
    }

    private static let slash: UInt8 = UInt8(ascii: "/")

    /// Split by byte: a combining mark after a slash would hide it from a split by character.
    package static func components(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    private static func kind(of path: String) -> mode_t? {
        var status = stat()
        return stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil
    }
}
