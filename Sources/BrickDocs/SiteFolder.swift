import BrickFoundation

/// The site's folder, with a list of the files that the site wrote and their checksums.
struct SiteFolder {
    let path: String
    private var names: Set<String> = []

    init(path: String) { self.path = path }

    mutating func save(_ bytes: [UInt8], as name: String) throws(Diagnostic) {
        try AtomicFile.update(bytes, at: FilePaths.join(path, name))
        names.insert(name)
    }

    mutating func add(_ image: DocsImage) throws(Diagnostic) {
        switch image.origin {
        case .written: names.insert(image.path)
        case .bytes(let bytes): try save(bytes, as: image.path)
        case .file(let file):
            // A picture that is its own copy is the user's, and must never be listed.
            guard FilePaths.canonical(file) != FilePaths.canonical(FilePaths.join(path, image.path)) else { return }
            try save(try InputFile.bytes(at: file), as: image.path)
        }
    }

    /// Deletes the last run's files that are no longer wanted, unless they were edited since, and saves the new list.
    func removeLeftovers() throws(Diagnostic) {
        let list = FilePaths.join(path, ".brickbook-site.json")
        var ignored = Diagnostics()
        // On a disk that ignores case, an old name may lead to a new file.
        let wanted = Set(names.map { $0.lowercased() })
        for old in InputFile.json(at: list, diagnostics: &ignored)?.members ?? [] {
            let file = FilePaths.join(path, old.key)
            guard !wanted.contains(old.key.lowercased()), FilePaths.isInside(file, path),
                let checksum = checksum(of: old.key), checksum == old.value.string
            else { continue }
            try AtomicFile.remove(file)
        }
        let members = names.sorted().map { name in (name, checksum(of: name).map { JSON($0) }) }
        try AtomicFile.update(Array(JSON(members: members).formatted.utf8), at: list)
    }

    private func checksum(of name: String) -> String? {
        InputFile.checksum(at: FilePaths.join(path, name)).map { String($0, radix: 16) }
    }
}
