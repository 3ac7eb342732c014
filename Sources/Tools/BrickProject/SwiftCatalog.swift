import BrickStories
import BrickToolFoundation

/// The project's executable that holds its Swift stories.
package struct SwiftCatalog: Sendable {
    package let product: String
    package let position: SourcePosition
    private let root: String

    init?(json: JSON, root: String, reader: ValueReader) {
        guard let written = reader.object(json, "\"swift\"", { $0.json("catalog") }),
            let product: String = reader.read(written)
        else { return nil }
        guard !product.isEmpty, !product.hasPrefix("-"),
            !product.utf8.contains(where: { byte in byte == 0 || byte == UInt8(ascii: "/") })
        else {
            reader.diagnostics.error("this is not the name of an executable product", at: written.position)
            return nil
        }
        self.product = product
        self.root = root
        position = written.position
    }

    /// The nearest folder at or above the project that has a `Package.swift`.
    package func packageFolder() throws(Diagnostic) -> String {
        let folders = FilePaths.ancestry(of: FilePaths.canonical(root))
        guard let found = folders.first(where: { FilePaths.isFile(FilePaths.join($0, "Package.swift")) }) else {
            throw .error(
                "there is no Package.swift to build '\(product)' from", at: position,
                hint: "put it beside brickbook.json, or above it")
        }
        return found
    }

    /// Whether its call of `Brickbook.run` may bring classes or styles, without which a JSON story would look different.
    package var mayChangeJSONStories: Bool {
        guard let folder = try? packageFolder() else { return false }
        var unrelated = Diagnostics()
        let paths = FilePaths.files(under: [folder], diagnostics: &unrelated) { inner in
            !Project.foreignFolders.contains(FilePaths.name(of: inner))
        }
        return paths.filter { $0.hasSuffix(".swift") }.contains { path in
            guard let file = try? InputFile.text(at: path), file.mentions("Brickbook.run") else { return false }
            return ["registry:", "styleOptions:", "Styler"].contains(where: file.mentions)
        }
    }
}
