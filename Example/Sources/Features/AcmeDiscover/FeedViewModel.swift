import AcmeAPI
import AcmeModels
import BrickApp

struct FeedState: Equatable {
    var projects: [Project] = []
    var isLoading: Bool = true
    /// Whether the last page that was asked for didn't come.
    var hasFailed: Bool = false
}

@MainActor protocol FeedInputs: ViewLifecycleInputs {
    func refresh()
    func reachedEnd()
    func retry()
}

@MainActor protocol FeedOutputs {
    var state: SignalProperty<FeedState> { get }
}

final class FeedViewModel: ViewModel, FeedInputs, FeedOutputs, SubscriptionOwner {
    let lifecycle: ViewLifecycle = ViewLifecycle()
    let state: SignalProperty<FeedState>
    var subscriptions: [SignalSubscription] = []

    private let pages: Paginator<Project> = Paginator(.projects, items: "projects", next: "next")

    /// `changes` sends when the projects on the server are known to be other than those shown.
    init(changes: Signal<Void> = .never) {
        state = SignalProperty(
            FeedState(),
            changedBy: [
                pages.items.signal.setting(\.projects),
                pages.isLoading.signal.setting(\.isLoading),
                Signal.merge(pages.errors.map { _ in true }, pages.isLoading.signal.filter { $0 }.map { _ in false })
                    .setting(\.hasFailed),
            ])
        Signal.merge(lifecycle.didLoad.signal, changes).observe(for: self) { model, _ in model.refresh() }
    }

    var inputs: any FeedInputs { self }
    var outputs: any FeedOutputs { self }

    func refresh() { pages.refresh() }
    func reachedEnd() { if !state.value.hasFailed { pages.loadNextPage() } }
    func retry() { pages.hasNextPage ? pages.loadNextPage() : pages.refresh() }
}
