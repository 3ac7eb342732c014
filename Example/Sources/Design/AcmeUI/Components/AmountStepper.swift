import Bricks

/// An amount between two buttons, which send `less` and `more`.
package func amountStepper(_ title: String, amount: Int) -> Brick {
    Brick.row(spacing: style.spacing.small, alignment: .center) {
        Brick.text(title)
        stepButton("minus", label: Strings.less(), sends: "less").disabled(amount == 0)
        Brick.text(amount.dollars, .headline.monospacedDigits()).lines(1).unstretched()
        stepButton("plus", label: Strings.more(), sends: "more")
    }
}

private func stepButton(_ symbol: String, label: String, sends action: String) -> Brick {
    let configuration = BrickButtonConfiguration(
        .filled, image: .symbol(symbol), cornerStyle: .capsule, baseForegroundColor: Tone.accent.ink,
        baseBackgroundColor: Tone.accent.fill, contentInsets: .zero)
    return Brick.button(configuration).size(44).accessibilityLabel(label).on(.tap, send: action)
        .accessibilityIdentifier(action)
}
