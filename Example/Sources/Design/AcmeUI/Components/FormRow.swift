import Bricks

/// A name and an amount, as on a bill.
package func amountRow(_ title: String, amount: Int, isTotal: Bool = false) -> Brick {
    Brick.row(spacing: style.spacing.medium, alignment: .firstBaseline) {
        Brick.text(title, isTotal ? .headline : .body)
        Brick.text(amount.dollars, isTotal ? style.fonts.titleFont : .headline).lines(1).unstretched()
    }
    .accessibilityElement()
}

/// A name and a switch, which sends `action` with its new state.
package func switchRow(_ title: String, isOn: Bool, sends action: String) -> Brick {
    Brick.row(spacing: style.spacing.medium, alignment: .center) {
        Brick.text(title).style([.isAccessibilityElement(false)])
        Brick.toggle(isOn: isOn).color(style.colors.accent).accessibilityLabel(title).on(.change, send: action)
            .accessibilityIdentifier(action)
    }
}
