import AcmeAPI
import AcmeSamples
import BrickTesting
import Testing

@testable import AcmeDiscover

@MainActor @Suite struct FeedViewModelTests {
    let model = FeedViewModel()

    @Test func pagesComeOneAtATimeUntilTheLast() async throws {
        let service = try MockService.sample()
        await withEnvironment(service: service) {
            let ids = TestObserver(model.outputs.state.signal.filter { !$0.isLoading }.map { $0.projects.map(\.id) })
            model.inputs.viewDidLoad()
            await ids.wait(forCount: 1)
            model.inputs.reachedEnd()
            await ids.wait(forCount: 2)
            model.inputs.reachedEnd()
            ids.assertValues([[1, 2, 3], [1, 2, 3, 4, 5, 6]])
            #expect(service.calls.count == 2)
        }
    }

    @Test func aFailureLastsUntilARetryWorks() async throws {
        let service = MockService()
        service.on(.projects, fail: .transport(.timedOut))
        await withEnvironment(service: service) {
            let failed = TestObserver(model.outputs.state.signal.filter { !$0.isLoading }.map(\.hasFailed))
            model.inputs.viewDidLoad()
            await failed.wait(forCount: 1)
            service.on(.projects, return: ["projects": [], "next": .null] as JSON)
            model.inputs.retry()
            await failed.wait(forCount: 2)
            failed.assertValues([true, false])
        }
    }
}
