import AcmeAPI
import AcmeModels
import AcmeUI
import BrickScreens

extension Screen {
    /// One project. It loads again when `changes` sends.
    package static func project(_ id: Int, changes: Signal<Void> = .never) -> Screen {
        Screen(building: projectPage, from: \.project, of: ProjectViewModel(id, changes: changes)) { screen, model in
            screen.on("retry", model.inputs.retry)
            screen.forward("pledge", as: DiscoverAction.pledge(project: id))
        }
    }
}

private func projectPage(_ state: Loadable<Project>) -> Brick {
    page(for: state) { project in
        page {
            cover(project.category).card()
            Brick.column(spacing: style.spacing.small) {
                projectTags(project)
                Brick.display(project.title)
                Brick.quiet(project.blurb, .body)
            }
            fundingSummary(project)
            byline(project.creator)
        } actions: {
            actionButton(Strings.backProject(), sends: "pledge")
        }
    }
}
