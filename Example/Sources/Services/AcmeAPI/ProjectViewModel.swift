import AcmeModels
import BrickApp

@MainActor package protocol ProjectInputs: ViewLifecycleInputs {
    func retry()
}

@MainActor package protocol ProjectOutputs {
    var project: SignalProperty<Loadable<Project>> { get }
}

/// Loads one project. Two features show one, so this stands below them both.
package final class ProjectViewModel: ViewModel, ProjectInputs, ProjectOutputs {
    package let lifecycle: ViewLifecycle = ViewLifecycle()
    package let project: SignalProperty<Loadable<Project>>
    private let retries: SignalSource<Void> = SignalSource()

    /// It loads again when `changes` sends. Until then the last answer stands.
    package init(_ id: Int, changes: Signal<Void> = .never) {
        let replies = Signal.merge(lifecycle.didLoad.signal, retries.signal, changes).switchMap {
            AppEnvironment.current.service.materialize(.project(id), as: Project.self)
        }
        project = SignalProperty(
            .loading, then: Signal.merge(retries.signal.map { .loading }, replies.map(Loadable.init)))
    }

    package var inputs: any ProjectInputs { self }
    package var outputs: any ProjectOutputs { self }

    package func retry() { retries.send() }
}
