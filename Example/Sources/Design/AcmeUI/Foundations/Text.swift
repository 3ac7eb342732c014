import Bricks

/// The app's kinds of text. Each wraps rather than being cut off.
extension Brick {
    package static func display(_ text: String) -> Brick {
        .text(text, AcmeUI.style.fonts.displayFont).accessibilityTraits(.header)
    }
    package static func title(_ text: String) -> Brick { .text(text, AcmeUI.style.fonts.titleFont) }
    package static func quiet(_ text: String, _ font: BrickFont = .subheadline) -> Brick {
        .text(text, font).color(AcmeUI.style.colors.quietText)
    }

    package static func text(_ text: String, _ font: BrickFont = .body) -> Brick {
        .label(text).font(font).color(AcmeUI.style.colors.text).lines(0)
    }

    /// A symbol in a square of its own.
    package static func icon(_ symbol: String, side: Double, color: BrickColor) -> Brick {
        .image(.symbol(symbol)).color(color).size(side)
    }

    /// The brick keeping its own width in a row.
    package func unstretched() -> Brick { hugging(horizontal: 251).compressionResistance(horizontal: 751) }
}
