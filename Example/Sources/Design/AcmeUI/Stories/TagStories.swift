import BrickStories

/// A short word that sorts or qualifies something.
enum TagStories {
    /// Marks a project that has reached its goal.
    static func story_Funded() -> Brick {
        tag(Strings.funded(), .accent)
    }

    /// Tags wrap like words.
    static func story_Several() -> Story {
        Story(width: 240) {
            Brick.flow(spacing: 6) {
                tag(Strings.categoryDesign())
                tag(Strings.funded(), .accent)
                tag(Strings.daysLeft(count: 2), .warning)
                tag(Strings.soldOut(), .danger)
            }
        }
    }
}
