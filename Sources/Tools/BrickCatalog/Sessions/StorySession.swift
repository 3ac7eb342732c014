import BrickProject
import BrickSnapshots
import BrickStories

/// One story, alive, that takes a page's touches. It is a `LiveStory`, here or in a worker.
@MainActor protocol StorySession: AnyObject {
    /// Called when the story has changed by itself, once until its next picture is taken.
    var onChange: () -> Void { get set }

    /// An event on a brick that is no longer there does nothing.
    func perform(_ event: JSON) async
    /// An event from the history, after the time that had passed before it.
    func replay(_ event: JSON) async
    func advance(by time: Duration)
    func picture(_ content: LaidOutTree.LayerContent) async throws(Diagnostic) -> SessionPicture
    /// The story and its state as text, for the panels.
    func sources() async throws(Diagnostic) -> JSON
}

/// What a story shows now.
struct SessionPicture: Sendable {
    let layers: LayerTree
    /// Only a picture with its drawing has these.
    let problems: [Diagnostic]
    /// The page's `controls`, `actions`, `flow`, `canGoBack` and `canDismiss`.
    let state: JSON
}

/// What every story of a project is shown with.
struct Stage {
    let settings: ProjectSettings
    let preparer: StoryPreparer
    let styleOptions: StyleOptions
    /// Differs after each loading of the project.
    let revision: Int
}

extension Workspace {
    /// A session in which the page has done what `history` says. One that runs the team's code gets a process of its own.
    func session(for setup: ViewRequest.Setup, after history: [JSON] = []) async throws(Diagnostic) -> any StorySession
    {
        let story = setup.source == nil ? try entry(setup.story).story : entries[setup.story]?.story
        let session: any StorySession
        if let story, let workers = preparer.workers, let address = preparer.address(of: story) {
            session = try await WorkerSession(
                setup, at: address, declaredAt: story.position, in: workers.startWorker(), content: preparer.renderer)
        } else {
            session = try await LiveStory(story, setup: setup, on: stage)
        }
        for event in history { await session.replay(event) }
        return session
    }
}
