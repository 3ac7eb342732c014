import BrickLayers

/// One drawing that a stand-in is made of.
enum SymbolGlyph {
    /// A Bootstrap icon, or one of the plain shapes that the set lacks.
    case icon(String)
    /// Letters or digits of ASCII.
    case text(String)
    /// A project's SVG file.
    case own(path: String)

    /// Nil if it has no filled form.
    var filled: SymbolGlyph? {
        guard case .icon(let name) = self else { return nil }
        if Self.lines(ofIcon: name) == nil { return self }
        let filledName = name + "-fill"
        return Self.shapes[filledName] != nil || FilePaths.isFile(Self.path(ofIcon: filledName))
            ? .icon(filledName) : nil
    }

    /// Its drawing, or why there is none.
    func shape(style: SymbolStyle) throws(Diagnostic) -> GlyphShape {
        switch self {
        case .icon(let name):
            return try GlyphShape(markup: Self.markup(ofIcon: name), lines: Self.lines(ofIcon: name))
        case .text(let text):
            let markup = #"<text x="8" y="12" text-anchor="middle" font-family="Inter" font-size="11">\#(text)</text>"#
            return try GlyphShape(markup: markup, lines: GlyphShape.Lines())
        case .own(let path):
            do throws(Diagnostic) {
                let file = try InputFile.bytes(at: path)
                let isSheet = SVGDrawing.isSymbolSheet(file)
                return try GlyphShape(isSheet ? SVGDrawing(symbolSheet: file, style: style) : SVGDrawing(file))
            } catch {
                throw error.placed(at: SourcePosition(path: path))
            }
        }
    }

    private static func path(ofIcon name: String) -> String { "\(SymbolStandIns.folder)/\(name).svg" }

    /// The elements inside the icon's `<svg>`.
    private static func markup(ofIcon name: String) throws(Diagnostic) -> String {
        if let outline = shapes[name] { return #"<path fill-rule="evenodd" d="\#(outline)"/>"# }
        if let degrees = diagonalArrows[name] {
            return #"<path transform="rotate(\#(degrees) 8 8)" d="\#(risingArrow)"/>"#
        }
        guard let file = try? InputFile.bytes(at: path(ofIcon: name)),
            let root = file.firstRange(of: "<svg".utf8),
            let start = file[root.upperBound...].firstIndex(of: UInt8(ascii: ">")),
            let end = file[start...].firstRange(of: "</svg>".utf8)
        else {
            throw .warning(
                "the icon '\(name)', which stands in for a symbol, is not installed, so a marked box is drawn",
                hint: "'brickbook doctor' says how to install Bootstrap Icons")
        }
        return String(decoding: file[start + 1..<end.lowerBound], as: UTF8.self)
    }

    /// Nil for an icon that is solid.
    private static func lines(ofIcon name: String) -> GlyphShape.Lines? {
        guard !name.hasSuffix("-fill"), !solidIcons.contains(name) else { return nil }
        // A sign of a stroke or two is drawn heavier than an outline, as it would look faint beside one.
        let isSign = name.hasSuffix("-lg") || name.hasPrefix("chevron-") || name.hasPrefix("arrow-")
        return GlyphShape.Lines(width: lineWidths[name] ?? 1, emphasis: isSign ? 1.15 : 1)
    }

    private static let solidIcons: Set<String> = ["apple", "fire", "quote", "three-dots", "stars", "type-bold"]

    /// In the icons' units, for those whose lines are not 1 wide.
    private static let lineWidths: [String: Double] = [
        "check-lg": 1.4, "exclamation-lg": 1.5, "info-lg": 1.5, "question-lg": 1.5, "type": 1.2,
    ]

    /// Bootstrap's have heads of half the size that a phone draws. Each is turned by so many degrees.
    private static let diagonalArrows: [String: Int] = [
        "arrow-up-right": 0, "arrow-down-right": 90, "arrow-down-left": 180, "arrow-up-left": 270,
    ]
    private static let risingArrow: String =
        "M3.5 0H15.5a.5 .5 0 0 1 .5 .5V12.5a.5 .5 0 0 1 -1 0V1.7L.85 15.85a.5 .5 0 0 1 -.7 -.7L14.3 1H3.5a.5 .5 0 0 1 0 -1z"

    /// Paths in a square of 16.
    private static let shapes: [String: String] = {
        func box(width: Double, height: Double, radius: Double) -> String {
            let arc = "a\(radius) \(radius) 0 0 1"
            let across = width - 2 * radius
            let down = height - 2 * radius
            return "M\(8 - across / 2) \(8 - height / 2)h\(across)\(arc) \(radius) \(radius)v\(down)"
                + "\(arc) \(-radius) \(radius)h\(-across)\(arc) \(-radius) \(-radius)v\(-down)\(arc) \(radius) \(-radius)z"
        }
        let sizes: [(name: String, width: Double, height: Double, radius: Double)] = [
            ("rounded-square", 16, 16, 3), ("rectangle", 16, 12.5, 2.4), ("rectangle-portrait", 12.5, 16, 2.4),
            ("pill-shape", 16, 11, 5.5),
        ]
        var shapes: [String: String] = [:]
        for (name, width, height, radius) in sizes {
            let outer = box(width: width, height: height, radius: radius)
            shapes[name] = outer + box(width: width - 2, height: height - 2, radius: radius - 1)
            shapes[name + "-fill"] = outer
        }
        // Bootstrap's star is much plumper than a phone's, whose opposite edges lie on one line.
        let star =
            "M7.52 0.7A.5 .5 0 0 1 8.48 0.7L10.13 5.77L15.47 5.77A.5 .5 0 0 1 15.76 6.68L11.44 9.82"
            + "L13.09 14.9A.5 .5 0 0 1 12.32 15.46L8 12.32L3.68 15.46A.5 .5 0 0 1 2.91 14.9L4.56 9.82"
            + "L0.24 6.68A.5 .5 0 0 1 0.53 5.77L5.87 5.77z"
        let rightOfStar = "M8 2.47 9.4 6.77 13.93 6.77 10.26 9.44 11.66 13.74 8 11.08"
        shapes["star-fill"] = star
        shapes["star-half"] = star + rightOfStar + "z"
        shapes["star"] = star + rightOfStar + " 4.34 13.74 5.74 9.44 2.07 6.77 6.6 6.77z"
        // This one falls to the right, as in SF Symbols. Bootstrap's slashes rise.
        shapes["falling-slash"] = "M1.15 1.85a.5 .5 0 0 1 .7 -.7l13 13a.5 .5 0 0 1 -.7 .7z"
        return shapes
    }()
}
