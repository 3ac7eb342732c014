/// A font: a Dynamic Type text style, the system font at a fixed size, or a font by name.
public struct BrickFont: Hashable, Sendable {
    /// As `UIFont.Weight`, from lightest to heaviest.
    public enum Weight: String, CaseIterable, Sendable {
        /// 100 on the scale of CSS.
        case ultraLight
        /// 200 on the scale of CSS.
        case thin
        /// 300 on the scale of CSS.
        case light
        /// 400 on the scale of CSS.
        case regular
        /// 500 on the scale of CSS.
        case medium
        /// 600 on the scale of CSS.
        case semibold
        /// 700 on the scale of CSS.
        case bold
        /// 800 on the scale of CSS.
        case heavy
        /// 900 on the scale of CSS.
        case black

        /// From 100 to 900, as CSS and OpenType count.
        package var number: Int { 100 * (1 + (Self.allCases.firstIndex(of: self) ?? 3)) }
    }

    /// The family's or the face's name; nil for the system font.
    public var name: String?
    /// The size in points. With a text style too, it is the size at the default content size.
    public var size: Double?
    /// The style whose Dynamic Type scaling the font follows; nil for a fixed size.
    public var textStyle: BrickTextStyle?
    /// Nil for the text style's or the named face's own.
    public var weight: Weight?
    /// Whether the slanted face is used.
    public var isItalic: Bool = false
    /// Whether all digits are equally wide, so that a changing number doesn't jitter.
    public var hasMonospacedDigits: Bool = false
    /// Whether a name such as `SFProDisplay-Bold` stands for the app's own file of that name, and not for the system font.
    package var namesOwnFile: Bool = false

    /// The system font in a text style.
    public init(_ textStyle: BrickTextStyle) {
        self.textStyle = textStyle
    }

    package init(name: String?, size: Double?, textStyle: BrickTextStyle?, weight: Weight?) {
        self.name = name
        self.size = size
        self.textStyle = textStyle
        self.weight = weight
    }

    /// The system font at a size that follows Dynamic Type only if `relativeTo` is given.
    public static func system(size: Double, weight: Weight? = nil, relativeTo textStyle: BrickTextStyle? = nil)
        -> BrickFont
    {
        BrickFont(name: nil, size: size, textStyle: textStyle, weight: weight)
    }

    /// A font by its family or PostScript name, at a size that follows Dynamic Type only if `relativeTo` is given.
    public static func named(_ name: String, size: Double, relativeTo textStyle: BrickTextStyle? = nil) -> BrickFont {
        BrickFont(name: name, size: size, textStyle: textStyle, weight: nil)
    }

    /// The system font at 34 pt, scaled by Dynamic Type.
    public static var largeTitle: BrickFont { BrickFont(.largeTitle) }
    /// The system font at 28 pt, scaled by Dynamic Type.
    public static var title1: BrickFont { BrickFont(.title1) }
    /// The system font at 22 pt, scaled by Dynamic Type.
    public static var title2: BrickFont { BrickFont(.title2) }
    /// The system font at 20 pt, scaled by Dynamic Type.
    public static var title3: BrickFont { BrickFont(.title3) }
    /// The semibold system font at 17 pt, scaled by Dynamic Type.
    public static var headline: BrickFont { BrickFont(.headline) }
    /// The system font at 17 pt, scaled by Dynamic Type.
    public static var body: BrickFont { BrickFont(.body) }
    /// The system font at 16 pt, scaled by Dynamic Type.
    public static var callout: BrickFont { BrickFont(.callout) }
    /// The system font at 15 pt, scaled by Dynamic Type.
    public static var subheadline: BrickFont { BrickFont(.subheadline) }
    /// The system font at 13 pt, scaled by Dynamic Type.
    public static var footnote: BrickFont { BrickFont(.footnote) }
    /// The system font at 12 pt, scaled by Dynamic Type.
    public static var caption1: BrickFont { BrickFont(.caption1) }
    /// The system font at 11 pt, scaled by Dynamic Type.
    public static var caption2: BrickFont { BrickFont(.caption2) }

    /// The font in another weight.
    public func weight(_ weight: Weight) -> BrickFont { changing { $0.weight = weight } }
    /// The font slanted.
    public func italic() -> BrickFont { changing { $0.isItalic = true } }
    /// The font with digits of equal width.
    public func monospacedDigits() -> BrickFont { changing { $0.hasMonospacedDigits = true } }

    private func changing(_ change: (inout BrickFont) -> Void) -> BrickFont {
        var copy = self
        change(&copy)
        return copy
    }
}
