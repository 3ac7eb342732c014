/// The proportions of a symbol's image at the medium scale and the regular weight.
struct SymbolShape {
    /// The width over the height.
    let aspect: Double
    /// In ems.
    let height: Double
    private let name: String

    /// The font size that the table's heights are for.
    private static var listedSize: Double { 17 }
    /// That of a circle, which is the commonest.
    private static var usualAspect: Double { 128.0 / 123 }

    init(_ image: BrickImage) {
        var name = ""
        if case .symbol(let own) = image.source { name = own }
        self.name = name
        let relatives = Self.relatives(of: name)
        let stated = image.symbolAspect.flatMap { (0.05...20).contains($0) ? $0 : nil }
        aspect = stated ?? relatives.lazy.compactMap { Self.aspects[$0] }.first ?? Self.usualAspect
        let listedHeight = relatives.lazy.compactMap { Self.heights[$0] }.first
        height = (listedHeight ?? Self.usualHeight(forAspect: aspect)) / Self.listedSize
    }

    /// In ems, rightwards. A chevron is moved toward its point, so that it looks centred.
    func inkOffset(in direction: Traits.Direction) -> Double {
        let shift: Double = 0.07
        let forward = direction == .rightToLeft ? -shift : shift
        return switch name {
        case "chevron.right": shift
        case "chevron.left": -shift
        case "chevron.forward": forward
        case "chevron.backward": -forward
        default: 0
        }
    }

    /// The symbol, and then those that have its outline: its filled or unfilled form, its mirror image, its enclosure.
    private static func relatives(of name: String) -> [Substring] {
        var parts = name.split(separator: ".")
        if parts.count > 1, parts.last == "fill" { parts.removeLast() }
        let turned = parts.map { part in part == "forward" || part == "backward" ? "right" : part }
        var outlines = [parts, turned].map { $0.joined(separator: ".") }
        if let last = parts.last, ["circle", "square", "rectangle"].contains(last), !parts.contains("on") {
            outlines.append(String(last))
        }
        return [name[...]] + outlines.flatMap { outline in [outline[...], (outline + ".fill")[...]] }
    }

    /// In points at the listed size. Symbols are about equally tall until they are wide, and then about equally wide.
    private static func usualHeight(forAspect aspect: Double) -> Double {
        switch aspect {
        case ..<1: 20.5
        case ..<1.2: 19
        case ..<1.5: 18
        case ..<1.7: 16.5
        case ..<2.5: 27 / aspect
        default: 18.5 / aspect
        }
    }
}
