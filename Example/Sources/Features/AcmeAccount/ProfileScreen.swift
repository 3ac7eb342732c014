import AcmeAPI
import AcmeModels
import AcmeUI
import BrickScreens

extension Screen {
    /// The user and what they have backed, or the way to log in.
    package static func profile(changes: Signal<Void> = .never) -> Screen {
        Screen(building: profilePage, from: \.state, of: ProfileViewModel(changes: changes)) { screen, model in
            screen.on("retry", model.inputs.retry)
            screen.on("logOut", model.inputs.logOutTapped)
            screen.forward("logIn", as: AccountAction.logIn)
            screen.forward("open", as: AccountAction.open)
        }
    }
}

private func profilePage(_ profile: ProfileState) -> Brick {
    guard let user = profile.user else {
        return centredPage(
            emptyState(Strings.loggedOutTitle(), text: Strings.loggedOutText(), symbol: "person") {
                actionButton(Strings.logIn(), sends: "logIn")
            })
    }
    return page {
        Brick.row(spacing: style.spacing.large, alignment: .center) {
            avatar(user.name, size: .large)
            Brick.column(spacing: 2) {
                Brick.title(user.name)
                if let projects = profile.backed.value { Brick.quiet(Strings.projectsBacked(count: projects.count)) }
            }
        }
        Brick.separator()
        switch profile.backed {
        case .loading: spinner()
        case .failed: offlineState()
        case .loaded(let projects): projects.map { projectRow($0) }
        }
    } actions: {
        actionButton(Strings.logOut(), .destructive, sends: "logOut")
    }
}
