import AcmeAPI
import AcmeModels
import AcmeSamples
import BrickTesting
import Testing

@testable import AcmePledge

@MainActor @Suite struct ReviewViewModelTests {
    let pledge: Pledge

    init() throws { pledge = Pledge(project: try Samples.lamp, reward: try Samples.lamp.rewards[1]) }

    @Test func theBonusGoesInFivesAndNeverBelowNothing() {
        let model = ReviewViewModel(pledge)
        let totals = TestObserver(model.outputs.state.signal.map(\.pledge.total))
        model.inputs.moreTapped()
        model.inputs.lessTapped()
        model.inputs.lessTapped()
        totals.assertValues([50, 45, 45])
    }

    @Test func aDoubleTapPledgesOnce() async throws {
        let service = try MockService.sample()
        await withEnvironment(service: service) {
            let model = ReviewViewModel(pledge)
            let placed = TestObserver(model.outputs.placed)
            model.inputs.confirmTapped()
            model.inputs.confirmTapped()
            await placed.wait(forCount: 1)
            #expect(service.calls.map(\.body) == [.json(["reward": 2, "amount": 45, "isAnonymous": false])])
        }
    }

    @Test func anonymityIsOfferedOnlyBehindItsFlag() throws {
        try withEnvironment {
            #expect(!ReviewViewModel(pledge).outputs.state.value.offersAnonymity)
            try AppEnvironment.updateConfig(["flags": ["anonymousPledges": true]])
            #expect(ReviewViewModel(pledge).outputs.state.value.offersAnonymity)
        }
    }
}
