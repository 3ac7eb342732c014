import AcmeOnboarding
import BrickFlow
import BrickScreens

struct OnboardingFlow: StackFlow {
    enum Step: Codable, Hashable {
        case welcome, howItWorks
    }

    let start: Step = .welcome

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .welcome: .screen(Screen.welcome()).hidingNavigationBar()
        case .howItWorks: .screen(Screen.howItWorks())
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case OnboardingAction.next: .push(.howItWorks)
        case OnboardingAction.finish: .finish
        default: nil
        }
    }
}
