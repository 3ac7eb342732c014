import BrickControls
import Foundation

extension UIImage {
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    public typealias Configuration = SymbolConfiguration

    public final class SymbolConfiguration: Sendable {
        private let font: BrickFont?
        private let weight: SymbolWeight
        private let scale: SymbolScale
        let color: UIColor?

        public static let unspecified: SymbolConfiguration = SymbolConfiguration(brick: nil)

        private init(
            brick font: BrickFont?, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified,
            color: UIColor? = nil
        ) {
            self.font = font
            self.weight = weight
            self.scale = scale
            self.color = color
        }

        public convenience init(scale: SymbolScale) { self.init(brick: nil, scale: scale) }
        public convenience init(weight: SymbolWeight) { self.init(brick: nil, weight: weight) }
        public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
            self.init(brick: font.brick, scale: scale)
        }
        public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
            self.init(brick: BrickFont(textStyle.brick), scale: scale)
        }

        public convenience init(
            pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
        ) {
            self.init(brick: .system(size: Double(pointSize)), weight: weight, scale: scale)
        }

        public convenience init(hierarchicalColor: UIColor) {
            self.init(brick: nil, color: hierarchicalColor)
            HeadlessApp.warn("all layers of a hierarchical symbol have the same colour")
        }

        public convenience init(paletteColors colors: [UIColor]) {
            if Set(colors).count > 1 { HeadlessApp.warn("a symbol is drawn in only the first colour of its palette") }
            self.init(brick: nil, color: colors.first)
        }

        public func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
            guard let other else { return self }
            return SymbolConfiguration(
                brick: other.font ?? font, weight: other.weight == .unspecified ? weight : other.weight,
                scale: other.scale == .unspecified ? scale : other.scale, color: other.color ?? color)
        }

        /// The symbol with what this configuration specifies.
        func overriding(_ image: BrickImage) -> BrickImage {
            var changed = image
            changed.symbolFont = font ?? image.symbolFont
            if weight != .unspecified {
                changed.symbolFont = (changed.symbolFont ?? .body).weight(
                    BrickFont.Weight.allCases[weight.rawValue - 1])
            }
            if scale.rawValue > 0 { changed.symbolScale = BrickFoundation.SymbolScale.allCases[scale.rawValue - 1] }
            return changed
        }

        /// The symbol with this configuration wherever it has none of its own.
        func filling(_ image: BrickImage) -> BrickImage {
            var filled = overriding(image)
            filled.symbolFont = image.symbolFont ?? filled.symbolFont
            filled.symbolScale = image.symbolScale ?? filled.symbolScale
            if image.isSymbol, let color {
                filled.details.fixedTint = image.details.fixedTint ?? color.brick(under: .current)
            }
            return filled
        }
    }
}
