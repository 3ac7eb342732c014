import Bricks

/// Who is behind a project.
package func byline(_ creator: String) -> Brick {
    Brick.row(spacing: style.spacing.medium, alignment: .center) {
        avatar(creator)
        Brick.text(Strings.byCreator(name: creator), .subheadline)
    }
}
