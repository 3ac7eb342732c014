import AcmeAPI
import AcmeUI
import BrickFlow

/// The whole app: onboarding once, and from then on the tabs.
public struct RootFlow: AppFlow {
    public enum Step: Codable, Hashable, Sendable {
        case onboarding, home
    }

    public init() {}

    public var start: Step { AppEnvironment.current.isOnboarded ? .home : .onboarding }

    public func destination(for step: Step) -> FlowDestination<Self> {
        let destination: FlowDestination<Self> =
            switch step {
            case .onboarding: .flow(OnboardingFlow(), onFinish: finishOnboarding)
            case .home: .flow(HomeFlow())
            }
        return destination.tinted(style.colors.accent)
    }

    /// A link that comes on the first launch is followed after onboarding.
    public func open(link: LinkMatch) -> Navigation<Self>? {
        AppEnvironment.current.isOnboarded ? nil : .wait(behind: .onboarding)
    }

    private func finishOnboarding() -> Navigation<Self> {
        AppEnvironment.current.isOnboarded = true
        return .root(.home)
    }
}
