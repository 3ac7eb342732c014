import BrickLayers

/// Chooses the installed face that draws a font.
final class FontLibrary: Sendable {
    /// A face, and how to set it.
    struct Choice {
        enum Role {
            /// A font drawn as itself.
            case own
            /// Inter, spaced and measured as San Francisco.
            case systemStandIn
            /// The project's copy of San Francisco, which lacks the tracking that iOS adds.
            case sanFrancisco
        }

        var family: String
        var weight: Int
        var isItalic: Bool
        var width: Int = 100
        var role: Role
    }

    let configuration: FontConfiguration
    private let hasProjectFonts: Bool
    /// Listed on first use: the system font alone never needs it.
    private let faces: Locked<[String: FontConfiguration.Face]?> = Locked(nil)

    init(projectFiles: [String], diagnostics: inout Diagnostics) throws(Diagnostic) {
        let standard = try FontConfiguration.standard.get()
        hasProjectFonts = !projectFiles.isEmpty
        configuration =
            hasProjectFonts ? try FontConfiguration(projectFiles: projectFiles, diagnostics: &diagnostics) : standard
    }

    func choice(for font: ResolvedFont) -> Choice {
        guard let name = font.name else {
            return systemChoice(size: font.size, weight: font.weight?.number ?? 400, isItalic: font.isItalic)
        }
        if let face = face(named: name) {
            return Choice(
                family: face.family, weight: font.weight?.number ?? face.weight,
                isItalic: font.isItalic || face.isItalic, width: face.width, role: .own)
        }
        let spelt = FaceName(name)
        let weight = (font.weight ?? spelt.weight)?.number ?? 400
        let isItalic = font.isItalic || spelt.isItalic
        guard let family = Self.standInFamily(for: name) else {
            return systemChoice(size: font.size, weight: weight, isItalic: isItalic)
        }
        return Choice(family: family, weight: weight, isItalic: isItalic, role: .own)
    }

    /// The warning for a font that isn't there. It has no position, so that a run gives it once however often it is used.
    func problem(withFontNamed name: String) -> Diagnostic? {
        guard face(named: name) == nil else { return nil }
        let standIn = Self.standInFamily(for: name) ?? systemChoice(size: 17, weight: 400, isItalic: false).family
        let known = table().values.filter(\.isProjectFont).flatMap { $0.names + [$0.family] }
        return .warning(
            "the font '\(name)' is missing; \(standIn) stands in for it",
            hint: Suggestion.hint(for: name, among: known)
                ?? "to draw the font itself, list its file under \"fonts\" in brickbook.json")
    }

    private func systemChoice(size: Double, weight: Int, isItalic: Bool) -> Choice {
        let cut = size < SanFrancisco.displaySize ? "Text" : "Display"
        let names = ["SF Pro \(cut)", "SF UI \(cut)", "SF Pro", "SF Pro Text", "SF Pro Display", "SF UI Text"]
        let families = hasProjectFonts ? names.compactMap(face(named:)) : []
        // An app may bring only some weights of each cut.
        func hasWeight(_ family: FontConfiguration.Face) -> Bool {
            table().values.contains { $0.family == family.family && $0.weight == weight }
        }
        if let face = families.first(where: hasWeight) ?? families.first {
            return Choice(family: face.family, weight: weight, isItalic: isItalic, role: .sanFrancisco)
        }
        return Choice(
            family: InterCalibration.family(atSize: size), weight: weight, isItalic: isItalic, role: .systemStandIn)
    }

    /// Nil where the system font stands in.
    private static func standInFamily(for name: String) -> String? {
        let key = key(for: name)
        if ["mono", "menlo", "courier", "monaco", "code"].contains(where: key.contains) { return "Noto Sans Mono" }
        let serifs = [
            "serif", "times", "georgia", "newyork", "palatino", "baskerville", "didot", "bodoni", "charter", "hoefler",
            "garamond",
        ]
        return !key.contains("sans") && serifs.contains(where: key.contains) ? "Noto Serif" : nil
    }

    private func face(named name: String) -> FontConfiguration.Face? { table()[Self.key(for: name)] }

    /// Every face under its own names, and each family's plainest face under the family's.
    private func table() -> [String: FontConfiguration.Face] {
        faces.withLock { table in
            if let table { return table }
            let all = configuration.faces()
            func oddness(_ face: FontConfiguration.Face) -> Int {
                var oddness = abs(face.weight - 400) + 10 * abs(face.width - 100)
                if face.isItalic { oddness += 1000 }
                if !face.isProjectFont { oddness += 10_000 }
                return oddness
            }
            let plainestFirst = all.sorted { first, second in oddness(first) < oddness(second) }
            let families = plainestFirst.map { face in (Self.key(for: face.family), face) }
            let named = all.flatMap { face in face.names.map { name in (Self.key(for: name), face) } }
            let made = Dictionary(families + named) { first, _ in first }
            table = made
            return made
        }
    }

    private static func key(for name: String) -> String {
        name.lowercased().filter { !" -_".contains($0) }
    }
}
