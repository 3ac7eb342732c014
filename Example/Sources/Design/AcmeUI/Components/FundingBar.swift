import Bricks

/// How much of a goal is pledged. It is full from 1 on.
package func fundingBar(_ share: Double) -> Brick {
    Brick.progress(min(share, 1))
        .style([.progressTintColor(style.colors.accent), .trackTintColor(style.colors.line)])
        .accessibilityLabel(Strings.percentFunded(percent: share.percent))
}
