import AcmeModels
import Bricks

/// A project's money, backers and time.
package func fundingSummary(_ project: Project) -> Brick {
    Brick.column(spacing: style.spacing.medium) {
        Brick.column(spacing: 2) {
            Brick.text(project.pledged.dollars, style.fonts.displayFont).color(style.colors.accent)
            Brick.quiet(Strings.pledgedOf(goal: project.goal.dollars))
        }
        .accessibilityElement()
        fundingBar(project.share)
        Brick.flow(spacing: style.spacing.large, rowSpacing: style.spacing.tight) {
            fact(Strings.backers(count: project.backers), symbol: "person.2")
            fact(Strings.daysLeft(count: project.daysLeft), symbol: "clock")
        }
    }
    .padding(style.spacing.large).card()
}

private func fact(_ text: String, symbol: String) -> Brick {
    Brick.row(spacing: 6, alignment: .center) {
        Brick.icon(symbol, side: 18, color: style.colors.quietText)
        Brick.text(text, .subheadline).lines(1)
    }
}
