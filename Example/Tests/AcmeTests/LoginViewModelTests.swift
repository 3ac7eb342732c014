import AcmeAPI
import BrickTesting
import Testing

@testable import AcmeAccount

@MainActor @Suite struct LoginViewModelTests {
    let model = LoginViewModel()

    @Test func submitWaitsForAnAddressAndAPassword() {
        let canSubmit = TestObserver(model.outputs.state.signal.map(\.canSubmit))
        model.inputs.passwordChanged("secret")
        model.inputs.emailChanged("user")
        model.inputs.emailChanged("user@example.com")
        canSubmit.assertValues([false, false, true])
    }

    @Test func theRightPasswordLogsIn() async {
        let service = MockService()
        service.on(.login(email: "user@example.com", password: "secret"), return: Session.template.with(\.userID, "7"))

        await withEnvironment(service: service) {
            let loggedIn = TestObserver(model.outputs.loggedIn)
            model.inputs.emailChanged("user@example.com")
            model.inputs.passwordChanged("secret")
            model.inputs.submitTapped()
            await loggedIn.wait(forCount: 1)
            #expect(AppEnvironment.current.currentUser?.id == "7")
        }
    }

    @Test(arguments: [(ErrorEnvelope.status(401), LoginState.Failure.refused), (.transport(.timedOut), .unreachable)])
    func aFailureSaysWhoseFaultItIs(error: ErrorEnvelope, failure: LoginState.Failure) async {
        let service = MockService()
        service.on(.login(email: "user@example.com", password: "guess"), fail: error)

        await withEnvironment(service: service) {
            let failures = TestObserver(model.outputs.state.signal.compactMap(\.failure))
            model.inputs.emailChanged("user@example.com")
            model.inputs.passwordChanged("guess")
            model.inputs.submitTapped()
            await failures.wait(forCount: 1)
            failures.assertValues([failure])
            #expect(model.outputs.state.value.canSubmit && AppEnvironment.current.currentUser == nil)
        }
    }
}
