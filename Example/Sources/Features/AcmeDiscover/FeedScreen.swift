import AcmeAPI
import AcmeUI
import BrickScreens

package enum DiscoverAction: FlowAction {
    case open(project: Int)
    case pledge(project: Int)
}

extension Screen {
    /// The projects, a page at a time, under whatever banner the server has today.
    package static func feed(changes: Signal<Void> = .never) -> Screen {
        Screen(building: feedPage, from: \.state, of: FeedViewModel(changes: changes)) { screen, model in
            screen.embed(ScreenLoader(.banner), in: "banner", client: ClientManifest(actions: ["open"]))
            screen.on("refresh", model.inputs.refresh)
            screen.on("more", model.inputs.reachedEnd)
            screen.on("retry", model.inputs.retry)
            screen.forward("open", as: DiscoverAction.open)
        }
    }
}

private func feedPage(_ feed: FeedState) -> Brick {
    Brick.list(spacing: style.spacing.large, padding: BrickInsets(style.spacing.large)) {
        Brick("banner").slot("banner")
        feed.projects.map(projectCard)
        if feed.hasFailed { offlineState().named("failure") }
        if feed.isLoading { spinner().named("spinner") }
    }
    .on(.refresh, send: "refresh").on(.reachEnd, send: "more").background(style.colors.page).named("feed")
}
