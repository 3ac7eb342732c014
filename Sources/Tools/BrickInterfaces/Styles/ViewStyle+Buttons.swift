extension ViewStyle {
    private static let states: [(name: String, state: BrickControlState)] = [
        ("normal", .normal), ("highlighted", .highlighted), ("selected", .selected), ("disabled", .disabled),
    ]

    /// The types of button that are a symbol and nothing else.
    private static let symbolsByType: [String: String] = [
        "infoLight": "info.circle", "infoDark": "info.circle", "detailDisclosure": "info.circle",
        "contactAdd": "plus.circle", "close": "xmark.circle.fill",
    ]

    mutating func readButton() {
        let type = view.text("buttonType") ?? "custom"
        if let symbol = Self.symbolsByType[type] { keys.set(.buttonImage(.symbol(symbol), .normal)) }
        set(Appearance.contentHorizontalAlignment, view.option("contentHorizontalAlignment"))
        set(Appearance.contentVerticalAlignment, view.option("contentVerticalAlignment"))
        if let configuration = view.child("configuration") { return readConfiguration(configuration) }

        set(Appearance.buttonType, type == "custom" ? .custom : .system)
        set(Appearance.font, view.font())
        set(Appearance.lineBreakMode, view.lineBreakMode)
        set(Appearance.contentEdgeInsets, view.insets("contentEdgeInsets"))
        set(Appearance.titleEdgeInsets, view.insets("titleEdgeInsets"))
        set(Appearance.imageEdgeInsets, view.insets("imageEdgeInsets"))
        set(Appearance.shadowOffset, view.size("titleShadowOffset"))
        set(Appearance.adjustsImageWhenHighlighted, view.flag("adjustsImageWhenHighlighted"))
        set(Appearance.adjustsImageWhenDisabled, view.flag("adjustsImageWhenDisabled"))
        for (name, state) in Self.states {
            guard let values = view.child(name) else { continue }
            set(Appearance.buttonTitle, values.localizedText("title", as: name + "Title", of: view.id), for: state)
            set(Appearance.buttonAttributedTitle, values.attributedText("attributedTitle"), for: state)
            set(Appearance.buttonTitleColor, values.color("titleColor"), for: state)
            set(Appearance.buttonTitleShadowColor, values.color("titleShadowColor"), for: state)
            set(Appearance.buttonImage, values.image("image"), for: state)
            set(Appearance.buttonBackgroundImage, values.image("backgroundImage"), for: state)
        }
    }

    private mutating func set<Value>(_ key: StyleKey<ByState<Value>>, _ value: Value?, for state: BrickControlState) {
        if let value { keys.set(key(value, state)) }
    }

    /// The title and the image are kept beside the configuration, where a story's `text` and `image` replace them.
    private mutating func readConfiguration(_ written: InterfaceObject) {
        let attributed = written.attributedText("attributedTitle")
        let plain = written.localizedText("title", as: "configuration.title", of: view.id)
        set(Appearance.buttonTitle, plain ?? attributed?.compactMap(\.text).joined(), for: .normal)
        set(Appearance.buttonImage, written.image("image"), for: .normal)
        set(Appearance.font, written.font("titleFontDescription") ?? attributed?.first?.font)

        var configuration = BrickButtonConfiguration(
            written.option("style", aliases: BrickButtonConfiguration.Style.interfaceNames) ?? .plain)
        configuration.subtitle = written.localizedText("subtitle", as: "configuration.subtitle", of: view.id)
        configuration.buttonSize = written.option("buttonSize") ?? .medium
        configuration.cornerStyle = written.option("cornerStyle") ?? .dynamic
        configuration.imagePlacement = written.option("imagePlacement") ?? .leading
        configuration.imagePadding = written.length("imagePadding") ?? 0
        configuration.titlePadding = written.length("titlePadding") ?? configuration.titlePadding
        configuration.contentInsets = written.insets("contentInsets")
        configuration.baseForegroundColor = attributed?.first?.color ?? written.color("baseForegroundColor")
        configuration.baseBackgroundColor = written.color("baseBackgroundColor")
        configuration.showsActivityIndicator = written.flag("showsActivityIndicator") ?? false
        set(Appearance.configuration, configuration)
        if let background = written.child("background") { readBackground(background) }
    }

    /// A `UIBackgroundConfiguration`, which the button's own layer can draw.
    private mutating func readBackground(_ background: InterfaceObject) {
        let stroke = background.color("strokeColor")
        let fill = background.color("backgroundColor")
        let radius = background.length("cornerRadius")
        guard stroke != nil || fill != nil || radius != nil, var configuration = keys[Appearance.configuration] else {
            return
        }
        if fill != nil { configuration.baseBackgroundColor = .clear }
        set(Appearance.configuration, configuration)
        set(Appearance.backgroundColor, fill)
        set(Appearance.cornerRadius, max(0, radius ?? 6))
        set(Appearance.cornerCurve, .continuous)
        set(Appearance.clipsToBounds, true)
        set(Appearance.borderColor, stroke)
        if stroke != nil { set(Appearance.borderWidth, max(0, background.length("strokeWidth") ?? 1)) }
    }
}
