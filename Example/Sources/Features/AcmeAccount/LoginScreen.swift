import AcmeUI
import BrickScreens

package enum AccountAction: FlowAction {
    case logIn, loggedIn
    case open(project: Int)
}

extension Screen {
    package static func login() -> Screen {
        Screen(building: loginPage, from: \.state, of: LoginViewModel()) { screen, model in
            screen.on("email", model.inputs.emailChanged)
            screen.on("password", model.inputs.passwordChanged)
            screen.on("submit", model.inputs.submitTapped)
            screen.forward(model.outputs.loggedIn.map { _ in AccountAction.loggedIn })
        }
    }
}

private func loginPage(_ form: LoginState) -> Brick {
    page {
        Brick.column(spacing: style.spacing.large, alignment: .center) { Brick.image(Images.logo).size(64) }
        Brick.display(Strings.loginTitle()).textAlignment(.center)
        formField(.email, text: form.email).named("email")
        formField(.password, text: form.password).named("password")
        if let failure = form.failure {
            notice(failure == .refused ? Strings.loginRefused() : Strings.offlineText(), .danger).named("failure")
        }
        actionButton(Strings.logIn(), sends: "submit", isEnabled: form.canSubmit)
    }
}
