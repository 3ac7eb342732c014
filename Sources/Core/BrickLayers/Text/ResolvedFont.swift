/// A font with Dynamic Type and the Bold Text setting applied.
public struct ResolvedFont: Hashable, Sendable {
    /// Nil for the system font.
    public let name: String?
    /// In points, after Dynamic Type.
    public package(set) var size: Double
    /// Nil for a named face's own.
    public let weight: BrickFont.Weight?
    /// The weight before Bold Text, for a system that applies that setting by itself.
    package let plainWeight: BrickFont.Weight?
    /// Whether the slanted face is used.
    public let isItalic: Bool
    /// Whether all digits are equally wide.
    public let hasMonospacedDigits: Bool
    /// Whether the size came from a text style, and so changes with the user's setting.
    package let followsDynamicType: Bool
    /// The distance between baselines that a text style asks for; nil for the font's own line height.
    public package(set) var leading: Double?

    /// The size that UIKit's labels and text fields start with.
    package static var standardSize: Double { 17 }

    /// The height of a line of the system font, in ems.
    package static var systemLineHeight: Double { 1.193 }

    /// The font at a fraction of its size.
    package func scaled(by factor: Double) -> ResolvedFont {
        var copy = self
        copy.size *= factor
        copy.leading = leading.map { $0 * factor }
        return copy
    }
}

extension BrickFont {
    /// The font as it shows under `traits`.
    public func resolved(for traits: Traits) -> ResolvedFont {
        let system = namesOwnFile ? nil : name.flatMap(SystemFontName.init)
        let isSystem = name == nil || system != nil
        var points: Double = size ?? ResolvedFont.standardSize
        var leading: Double? = nil
        if let textStyle, let size {
            points = max(1, textStyle.scaled(size, at: traits.contentSize).rounded())
        } else if let textStyle {
            points = textStyle.pointSize(at: traits.contentSize)
            leading = isSystem ? textStyle.leading(at: traits.contentSize) : nil
        }
        var weight = weight ?? system?.weight
        if isSystem, weight == nil {
            let isHeadline = textStyle == .headline && size == nil
            weight = isHeadline ? .semibold : .regular
        }
        let shownWeight = isSystem && traits.hasBoldText ? weight?.bolder : weight
        return ResolvedFont(
            name: isSystem ? nil : name, size: points, weight: shownWeight, plainWeight: weight,
            isItalic: isItalic || system?.isItalic == true, hasMonospacedDigits: hasMonospacedDigits,
            followsDynamicType: textStyle != nil, leading: leading)
    }
}

extension BrickFont.Weight {
    /// The weight under the Bold Text setting.
    fileprivate var bolder: BrickFont.Weight {
        switch self {
        case .ultraLight: .light
        case .thin: .regular
        case .light: .medium
        case .regular: .semibold
        case .medium: .bold
        case .semibold, .bold: .heavy
        case .heavy, .black: .black
        }
    }
}
