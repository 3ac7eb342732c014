import BrickFoundation

extension BrickColor {
    /// In a dark sheet or popover each of the system's backgrounds is one step lighter. Nil for any other colour.
    var elevatedInTheDark: BrickColor? {
        if case .translucent(let base, let alpha) = definition { return base.elevatedInTheDark?.withAlpha(alpha) }
        return switch self {
        case .systemBackground, .systemGroupedBackground: BrickColor(rgb: 0x1C1C1E)
        case .secondarySystemBackground, .secondarySystemGroupedBackground: BrickColor(rgb: 0x2C2C2E)
        case .tertiarySystemBackground, .tertiarySystemGroupedBackground: BrickColor(rgb: 0x3A3A3C)
        default: nil
        }
    }
}
