import AcmeSamples
import AcmeUI
import BrickStories

/// Logging in. The samples accept `user@example.com` with the password `secret`.
enum LoginStories {
    static func story_Empty() -> Story {
        Story(environment: { try $0.useSamples() }) { Screen.login() }.variants(.screenStates)
    }

    static func story_Refused() -> Story {
        let steps: [StoryStep] = [
            .type("user@example.com", into: "email"), .type("guess", into: "password"), .tap("submit"),
        ]
        return Story(steps: steps, environment: { try $0.useSamples() }) { Screen.login() }.variants(.screens)
    }
}

/// The user and what they have backed.
enum ProfileStories {
    static func story_LoggedOut() -> Story { Story { Screen.profile() }.variants(.screenStates) }

    static func story_LoggedIn() -> Story {
        Story(environment: { try $0.useSamplesLoggedIn() }) { Screen.profile() }.variants(.screens)
    }
}
