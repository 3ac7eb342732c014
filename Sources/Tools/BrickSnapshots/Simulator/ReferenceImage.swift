import BrickRender
import BrickStories

/// An image that a simulator drew for a team's snapshot test.
package struct ReferenceImage: Sendable {
    package let path: String
    /// The phone whose screen it has the size of.
    let device: StoryDevice?
    /// Its folder's name without a module's, as in `CardTests`.
    private let folder: String
    /// Its own name without a scale or an extension.
    private let stem: String
    private let namedScale: Int?

    /// Those at or below a folder, but for Brickbook's own snapshots.
    package static func all(in folder: String, diagnostics: inout Diagnostics) -> [ReferenceImage] {
        let paths = FilePaths.files(under: [folder], diagnostics: &diagnostics).filter { path in
            path.lowercased().hasSuffix(".png") && !path.contains(".xcassets/")
        }
        return paths.sorted().compactMap { path in
            // One that can't be read is reported when it is compared.
            let bytes = (try? InputFile.bytes(at: path)) ?? []
            return Bitmap.isOwnPNG(bytes) ? nil : ReferenceImage(path: path, device: Self.device(ofPNG: bytes))
        }
    }

    private init(path: String, device: StoryDevice?) {
        self.path = path
        self.device = device
        let name = FilePaths.name(of: path).dropLast(".png".count)
        namedScale = [1, 2, 3].first { name.hasSuffix("@\($0)x") }
        stem = String(namedScale == nil ? name : name.dropLast(3))
        folder = String(
            FilePaths.name(of: FilePaths.folder(of: FilePaths.canonical(path))).split(separator: ".").last ?? "")
    }

    /// What `Story.referenceImage` is for the assertion that made it.
    var key: String { folder + "/" + stem }

    /// Whether the test that a story stands for may have made it. That is all to go by if the test ends before it asserts.
    func mayCome(from entry: StoryCatalog.Entry) -> Bool {
        guard entry.story.referenceImage == "" else { return false }
        let file = FilePaths.name(of: entry.story.position.location?.path ?? "").dropLast(".swift".count)
        let test = stem.prefix { $0 != "." }.trimmingPrefix("test").drop { $0 == "_" }
        return (file == folder || entry.id.hasPrefix(componentName + "/")) && test == entry.story.name
    }

    private static func device(ofPNG bytes: [UInt8]) -> StoryDevice? {
        // The header has the width and the height at these bytes.
        guard bytes.count >= 24 else { return nil }
        let pixels = [16, 20].map { start in Double(bytes[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }) }
        return StoryDevice.all.first {
            $0.idiom == .phone && [$0.size.width * $0.scale, $0.size.height * $0.scale] == pixels
        }
    }

    private var componentName: String { folder.hasSuffix("Tests") ? String(folder.dropLast("Tests".count)) : folder }

    /// For an image that is named as a snapshot is, such as `CardTests/test_Funded__dark@3x.png`.
    var namedStory: (id: String, variant: StoryVariant)? {
        let parts = stem.components(separatedBy: "__")
        guard parts.count <= 2, let variant = parts.count == 1 ? .default : StoryVariant(parts[1]) else { return nil }
        return (componentName + "/" + parts[0].trimmingPrefix("test").drop { $0 == "_" }, variant)
    }

    /// Its pixels to a point: from its name, or else from its resolution.
    func read() throws(Diagnostic) -> (bitmap: Bitmap, scale: Int?) {
        let bytes = try InputFile.bytes(at: path)
        do {
            return (try DecodedPNG(bytes).bitmap(), namedScale ?? DecodedPNG.scale(of: bytes))
        } catch {
            throw error.placed(at: SourcePosition(path: path))
        }
    }
}
