import Bricks

package enum FieldKind: String {
    case email, password
}

/// A text field under its name. Typing sends the kind's name, and the return key `submit`.
package func formField(_ kind: FieldKind, text: String = "") -> Brick {
    let (title, traits): (String, [Appearance]) =
        switch kind {
        case .email: (Strings.email(), [.keyboardType(.emailAddress), .textContentType(.username)])
        case .password: (Strings.password(), [.secureTextEntry(true), .textContentType(.password)])
        }
    return Brick.column(spacing: 6) {
        Brick.quiet(title, style.fonts.labelFont).style([.isAccessibilityElement(false)])
        Brick.textField("", text: text).color(style.colors.text).height(atLeast: 50)
            .style(traits + [.borderStyle(.none), .autocapitalizationType(.none), .autocorrectionType(.no)])
            .on(.change, send: kind.rawValue).on(.submit, send: "submit")
            .accessibilityLabel(title).accessibilityIdentifier(kind.rawValue)
            .padding(horizontal: style.spacing.medium)
            .background(style.colors.surface).border(style.colors.line)
            .cornerRadius(style.radius.control, curve: .continuous)
    }
}
