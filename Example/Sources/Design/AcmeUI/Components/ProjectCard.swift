import AcmeModels
import Bricks

/// A project in the feed. A tap sends `open` with its id.
package func projectCard(_ project: Project) -> Brick {
    Brick.column {
        cover(project.category)
        Brick.column(spacing: style.spacing.small) {
            projectTags(project)
            Brick.title(project.title)
            Brick.quiet(project.blurb)
            fundingBar(project.share).padding(vertical: style.spacing.tight)
            Brick.flow(spacing: style.spacing.medium, rowSpacing: style.spacing.tight) {
                Brick.label(Strings.percentFunded(percent: project.share.percent))
                    .font(style.fonts.labelFont).color(style.colors.accent)
                Brick.quiet(Strings.backers(count: project.backers), .footnote).lines(1)
            }
        }
        .padding(style.spacing.large)
    }
    .card().clipped().opening(project)
}

/// Its category, whether it is funded, and how long it has left.
package func projectTags(_ project: Project) -> Brick {
    Brick.flow(spacing: 6) {
        tag(project.category.name)
        if project.isFunded { tag(Strings.funded(), .accent) }
        if project.daysLeft <= 3 { tag(Strings.daysLeft(count: project.daysLeft), .warning) }
    }
}

extension Brick {
    func opening(_ project: Project) -> Brick {
        on(.tap, send: "open", payload: JSON(project.id)).named("project\(project.id)")
            .accessibilityIdentifier("project\(project.id)")
    }
}
