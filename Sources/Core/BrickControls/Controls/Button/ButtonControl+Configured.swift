/// What a button with a configuration shows.
extension ButtonControl {
    func content(of configuration: BrickButtonConfiguration, in environment: ControlEnvironment) -> ButtonContent {
        let isSmall = configuration.buttonSize == .mini || configuration.buttonSize == .small
        var content = ButtonContent(
            font: configuration.font ?? font ?? (isSmall ? .subheadline : .body), imageTint: tint)
        content.isConfigured = true
        content.insets = configuration.contentInsets ?? Self.insets(for: configuration.buttonSize)
        content.placement = configuration.imagePlacement
        content.imagePadding = configuration.imagePadding
        content.titlePadding = configuration.titlePadding
        content.corners = Self.corners(for: configuration, traits: environment.traits)
        content.showsSpinner = configuration.showsActivityIndicator
        if !content.showsSpinner { content.image = configuration.image ?? images[state] }

        let colors = colors(of: configuration, in: environment)
        var foreground = colors.foreground
        content.fill = colors.fill
        if state.contains(.highlighted) {
            foreground = environment.fading(foreground, by: 0.75)
            content.fill = colors.fill.map { environment.fading($0, by: 0.75) }
            content.imageAlpha = content.image?.isSymbol == true ? 1 : 0.75
        }
        content.imageTint = foreground

        let alignment: BrickTextAlignment = content.hasPicture && content.isImageBeside ? .natural : .center
        func block(_ text: String?, font: BrickFont) -> TextBlock? {
            guard let text, !text.isEmpty else { return nil }
            var block = TextBlock(text, font: font, color: foreground, traits: environment.traits)
            block.numberOfLines = 0
            block.direction = environment.direction
            block.alignment = alignment
            return block
        }
        content.title = block(configuration.title ?? titles[state], font: content.font)
        content.subtitle = block(configuration.subtitle, font: isSmall ? .caption1 : .footnote)
        return content
    }

    package static func insets(for size: BrickButtonConfiguration.Size) -> BrickInsets {
        switch size {
        case .mini, .small: BrickInsets(horizontal: 10, vertical: 5)
        case .medium: BrickInsets(horizontal: 12, vertical: 7)
        case .large: BrickInsets(horizontal: 20, vertical: 15)
        }
    }

    private static func corners(for configuration: BrickButtonConfiguration, traits: Traits) -> ButtonContent.Corners {
        let isRound = configuration.cornerStyle == .dynamic || configuration.cornerStyle == .capsule
        if isRound, traits.look.controls.hasCapsuleButtons { return .capsule }
        let radius: Double =
            switch configuration.buttonSize {
            case .mini, .small: 14
            case .medium: 5.95
            case .large: 8.75
            }
        return switch configuration.cornerStyle {
        case .fixed: .fixed(radius)
        case .dynamic: .fixed(BrickTextStyle.body.scaled(radius, at: traits.contentSize))
        case .small: .shareOfShorterSide(0.125)
        case .medium: .shareOfShorterSide(0.175)
        case .large: .shareOfShorterSide(0.25)
        case .capsule: .shareOfShorterSide(0.5)
        }
    }

    private func colors(of configuration: BrickButtonConfiguration, in environment: ControlEnvironment) -> (
        foreground: BrickColor, fill: BrickColor?
    ) {
        var style = configuration.style
        guard !state.contains(.disabled) else { return (.tertiaryLabel, style == .plain ? nil : .tertiarySystemFill) }
        // Selecting a button takes it to the next more prominent style.
        if state.contains(.selected) { style = style == .plain ? .tinted : .filled }
        let foreground = configuration.baseForegroundColor
        let base = configuration.baseBackgroundColor ?? tint
        return switch style {
        case .plain: (foreground ?? tint, nil)
        case .glass where environment.look.hasGlass: (foreground ?? .label, configuration.baseBackgroundColor)
        case .gray, .glass: (foreground ?? tint, configuration.baseBackgroundColor ?? .secondarySystemFill)
        case .tinted: (foreground ?? tint, BrickColor(light: base.withAlpha(0.18), dark: base.withAlpha(0.25)))
        case .filled, .prominentGlass: (foreground ?? .white, base)
        }
    }
}
