import Bricks

/// A sentence that the user should not miss.
package func notice(_ text: String, _ tone: Tone) -> Brick {
    Brick.row(spacing: style.spacing.small, alignment: .center) {
        Brick.icon(tone == .accent ? "checkmark.shield" : "exclamationmark.triangle", side: 20, color: tone.ink)
        Brick.text(text, .subheadline).color(tone.ink)
    }
    .padding(style.spacing.medium).background(tone.fill).cornerRadius(style.radius.control, curve: .continuous)
}
