import AcmeAPI
import AcmeSamples
import BrickTesting
import Testing

@testable import AcmeAccount

@MainActor @Suite struct ProfileViewModelTests {
    @Test func loggingOutLeavesNothingOfTheUserOnScreen() async throws {
        await withEnvironment(service: try MockService.sample(), currentUser: Session.template.user) {
            let model = ProfileViewModel()
            let backed = TestObserver(model.outputs.state.signal.compactMap { $0.backed.value?.map(\.id) })
            model.inputs.viewWillAppear()
            await backed.wait(forCount: 1)
            backed.assertValues([[1, 4]])
            model.inputs.logOutTapped()
            #expect(model.outputs.state.value == ProfileState() && AppEnvironment.current.currentUser == nil)
        }
    }
}
