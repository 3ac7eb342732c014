import AcmeUI
import BrickStories

/// What the first launch shows.
enum OnboardingStories {
    static func story_Welcome() -> Story { Story { Screen.welcome() }.variants(.screens) }
    static func story_HowItWorks() -> Story { Story { Screen.howItWorks() }.variants(.screens) }
}
