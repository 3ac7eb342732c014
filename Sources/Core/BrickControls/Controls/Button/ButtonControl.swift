/// A `UIButton`, with a configuration or with the classic properties that have a value for each state.
///
/// Either form first becomes a `ButtonContent`: what shows in the current state. Sizing and drawing read only that.
package struct ButtonControl: Control {
    package enum Form: Sendable {
        case configured(BrickButtonConfiguration)
        case classic(Classic)
    }

    /// What UIKit draws in a view of its own.
    package enum Part: CaseIterable, Sendable {
        case background, image, title
    }

    package var form: Form
    /// A configuration takes the title and the image that it lacks from these.
    package var titles: ByState<String> = ByState()
    package var images: ByState<BrickImage> = ByState()
    /// Nil for that of the form.
    package var font: BrickFont?
    package var contentHorizontalAlignment: BrickContentHorizontalAlignment = .center
    package var contentVerticalAlignment: BrickContentVerticalAlignment = .center
    package var state: BrickControlState = .normal
    package var tint: BrickColor = .systemBlue
    package var adjustments: Adjustments = Adjustments()
    /// Nil for all. One that isn't drawn keeps its room.
    package var drawnParts: Set<Part>?

    package init(_ form: Form) {
        self.form = form
    }

    package static var interaction: ControlInteraction { .control }
    package var role: LayerRole { .button }

    /// That of a classic button without insets, however small its image.
    private static var leastHeightWithImage: Double { 22 }

    package func metrics(width: Double?, in environment: ControlEnvironment) -> ContentMetrics {
        let content = content(in: environment)
        let insets = content.insets
        let parts = content.arranged(width: width, height: nil, in: environment)
        var size = parts.size.padded(by: insets)
        if content.padsTitle, content.image == nil {
            var emptyLine: TextBlock { TextBlock("", font: content.font, color: .label, traits: environment.traits) }
            let line = parts.titleMeasurement ?? environment.measurer.measure(emptyLine, width: nil)
            size = BrickSize(width: max(size.width.rounded(.up), 30), height: line.size.height.rounded(.up) + 12)
        } else if content.padsTitle {
            size.height = max(size.height, Self.leastHeightWithImage)
        }
        if let image = content.backgroundImage,
            let least = environment.measurer.size(of: image, traits: environment.traits)
        {
            size = BrickSize(width: max(size.width, least.width), height: max(size.height, least.height))
        }
        let spareHeight = size.height - insets.top - insets.bottom - parts.size.height
        let titleTop = environment.grid.nearest(insets.top + spareHeight / 2 + parts.title.y)
        return ContentMetrics(
            width: max(0, size.width), height: max(0, size.height),
            baselines: parts.titleMeasurement?.baselines(below: titleTop, followCenter: true),
            wraps: content.growsWithWrappedText)
    }

    package func outline(from asked: RoundedRect, in environment: ControlEnvironment) -> RoundedRect {
        isGlass(in: environment) ? content(in: environment).corners.shape(in: asked.rect) : asked
    }

    package func addMaterial(to layer: inout Layer, in environment: ControlEnvironment) {
        if isGlass(in: environment) { layer.makeGlass() }
    }

    private func isGlass(in environment: ControlEnvironment) -> Bool {
        guard case .configured(let configuration) = form else { return false }
        return (configuration.style == .glass || configuration.style == .prominentGlass) && environment.look.hasGlass
    }

    package func drawing(in outline: RoundedRect, environment: ControlEnvironment) -> DisplayList {
        let bounds = outline.rect
        var content = content(in: environment)
        let parts = content.placed(in: bounds, environment: environment)
        if let drawnParts { content.keep(only: drawnParts) }
        let shape = content.corners.shape(in: bounds)

        var list = DisplayList()
        if let fill = content.fill { list.fill(shape, with: fill) }
        list.group(opacity: content.imageAlpha) {
            content.addImages(to: &$0, in: bounds, parts: parts, grid: environment.grid)
        }
        if content.showsSpinner {
            list.addSpinner(
                side: parts.image.width, in: parts.image, color: content.imageTint, environment: environment)
        }
        if let title = content.title {
            if let shadow = content.titleShadow {
                let rect = parts.title.offset(by: shadow.offset)
                list.add(.text(TextDrawing(title.colored(shadow.color), in: rect, purpose: .decoration)))
            }
            // The insets above and below give way to the title.
            let room = bounds.inset(by: BrickInsets(left: content.insets.left, right: content.insets.right))
            var drawing = TextDrawing(title, in: parts.title, purpose: .main(room: room))
            drawing.shrinking = adjustments.shrinking
            list.add(.text(drawing))
        }
        if let subtitle = content.subtitle { list.add(.text(TextDrawing(subtitle, in: parts.subtitle))) }
        if drawnParts?.contains(.background) != false {
            list.addFocusRing(in: shape, state: state, tint: tint, environment: environment)
        }
        return list
    }

    package func accessibilityElement(in environment: ControlEnvironment) -> LayerAccessibility.Element? {
        let label = texts(in: environment).map(\.string).joined(separator: ", ")
        var element = LayerAccessibility.Element(label: label.isEmpty ? nil : label, traits: [.button])
        if case .configured(let configuration) = form, configuration.showsActivityIndicator {
            element.value = "In progress"
        }
        return element
    }

    package func texts(in environment: ControlEnvironment) -> [TextBlock] {
        let content = content(in: environment)
        return [content.title, content.subtitle].compactMap(\.self)
    }

    /// That of its fill.
    package func shape(in bounds: BrickRect, environment: ControlEnvironment) -> RoundedRect {
        content(in: environment).corners.shape(in: bounds)
    }

    /// Where its title and its image lie.
    package func partFrames(in bounds: BrickRect, environment: ControlEnvironment) -> (
        title: BrickRect, image: BrickRect
    ) {
        let parts = content(in: environment).placed(in: bounds, environment: environment)
        return (parts.title, parts.image)
    }

    private func content(in environment: ControlEnvironment) -> ButtonContent {
        var shown =
            switch form {
            case .configured(let configuration): content(of: configuration, in: environment)
            case .classic(let classic): content(of: classic, in: environment)
            }
        adjustments.apply(to: &shown, traits: environment.traits)
        shown.horizontal = ButtonContent.Alignment(contentHorizontalAlignment, isRightToLeft: environment.isRightToLeft)
        shown.vertical = ButtonContent.Alignment(contentVerticalAlignment)
        return shown
    }
}

extension ButtonContent {
    fileprivate mutating func keep(only parts: Set<ButtonControl.Part>) {
        if !parts.contains(.background) {
            fill = nil
            backgroundImage = nil
        }
        if !parts.contains(.image) {
            image = nil
            showsSpinner = false
        }
        if !parts.contains(.title) {
            title = nil
            subtitle = nil
        }
    }
}
