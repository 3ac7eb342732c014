/// A picture: one of the project's, an SF Symbol, the bytes of a file, or a URL.
public struct BrickImage: Hashable, Sendable {
    /// Where the picture comes from.
    public enum Source: Hashable, Sendable {
        /// An image of an asset catalog, or a loose file such as `logo@2x.png`.
        case named(String)
        /// An SF Symbol, which a stand-in icon replaces away from Apple's systems.
        case symbol(String)
        /// The bytes of an image file. As in LeeGo, its pixels are taken to be the screen's.
        case data([UInt8])
        /// A URL, and what to show until it has loaded.
        indirect case remote(String, placeholder: BrickImage?)
    }

    /// Whether the picture keeps its colours or takes the tint, as `UIImage.RenderingMode`.
    public enum RenderingMode: String, CaseIterable, Sendable {
        /// Tinted or not, as the image's source and the control that shows it decide.
        case automatic
        /// Drawn in its own colours, never tinted.
        case alwaysOriginal
        /// Drawn as a silhouette in the tint colour.
        case alwaysTemplate

        package static var aliases: [String: RenderingMode] {
            ["template": .alwaysTemplate, "original": .alwaysOriginal]
        }
    }

    /// Where the picture comes from.
    public var source: Source
    /// Whether the picture keeps its colours or takes the tint.
    public var renderingMode: RenderingMode = .automatic
    /// The font that a symbol is sized to go with; by default, body text.
    public var symbolFont: BrickFont?
    /// A symbol's width over its height, as an Interface Builder file's resources state them; nil for the known ones.
    package var symbolAspect: Double?
    /// How large a symbol is beside its font; nil for the scale that the view showing it chooses.
    public var symbolScale: SymbolScale?
    /// Out of line, as few images have any.
    var boxedDetails: Boxed<Details>?

    package init(source: Source, renderingMode: RenderingMode = .automatic, symbolFont: BrickFont? = nil) {
        self.source = source
        self.renderingMode = renderingMode
        self.symbolFont = symbolFont
    }

    /// An image of the project's assets.
    public static func named(_ name: String) -> BrickImage { BrickImage(source: .named(name)) }

    /// An SF Symbol.
    public static func symbol(_ name: String, font: BrickFont? = nil) -> BrickImage {
        BrickImage(source: .symbol(name), symbolFont: font)
    }

    /// The bytes of an image file.
    public static func data(_ bytes: [UInt8]) -> BrickImage { BrickImage(source: .data(bytes)) }

    /// An image that an app loads. Snapshots take it from the project's fixtures.
    public static func remote(_ url: String, placeholder: BrickImage? = nil) -> BrickImage {
        BrickImage(source: .remote(url, placeholder: placeholder))
    }

    /// The image with another rendering mode.
    public func rendered(_ mode: RenderingMode) -> BrickImage {
        var image = self
        image.renderingMode = mode
        return image
    }

    /// The symbol at another scale.
    public func scaled(_ scale: SymbolScale) -> BrickImage {
        var image = self
        image.symbolScale = scale
        return image
    }

    package var isSymbol: Bool { if case .symbol = source { true } else { false } }
}

/// How large a symbol is beside text of its font, as `UIImage.SymbolScale`.
public enum SymbolScale: String, CaseIterable, Sendable {
    /// About four fifths of the medium size.
    case small
    /// A little taller than a capital letter.
    case medium
    /// About 1.3 times the medium size.
    case large
}
