import BrickSnapshots
import BrickStories

/// The stories of one build, and the workers that show them.
struct SwiftStories: Sendable {
    var workers: StoryWorkers?
    private(set) var components: [ComponentStories] = []
    /// Those of listing them.
    private(set) var problems: Diagnostics = Diagnostics()

    /// It waits for the workers.
    init(_ workers: StoryWorkers?) {
        self.workers = workers
        // The tree of stories shows which are flows.
        components = workers?.components(describesAll: true, diagnostics: &problems) ?? []
    }
}
