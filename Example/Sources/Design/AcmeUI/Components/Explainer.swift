import Bricks

/// One point of an explanation.
package func explainer(_ title: String, text: String, symbol: String) -> Brick {
    Brick.row(spacing: style.spacing.large, alignment: .top) {
        iconBadge(symbol, side: 48)
        Brick.column(spacing: style.spacing.tight) {
            Brick.text(title, .headline)
            Brick.quiet(text)
        }
    }
    .accessibilityElement()
}
