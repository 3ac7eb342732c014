/// The variants that a project, a component or a story has snapshots for: a list, or every combination of some choices.
public struct VariantMatrix: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// Which way up a device is held.
    public enum Orientation: String, CaseIterable, Sendable, JSONOption {
        /// Taller than wide, which adds nothing to a variant's name.
        case portrait
        /// On its side, which needs a device.
        case landscape
    }

    /// Those that could be understood, each once.
    package private(set) var variants: [StoryVariant] = []
    /// The names that mean no variant, and whether there were too many. A run reports them.
    package var problems: [String] = []

    private static let limit: Int = 10_000

    /// The seven standard variants.
    public static let standard: VariantMatrix = VariantMatrix(StoryVariant.standard.map(\.name))

    /// Variants by their names, as in `["default", "dark-ax3"]`.
    public init(_ names: [String]) {
        var seen: Set<String> = []
        for name in names {
            guard let variant = StoryVariant(name) else {
                let lacksDevice = StoryVariant.lacksOnlyDevice(name)
                problems.append("'\(name)' is not a variant" + (lacksDevice ? " without a device" : ""))
                continue
            }
            // Names that differ only in case would be one file on a Mac.
            if seen.insert(variant.name.lowercased()).inserted { variants.append(variant) }
        }
        if names.isEmpty { problems.append("there are no variants") }
    }

    /// Lets `["default", "dark-ax3"]` be written where variants are expected.
    public init(arrayLiteral names: String...) { self.init(names) }

    /// Every combination. A theme is `light`, `dark` or a skin's name, or both as in `ocean+dark`. Each exclusion is a
    /// variant's name, and leaves out the combinations that have all of its parts.
    public init(
        languages: [String] = [], devices: [String] = [], orientations: [Orientation] = [], themes: [String] = [],
        contentSizes: [ContentSize] = [], excluding exclusions: [String] = []
    ) {
        let themeParts = themes.map { theme in
            theme.split(separator: "+").map(String.init).map { name in
                ["light", "dark"].contains(name) ? name : StoryVariant.part("theme", name)
            }
        }
        let axes: [[[String]]] = [
            languages.map { [StoryVariant.part("lang", $0)] }, devices.map { [$0] }, orientations.map { [$0.rawValue] },
            themeParts,
            contentSizes.map { [$0.rawValue] },
        ].filter { !$0.isEmpty }
        guard axes.reduce(1.0, { count, axis in count * Double(axis.count) }) <= Double(Self.limit) else {
            self.init(["default"])
            problems = ["there are more combinations than the limit of 10,000"]
            return
        }
        var all: [[String]] = [[]]
        for axis in axes {
            all = all.flatMap { start in axis.map { choice in start + choice } }
        }
        let excluded = exclusions.map { exclusion in
            Set(exclusion.split { character in character == "-" || character == "+" }.map(String.init))
        }
        let kept = all.filter { parts in !excluded.contains { $0.isSubset(of: parts) } }
        // What goes without saying is left out, so that adding dark mode or landscape renames no file.
        self.init(
            kept.map { parts in
                let said = parts.filter { !["light", "portrait", "default"].contains($0) }
                return said.isEmpty ? "default" : said.joined(separator: "-")
            })
        for (text, parts) in zip(exclusions, excluded) where !all.contains(where: parts.isSubset) {
            problems.append("the exclusion '\(text)' fits no combination")
        }
    }
}

extension VariantMatrix {
    package init?(json: JSON, reader: ValueReader) {
        let matrix =
            json.array != nil
            ? reader.read(json).map(VariantMatrix.init(_:))
            : reader.object(json, "a list or a matrix of variants") { fields in
                let sizes: [JSON] = fields.value("contentSizes") ?? []
                let contentSizes = sizes.compactMap { size -> ContentSize? in
                    if let known = size.string.flatMap(ContentSize.init) { return known }
                    let hint = Suggestion.hint(for: size.string ?? "", expecting: ContentSize.allCases.map(\.rawValue))
                    return reader.fail("\(size) is not a content size", at: size, hint: hint)
                }
                return VariantMatrix(
                    languages: fields.value("languages") ?? [], devices: fields.value("devices") ?? [],
                    orientations: fields.value("orientations") ?? [], themes: fields.value("themes") ?? [],
                    contentSizes: contentSizes, excluding: fields.value("exclude") ?? [])
            }
        guard let matrix else { return nil }
        matrix.report(at: json.position, to: &reader.diagnostics)
        self = matrix
    }

    package func report(at position: SourcePosition, to diagnostics: inout Diagnostics) {
        for problem in problems.prefix(10) {
            diagnostics.error(
                problem, at: position,
                hint: "a variant has at most 70 letters, and its parts are lang.TAG, theme.NAME, and: "
                    + StoryVariant.simpleNames.joined(separator: ", ") + "; landscape needs a device")
        }
    }
}
