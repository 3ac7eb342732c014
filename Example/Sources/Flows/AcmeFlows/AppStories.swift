import AcmeSamples
import AcmeUI
import BrickStories

/// The whole app on sample data. In `brickbook serve`, each of these can be walked from end to end.
enum AppStories {
    /// The feed, under the server's banner.
    static func story_Home() -> Story {
        Story(environment: { try $0.useSamples() }) { RootFlow() }
            .variants(["iphone16", "iphone16-dark", "iphone16-lang.ja", "iphone16-theme.ocean-lang.ar"])
    }

    /// Onboarding, on its second screen.
    static func story_FirstLaunch() -> Story {
        Story(
            steps: [.tap("next")],
            environment: {
                try $0.useSamples()
                $0.isOnboarded = false
            }
        ) { RootFlow() }.variants(["iphoneSE"])
    }

    /// Where `acme://acme.example/projects/1` leads.
    static func story_Project() -> Story {
        Story(link: LinkMatch("project", ["id": 1]), environment: { try $0.useSamples() }) { RootFlow() }
            .variants(["iphone16-dark"])
    }

    /// Where `acme://acme.example/projects/3/pledge` leads, with a reward chosen.
    static func story_Pledge() -> Story {
        Story(
            link: LinkMatch("pledge", ["id": 3]), steps: [.tap("reward2"), .tap("more")],
            environment: { try $0.useSamplesLoggedIn() }
        ) { RootFlow() }.variants(["iphone16"])
    }
}
