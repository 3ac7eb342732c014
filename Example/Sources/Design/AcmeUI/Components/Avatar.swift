import Bricks

package enum AvatarSize {
    case small, large
}

/// A round badge with a name's initials. VoiceOver passes it by, as the name stands beside it.
package func avatar(_ name: String, size: AvatarSize = .small) -> Brick {
    let initials = name.split(separator: " ").prefix(2).compactMap(\.first).map(String.init).joined()
    let (side, font): (Double, BrickFont) = size == .small ? (44, style.fonts.labelFont) : (72, style.fonts.titleFont)
    return Brick.overlay(alignment: .center) { Brick.label(initials).font(font).color(Tone.accent.ink) }
        .size(side).background(Tone.accent.fill).cornerRadius(side / 2).style([.accessibilityElementsHidden(true)])
}
