import Bricks

/// A short word on a tinted capsule.
package func tag(_ text: String, _ tone: Tone = .neutral) -> Brick {
    Brick.label(text).font(style.fonts.labelFont).color(tone.ink).unstretched()
        .padding(horizontal: 10, vertical: style.spacing.tight)
        .background(tone.fill).cornerRadius(style.radius.control)
}
