import AcmeModels
import AcmeUI
import BrickScreens

package enum OnboardingAction: FlowAction {
    case next, finish
}

extension Screen {
    package static func welcome() -> Screen {
        Screen(building: welcomePage) { $0.forward("next", as: OnboardingAction.next) }
    }

    package static func howItWorks() -> Screen {
        Screen(building: howItWorksPage) { $0.forward("finish", as: OnboardingAction.finish) }
    }
}

private func welcomePage() -> Brick {
    let greeting = Brick.column(spacing: style.spacing.section) {
        Brick.grid(columns: 3, spacing: style.spacing.small) {
            for category in Project.Category.allCases { cover(category, ratio: 1).card() }
        }
        Brick.column(spacing: style.spacing.small) {
            Brick.display(Strings.welcomeTitle()).textAlignment(.center)
            Brick.quiet(Strings.welcomeText(), .body).textAlignment(.center)
        }
    }
    return centredPage(greeting) { actionButton(Strings.continueTitle(), sends: "next") }
}

private func howItWorksPage() -> Brick {
    page {
        Brick.column(spacing: style.spacing.section) {
            Brick.display(Strings.howTitle())
            explainer(Strings.howFind(), text: Strings.howFindText(), symbol: "magnifyingglass")
            explainer(Strings.howReward(), text: Strings.howRewardText(), symbol: "gift")
            explainer(Strings.howPay(), text: Strings.howPayText(), symbol: "checkmark.shield")
        }
    } actions: {
        actionButton(Strings.getStarted(), sends: "finish")
    }
}
