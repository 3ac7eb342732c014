/// Something that asks for money. Amounts are whole dollars.
package struct Project: Codable, Hashable, Identifiable, Sendable {
    package enum Category: String, Codable, CaseIterable, Sendable {
        case books, design, food, games, music, technology
    }

    package var id: Int
    package var title: String
    package var blurb: String
    package var creator: String
    package var category: Category
    package var pledged: Int
    package var goal: Int
    package var backers: Int
    package var daysLeft: Int
    package var rewards: [Reward]

    /// How much of the goal is pledged. It goes on past 1.
    package var share: Double { goal > 0 ? Double(pledged) / Double(goal) : 1 }
    package var isFunded: Bool { pledged >= goal }
}

/// What a backer gets for a pledge.
package struct Reward: Codable, Hashable, Identifiable, Sendable {
    package var id: Int
    package var title: String
    package var detail: String
    package var price: Int
    /// Nil where there is no limit.
    package var remaining: Int?

    package var isSoldOut: Bool { remaining == 0 }
}
