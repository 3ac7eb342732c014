import BrickStories

/// The story that each open page shows. One that is dropped is made again from its page's history.
@MainActor final class Tabs {
    /// Called with a tab whose story has changed by itself.
    var onChange: (String) -> Void = { _ in }
    /// The most recently used is last.
    private var open: [(tab: String, story: OpenStory)] = []
    private var lastTick: ContinuousClock.Instant = .now

    private static let limit: Int = 100
    /// Each of these is a process.
    private static let limitInWorkers: Int = 16

    func story(for request: ViewRequest, in workspace: Workspace) async throws(Diagnostic) -> OpenStory {
        let known = open.firstIndex { $0.tab == request.tab }.map { open.remove(at: $0).story }
        let story: OpenStory
        if let known, known.setup == request.setup, known.revision == workspace.revision, known.mark == request.mark {
            story = known
        } else {
            story = try await OpenStory(request, in: workspace)
        }
        story.session.onChange = { [weak self] in self?.onChange(request.tab) }
        if let event = request.event { await story.session.perform(event) }
        story.mark = request.nextMark
        open = open.filter { $0.tab != request.tab }.suffix(Self.limit - 1) + [(request.tab, story)]
        let inWorkers = open.indices.filter { open[$0].story.session is WorkerSession }
        if inWorkers.count > Self.limitInWorkers { open.remove(at: inWorkers[0]) }
        return story
    }

    /// Lets the stories' clocks follow real time.
    func tick() {
        let now = ContinuousClock.now
        for (_, story) in open { story.session.advance(by: lastTick.duration(to: now)) }
        lastTick = now
    }
}
