import AcmeModels
import Bricks

/// A reward to choose. Unless it is sold out, a tap sends `choose` with its id.
package func rewardCard(_ reward: Reward) -> Brick {
    let card = Brick.column(spacing: style.spacing.small) {
        Brick.row(spacing: style.spacing.medium, alignment: .firstBaseline) {
            Brick.text(reward.title, .headline)
            Brick.title(reward.price.dollars).lines(1).unstretched()
                .color(reward.isSoldOut ? style.colors.quietText : style.colors.accent)
        }
        Brick.quiet(reward.detail)
        if let remaining = reward.remaining {
            Brick.flow {
                reward.isSoldOut ? tag(Strings.soldOut()) : tag(Strings.rewardsLeft(count: remaining), .warning)
            }
        }
    }
    .padding(style.spacing.large).card().accessibilityIdentifier("reward\(reward.id)")
    return reward.isSoldOut ? card.accessibilityElement() : card.on(.tap, send: "choose", payload: JSON(reward.id))
}
