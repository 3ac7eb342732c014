import Bricks

extension Brick {
    /// The brick as a rounded card.
    package func card(_ color: BrickColor = AcmeUI.style.colors.surface) -> Brick {
        background(color).cornerRadius(AcmeUI.style.radius.card, curve: .continuous)
    }
}

/// A pair of colours that carry a meaning.
package enum Tone: CaseIterable {
    case accent, neutral, warning, danger

    var ink: BrickColor {
        switch self {
        case .accent: style.colors.accent
        case .neutral: style.colors.quietText
        case .warning: style.colors.warning
        case .danger: style.colors.danger
        }
    }

    var fill: BrickColor {
        switch self {
        case .accent: style.colors.accentFill
        case .neutral: style.colors.line
        case .warning: style.colors.warningFill
        case .danger: style.colors.dangerFill
        }
    }
}
