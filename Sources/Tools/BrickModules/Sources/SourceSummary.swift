@_exported import BrickFoundation
import BrickToolFoundation

/// What one source file imports, and how much else it holds.
struct SourceSummary: Sendable {
    struct Import: Sendable {
        var name: String
        let position: SourcePosition
        /// Whether whoever imports this file's module gets the named one too.
        var isExported: Bool = false
        /// Whether an `#if` around it asks `canImport` for this module, so that the file builds without it.
        var isOptional: Bool = false
    }

    enum Content: Comparable {
        case importsOnly
        /// Types without members, such as the placeholder that keeps a target from being empty.
        case emptyTypes
        case code
    }

    var imports: [Import] = []
    /// The file names of the headers that it includes.
    var headers: [String] = []
    var content: Content = .importsOnly

    static let headerExtensions: Set<Substring> = ["h", "hh", "hpp", "pch"]
    static let extensions: Set<Substring> = headerExtensions.union(["swift", "m", "mm", "c", "cc", "cpp"])

    /// With each import under its module's real name.
    func resolving(_ aliases: [String: String]) -> SourceSummary {
        var resolved = self
        for (index, item) in imports.enumerated() { resolved.imports[index].name = aliases[item.name] ?? item.name }
        return resolved
    }
}

extension SourceSummary {
    init(at path: String) throws(Diagnostic) {
        let bytes = try InputFile.bytes(at: path)
        // Compilers of C accept a comment in Latin-1, and it hides no import. So a file that starts in ASCII is taken as it is.
        let startsInASCII = bytes.prefix(2).allSatisfy { byte in (1..<0x80).contains(byte) }
        try self.init(startsInASCII ? SourceFile(path: path, utf8: bytes) : SourceFile(path: path, decoding: bytes))
    }

    init(_ file: SourceFile) throws(Diagnostic) {
        if file.path.fileExtension == "swift" {
            try self.init(swift: file)
        } else {
            try self.init(c: file)
        }
    }
}

extension String {
    /// What follows the last dot of a path's last name.
    var fileExtension: Substring {
        guard let mark = utf8.lastIndex(where: { byte in byte == "." || byte == "/" }), utf8[mark] == "." else {
            return ""
        }
        return Substring(utf8[utf8.index(after: mark)...])
    }
}
