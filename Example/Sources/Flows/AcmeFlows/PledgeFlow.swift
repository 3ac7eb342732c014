import AcmeModels
import AcmePledge
import AcmeUI
import BrickFlow
import BrickScreens

/// From a reward to the thanks, by way of the login for someone who needs it.
struct PledgeFlow: StackFlow {
    enum Step: Codable, Hashable {
        case rewards
        case login(then: Pledge)
        case review(Pledge)
        case thanks(Pledge)
    }

    let project: Int
    let start: Step = .rewards

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .rewards:
            .screen(Screen.rewards(ofProject: project)).titled(Strings.rewards())
                .barButton(Strings.cancel(), at: .leading, sends: Cancel())
        case .login(let pledge): .flow(LoginFlow(), onFinish: { .push(.review(pledge)) })
        case .review(let pledge): .screen(Screen.review(pledge)).titled(Strings.review())
        case .thanks(let pledge): .screen(Screen.thanks(for: pledge)).hidingNavigationBar().locked()
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case PledgeAction.chose(let pledge):
            .push(AppEnvironment.current.currentUser == nil ? .login(then: pledge) : .review(pledge))
        case PledgeAction.placed(let pledge): .push(.thanks(pledge))
        case PledgeAction.done: .finish
        case is Cancel: .dismiss
        default: nil
        }
    }

    /// Money is never a tap away just because the app was opened again.
    func canRestore(_ step: Step) -> Bool { step == .rewards }
}
