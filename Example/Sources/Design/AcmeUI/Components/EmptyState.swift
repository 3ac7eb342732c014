import Bricks

/// What a screen says when it has nothing to list.
package func emptyState(_ title: String, text: String, symbol: String, @BrickBuilder actions: () -> [Brick] = { [] })
    -> Brick
{
    Brick.column(spacing: style.spacing.section) {
        Brick.column(alignment: .center) { iconBadge(symbol, side: 80) }
        Brick.column(spacing: style.spacing.small) {
            Brick.title(title).textAlignment(.center).accessibilityTraits(.header)
            Brick.quiet(text, .body).textAlignment(.center)
        }
        actions()
    }
    .padding(style.spacing.large)
}

/// A symbol on a tinted disc.
func iconBadge(_ symbol: String, side: Double) -> Brick {
    Brick.overlay(alignment: .center) { Brick.icon(symbol, side: side / 2, color: Tone.accent.ink) }
        .size(side).background(Tone.accent.fill).cornerRadius(side / 2)
}
