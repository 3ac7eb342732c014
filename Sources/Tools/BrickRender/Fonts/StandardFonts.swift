import BrickLayers
import BrickToolFoundation
import Foundation

/// The font files that every project has. They are found by exact name, so installing another font changes nothing.
package enum StandardFonts {
    /// Noto Sans families beyond Latin, Greek and Cyrillic, in the order they are tried.
    private static let scripts: [String] = [
        "Arabic", "Hebrew", "Thai", "Devanagari", "Bengali", "Tamil", "Telugu", "Kannada", "Malayalam", "Gujarati",
        "Gurmukhi", "Oriya",
        "Sinhala", "Khmer", "Lao", "Myanmar", "Georgian", "Armenian", "Ethiopic", "Thaana", "Symbols", "Symbols2",
        "Math",
    ]

    static let emojiFamily: String = "Noto Color Emoji"
    /// The families that fill in what a text's own lacks.
    static let fallbackFamilies: [String] =
        ["Inter", "Noto Sans", "Noto Sans CJK SC"] + scripts.map { "Noto Sans \($0)" } + [emojiFamily]

    /// For each family: its static files, as Debian has them, or else the variable or collected ones of Homebrew.
    private static var choices: [[[String]]] {
        let weights = ["Thin", "ExtraLight", "Light", "", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
        let interFaces = weights.flatMap { weight in [weight.isEmpty ? "Regular" : weight, weight + "Italic"] }
        func inter(_ type: String) -> [String] {
            ["Inter", "InterDisplay"].flatMap { family in interFaces.map { "\(family)-\($0).\(type)" } }
        }
        func noto(_ family: String) -> [[String]] {
            [
                ["Regular", "Bold", "Italic", "BoldItalic"].map { "\(family)-\($0).ttf" }, ["\(family)[wdth,wght].ttf"],
                ["\(family)[wght].ttf"],
            ]
        }
        return [
            [inter("otf"), inter("ttf"), ["Inter.ttc"]],
            [["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"], ["NotoSansCJK.ttc"]],
            [["NotoColorEmoji.ttf"], ["NotoColorEmoji-Regular.ttf"]],
        ] + (["NotoSans", "NotoSerif", "NotoSansMono"] + scripts.map { "NotoSans" + $0 }).map(noto)
    }

    private static var folders: [String] {
        let environment = ProcessInfo.processInfo.environment
        if let own = environment["BRICKBOOK_FONTS"] { return own.split(separator: ":").map(String.init) }
        #if os(macOS)
            return [NSHomeDirectory() + "/Library/Fonts", "/Library/Fonts"]
        #else
            return ["opentype/inter", "truetype/inter", "opentype/noto", "truetype/noto"].map {
                "/usr/share/fonts/" + $0
            }
        #endif
    }

    /// The installed files of each of `choices`.
    private static var families: [[String]] {
        var paths: [String: String] = [:]
        for folder in folders.reversed() {
            for name in (try? FilePaths.entries(of: folder)) ?? [] { paths[name] = FilePaths.join(folder, name) }
        }
        return choices.map { alternatives in
            let installed = alternatives.lazy.map { names in names.compactMap { paths[$0] } }
            return installed.first { !$0.isEmpty } ?? []
        }
    }

    /// Such as `Inter` and `NotoSansCJK`.
    package static var installedNames: Set<String> { Set(families.joined().map(familyName)) }

    static func familyName(ofFile path: String) -> String {
        String(FilePaths.name(of: path).prefix { !"-.[".contains($0) })
    }

    /// The paths of the files that are installed.
    static func files() throws(Diagnostic) -> [String] {
        let families = families
        guard !families[0].isEmpty else {
            throw .error(
                "the font Inter, which stands in for the system font, is not installed",
                hint: "install fonts-inter, or 'brew install --cask font-inter'")
        }
        return Array(families.joined())
    }

    /// A folder of links to `files`, in the user's cache. Fontconfig indexes folders only, and reading these fonts
    /// without an index takes about a second at every start. Nil if there is nowhere to write.
    static func indexedFolder(of files: [String]) -> (links: String, index: String)? {
        guard let root = UserCache.folder(named: "fonts") else { return nil }
        let versions = files.map { path in
            var status = stat()
            stat(path, &status)
            return "\(path) \(status.st_size) \(status.st_ino)"
        }
        let links = root + "/" + String(versions.joined().stableHash, radix: 16)
        func isComplete() -> Bool { (try? FilePaths.entries(of: links)) == files.map(FilePaths.name).sorted() }
        if isComplete() { return (links, root) }

        // Filled under another name and then renamed, so that a second process never sees it half made.
        let draft = "\(links).\(UUID())"
        defer { try? FileManager.default.removeItem(atPath: draft) }
        guard (try? AtomicFile.createFolder(draft)) != nil else { return nil }
        for file in files { symlink(FilePaths.canonical(file), draft + "/" + FilePaths.name(of: file)) }
        rename(draft, links)
        return isComplete() ? (links, root) : nil
    }
}
