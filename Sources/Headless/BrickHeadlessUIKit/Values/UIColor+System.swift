import BrickFoundation

extension UIColor {
    public static var label: UIColor { UIColor(brick: .label) }
    public static var secondaryLabel: UIColor { UIColor(brick: .secondaryLabel) }
    public static var tertiaryLabel: UIColor { UIColor(brick: .tertiaryLabel) }
    public static var quaternaryLabel: UIColor { UIColor(brick: .quaternaryLabel) }
    public static var placeholderText: UIColor { UIColor(brick: .placeholderText) }
    public static var link: UIColor { UIColor(brick: .link) }
    public static var separator: UIColor { UIColor(brick: .separator) }
    public static var opaqueSeparator: UIColor { UIColor(brick: .opaqueSeparator) }
    public static var systemBackground: UIColor { UIColor(brick: .systemBackground) }
    public static var secondarySystemBackground: UIColor { UIColor(brick: .secondarySystemBackground) }
    public static var tertiarySystemBackground: UIColor { UIColor(brick: .tertiarySystemBackground) }
    public static var systemGroupedBackground: UIColor { UIColor(brick: .systemGroupedBackground) }
    public static var secondarySystemGroupedBackground: UIColor { UIColor(brick: .secondarySystemGroupedBackground) }
    public static var tertiarySystemGroupedBackground: UIColor { UIColor(brick: .tertiarySystemGroupedBackground) }
    public static var systemFill: UIColor { UIColor(brick: .systemFill) }
    public static var secondarySystemFill: UIColor { UIColor(brick: .secondarySystemFill) }
    public static var tertiarySystemFill: UIColor { UIColor(brick: .tertiarySystemFill) }
    public static var quaternarySystemFill: UIColor { UIColor(brick: .quaternarySystemFill) }
    public static var systemRed: UIColor { UIColor(brick: .systemRed) }
    public static var systemOrange: UIColor { UIColor(brick: .systemOrange) }
    public static var systemYellow: UIColor { UIColor(brick: .systemYellow) }
    public static var systemGreen: UIColor { UIColor(brick: .systemGreen) }
    public static var systemMint: UIColor { UIColor(brick: .systemMint) }
    public static var systemTeal: UIColor { UIColor(brick: .systemTeal) }
    public static var systemCyan: UIColor { UIColor(brick: .systemCyan) }
    public static var systemBlue: UIColor { UIColor(brick: .systemBlue) }
    public static var systemIndigo: UIColor { UIColor(brick: .systemIndigo) }
    public static var systemPurple: UIColor { UIColor(brick: .systemPurple) }
    public static var systemPink: UIColor { UIColor(brick: .systemPink) }
    public static var systemBrown: UIColor { UIColor(brick: .systemBrown) }
    public static var systemGray: UIColor { UIColor(brick: .systemGray) }
    public static var systemGray2: UIColor { UIColor(brick: .systemGray2) }
    public static var systemGray3: UIColor { UIColor(brick: .systemGray3) }
    public static var systemGray4: UIColor { UIColor(brick: .systemGray4) }
    public static var systemGray5: UIColor { UIColor(brick: .systemGray5) }
    public static var systemGray6: UIColor { UIColor(brick: .systemGray6) }
    public static var lightText: UIColor { UIColor(brick: .lightText) }
    public static var darkText: UIColor { UIColor(brick: .darkText) }
    public static var clear: UIColor { UIColor(brick: .clear, isGray: true) }
    public static var black: UIColor { UIColor(brick: .black, isGray: true) }
    public static var darkGray: UIColor { UIColor(brick: .darkGray, isGray: true) }
    public static var gray: UIColor { UIColor(brick: .gray, isGray: true) }
    public static var lightGray: UIColor { UIColor(brick: .lightGray, isGray: true) }
    public static var white: UIColor { UIColor(brick: .white, isGray: true) }
    public static var red: UIColor { UIColor(brick: .red) }
    public static var orange: UIColor { UIColor(brick: .orange) }
    public static var yellow: UIColor { UIColor(brick: .yellow) }
    public static var green: UIColor { UIColor(brick: .green) }
    public static var cyan: UIColor { UIColor(brick: .cyan) }
    public static var blue: UIColor { UIColor(brick: .blue) }
    public static var purple: UIColor { UIColor(brick: .purple) }
    public static var magenta: UIColor { UIColor(brick: .magenta) }
    public static var brown: UIColor { UIColor(brick: .brown) }
}
