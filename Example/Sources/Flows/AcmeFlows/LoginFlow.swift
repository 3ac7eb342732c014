import AcmeAccount
import AcmeUI
import BrickFlow
import BrickScreens

/// The Cancel button of a sheet.
struct Cancel: FlowAction {}

/// The login as a sheet of its own.
struct LoginFlow: StackFlow {
    enum Step: Codable, Hashable {
        case form
    }

    let start: Step = .form

    func destination(for step: Step) -> FlowDestination<Self> {
        .screen(Screen.login()).barButton(Strings.cancel(), at: .leading, sends: Cancel())
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case AccountAction.loggedIn: .finish
        case is Cancel: .dismiss
        default: nil
        }
    }
}
