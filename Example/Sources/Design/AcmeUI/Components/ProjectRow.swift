import AcmeModels
import Bricks

/// A project in a short list. If it can be opened, a tap sends `open` with its id.
package func projectRow(_ project: Project, opens: Bool = true) -> Brick {
    let row = Brick.row(spacing: style.spacing.medium, alignment: .center) {
        cover(project.category, ratio: 1).width(64).cornerRadius(style.radius.control, curve: .continuous)
        Brick.column(spacing: 2) {
            Brick.text(project.title, .headline)
            Brick.quiet(Strings.percentFunded(percent: project.share.percent))
        }
        if opens { Brick.icon("chevron.forward", side: 14, color: style.colors.quietText) }
    }
    return opens ? row.opening(project) : row.accessibilityElement()
}
