import BrickSnapshots
import BrickStories
import BrickToolFoundation

/// A `LiveStory` in a worker, where a trap or a hang leaves the server running. `SessionHost` is the worker's side.
@MainActor final class WorkerSession: StorySession {
    var onChange: () -> Void = {}

    private let worker: StoryWorker
    private let content: any ContentSource
    private let address: StoryAddress
    private let position: SourcePosition
    /// Once there is one, it is all that the session shows.
    private var failure: Diagnostic?
    /// A story with no view model has no clock to follow until it is touched.
    private var followsClock: Bool = false
    /// The time that has passed and that the worker hasn't been told of.
    private var untoldTime: Duration = .zero
    private var isTellingTime: Bool = false

    init(
        _ setup: ViewRequest.Setup, at address: StoryAddress, declaredAt position: SourcePosition,
        in worker: StoryWorker,
        content: any ContentSource
    ) async {
        self.worker = worker
        self.content = content
        self.address = address
        self.position = position
        followsClock = await tell(["kind": "open", "address": address.json, "setup": setup.json])?.bool == true
    }

    func perform(_ event: JSON) async {
        followsClock = true
        await tell(["kind": "perform", "event": event])
    }

    func replay(_ event: JSON) async {
        followsClock = true
        await tell(["kind": "replay", "event": event])
    }

    /// The worker runs only while it has a request, so this is also when its tasks go on.
    func advance(by time: Duration) {
        guard followsClock, failure == nil else { return }
        untoldTime += time
        guard !isTellingTime else { return }
        isTellingTime = true
        let seconds = untoldTime / .seconds(1)
        untoldTime = .zero
        Task {
            let hasChanged = await tell(["kind": "advance", "seconds": JSON(seconds)])?.bool ?? true
            isTellingTime = false
            if hasChanged { onChange() }
        }
    }

    func picture(_ content: LaidOutTree.LayerContent) async throws(Diagnostic) -> SessionPicture {
        var inspected: JSON?
        if case .constraints(let id) = content { inspected = JSON(id) }
        let reply = try await ask(JSON(members: [("kind", "picture"), ("inspected", inspected)]))
        guard let layers = reply.layers else { throw .error("the story can't be shown", at: position) }
        return SessionPicture(
            layers: layers, problems: [Diagnostic](transferred: reply.json["problems"]),
            state: reply.json["state"] ?? [:])
    }

    func sources() async throws(Diagnostic) -> JSON { try await ask(["kind": "sources"]).json }

    /// For a request after whose failure the story is not as the page takes it to be.
    @discardableResult
    private func tell(_ request: JSON) async -> JSON? {
        do {
            return try await ask(request).json
        } catch {
            failure = error
            return nil
        }
    }

    private func ask(_ request: JSON) async throws(Diagnostic) -> WorkerMessage {
        if let failure { throw failure }
        let outcome = await Background.run { [worker, content, address, position] in
            Result { () throws(StoryWorker.Failure) in try worker.send(request, content: content) }
                .mapError { $0.diagnostic(about: address.subject, at: position) }
        }
        return try outcome.get()
    }
}
