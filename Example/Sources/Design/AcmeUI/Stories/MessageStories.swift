import BrickStories

/// A sentence that the user should not miss.
enum NoticeStories {
    static func story_Reassuring() -> Brick { notice(Strings.howPayText(), .accent).width(343) }
    static func story_Failure() -> Brick { notice(Strings.loginRefused(), .danger).width(343) }
}

/// What a screen says when it has nothing to list.
enum EmptyStateStories {
    static func story_Offline() -> Brick { offlineState().width(343) }
}

/// One point of an explanation.
enum ExplainerStories {
    static func story_Reward() -> Brick {
        explainer(Strings.howReward(), text: Strings.howRewardText(), symbol: "gift").width(343)
    }
}
