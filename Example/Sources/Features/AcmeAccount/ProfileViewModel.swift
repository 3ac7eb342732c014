import AcmeAPI
import AcmeModels
import BrickApp

struct ProfileState: Equatable {
    var user: AppUser?
    var backed: Loadable<[Project]> = .loading
}

@MainActor protocol ProfileInputs: ViewLifecycleInputs {
    func retry()
    func logOutTapped()
}

@MainActor protocol ProfileOutputs {
    var state: SignalProperty<ProfileState> { get }
}

final class ProfileViewModel: ViewModel, ProfileInputs, ProfileOutputs {
    let lifecycle: ViewLifecycle = ViewLifecycle()
    let state: SignalProperty<ProfileState>
    private let reloads: SignalSource<Void> = SignalSource()

    /// `changes` sends after a login or a pledge under a sheet, when the screen doesn't appear anew.
    init(changes: Signal<Void> = .never) {
        let user = Signal.merge(lifecycle.willAppear.signal, reloads.signal, changes)
            .map { AppEnvironment.current.currentUser }
        let backed = user.switchMap { user in
            user == nil ? .never : AppEnvironment.current.service.materialize(.backedProjects, as: [Project].self)
        }
        state = SignalProperty(
            ProfileState(user: AppEnvironment.current.currentUser),
            changedBy: [
                user.changing { profile, user in if user != profile.user { profile = ProfileState(user: user) } },
                backed.map(Loadable.init).setting(\.backed),
            ])
    }

    var inputs: any ProfileInputs { self }
    var outputs: any ProfileOutputs { self }

    func retry() { reloads.send() }

    func logOutTapped() {
        // The session has ended even if that can't be saved.
        try? AppEnvironment.logout()
        reloads.send()
    }
}
