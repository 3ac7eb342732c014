import Bricks

package enum ButtonRole: CaseIterable {
    case primary, secondary, destructive
}

/// A button as wide as its place. Steps and tests find it by its action's name.
package func actionButton(_ title: String, _ role: ButtonRole = .primary, sends action: String, isEnabled: Bool = true)
    -> Brick
{
    let (ink, fill) =
        switch role {
        case .primary: (style.colors.onAccent, style.colors.accent)
        case .secondary: (Tone.accent.ink, Tone.accent.fill)
        case .destructive: (Tone.danger.ink, Tone.danger.fill)
        }
    let configuration = BrickButtonConfiguration(
        .filled, title: title, buttonSize: .large, baseForegroundColor: ink, baseBackgroundColor: fill)
    return Brick.button(configuration).font(.headline).disabled(!isEnabled)
        .cornerRadius(style.radius.control, curve: .continuous).clipped()
        .on(.tap, send: action).accessibilityIdentifier(action)
}
