/// A `UISegmentedControl`.
package struct SegmentedControl: Control {
    package var segments: [ControlSegment] = []
    /// Any index that is not a segment's selects none.
    package var selectedSegmentIndex: Int = -1
    package var apportionsSegmentWidthsByContent: Bool = false
    package var state: BrickControlState = .normal
    package var font: BrickFont = .system(size: 13)
    package var titleColor: BrickColor = .label
    /// The font and the colour of the selected title, as far as they are its own.
    package var selectedTitle: TextRun?
    package var selectedSegmentTintColor: BrickColor = BrickColor(light: .white, dark: BrickColor(rgb: 0x636366))
    package var tint: BrickColor = .systemBlue

    package init() {}

    package static var interaction: ControlInteraction { .control }
    package static var hugging: PerAxis<Double> { PerAxis(LayoutPriority.low, LayoutPriority.high) }
    package var role: LayerRole { .controlWithParts }

    /// On each side of a segment's content.
    private static var padding: Double { 9.5 }

    package var selected: Int? { segments.indices.contains(selectedSegmentIndex) ? selectedSegmentIndex : nil }

    package func metrics(width: Double?, in environment: ControlEnvironment) -> ContentMetrics {
        let dividers = Double(max(0, segments.count - 1))
        let width = naturalWidths(in: environment).reduce(0, +) + dividers
        return ContentMetrics(width: width, height: 31, alignmentInsets: BrickInsets(bottom: 1))
    }

    package func drawing(in outline: RoundedRect, environment: ControlEnvironment) -> DisplayList {
        let bounds = outline.rect
        let frames = frames(in: bounds, environment: environment)
        let look = environment.look
        let track = RoundedRect(bounds, radius: look.segmentTrackRadius, curve: look.curve)
        var list = DisplayList()
        list.addDimmable(in: bounds, state: state) { list in
            list.fill(track, with: .tertiarySystemFill)
            for index in frames.indices.dropFirst()
            where look.dividesSegments && selected != index && selected != index - 1 {
                let edge = environment.isRightToLeft ? frames[index].maxX : frames[index].x
                let divider = BrickRect(x: edge - 0.5, y: bounds.midY - 8, width: 1, height: 16)
                list.fill(.capsule(environment.grid.aligned(divider)), with: .systemFill)
            }
            if let selected {
                // A finger on the selected segment makes it a little smaller.
                let margin = state.contains(.highlighted) ? BrickInsets(horizontal: 4, vertical: 3) : 2
                let thumb = RoundedRect(
                    frames[selected].inset(by: margin), radius: look.segmentThumbRadius, curve: look.curve)
                list.group(clip: .rounded(track)) { $0.addThumb(thumb, color: selectedSegmentTintColor) }
            }
            for (index, frame) in frames.enumerated() {
                list.add(content(ofSegment: index, in: frame, environment: environment))
            }
        }
        list.addFocusRing(in: track, state: state, tint: tint, environment: environment)
        return list
    }

    package func accessibilityParts(in bounds: BrickRect, environment: ControlEnvironment) -> [LayerAccessibility.Part]
    {
        frames(in: bounds, environment: environment).enumerated().map { index, frame in
            var element = LayerAccessibility.Element(traits: index == selected ? [.button, .selected] : [.button])
            if case .title(let title) = segments[index] { element.label = title }
            return LayerAccessibility.Part(element, frame: frame)
        }
    }

    package func texts(in environment: ControlEnvironment) -> [TextBlock] {
        segments.compactMap { segment in
            guard case .title(let title) = segment else { return nil }
            return text(title, isSelected: false, traits: environment.traits)
        }
    }

    /// The segment that a tap selects; nil if it is selected already.
    package func segment(afterTapAt point: BrickPoint, in bounds: BrickRect, environment: ControlEnvironment) -> Int? {
        let tapped = frames(in: bounds, environment: environment).firstIndex { frame in
            frame.x <= point.x && point.x < frame.maxX
        }
        return tapped == selected ? nil : tapped
    }

    private func content(ofSegment index: Int, in frame: BrickRect, environment: ControlEnvironment) -> DisplayList.Item
    {
        switch segments[index] {
        case .title(let title):
            let text = text(title, isSelected: index == selected, traits: environment.traits)
            return .text(TextDrawing(text, in: frame.inset(by: BrickInsets(horizontal: 4, vertical: 0))))
        case .image(let image):
            let rect = environment.grid.aligned(frame.centering(environment.size(of: image)))
            return .image(ImageDrawing(image, in: rect, tint: .label, tintsByDefault: true))
        }
    }

    private func text(_ title: String, isSelected: Bool, traits: Traits) -> TextBlock {
        let shownFont = isSelected && font.weight == nil ? font.weight(.medium) : font
        let own = isSelected ? selectedTitle : nil
        var text = TextBlock(title, font: own?.font ?? shownFont, color: own?.color ?? titleColor, traits: traits)
        text.alignment = .center
        return text
    }

    /// Each segment's rectangle, in the order of `segments`. Edges are snapped, not widths, so that no gap opens.
    private func frames(in bounds: BrickRect, environment: ControlEnvironment) -> [BrickRect] {
        let widths = naturalWidths(in: environment)
        let grid = environment.grid
        let stretch = bounds.width / widths.reduce(0, +)
        var edge = 0.0
        return widths.map { width in
            let start = grid.nearest(edge)
            edge += width * stretch
            let frame = BrickRect(x: start, y: 0, width: grid.nearest(edge) - start, height: bounds.height)
            return environment.directed(frame, in: bounds)
        }
    }

    private func naturalWidths(in environment: ControlEnvironment) -> [Double] {
        let widths = segments.map { contentWidth(of: $0, in: environment).rounded(.up) + 2 * Self.padding }
        return apportionsSegmentWidthsByContent ? widths : Array(repeating: widths.max() ?? 0, count: widths.count)
    }

    /// Titles are measured as if unselected, so that selecting one moves nothing.
    private func contentWidth(of segment: ControlSegment, in environment: ControlEnvironment) -> Double {
        switch segment {
        case .title(let title):
            let text = text(title, isSelected: false, traits: environment.traits)
            return environment.measurer.measure(text, width: nil).size.width
        case .image(let image):
            return environment.size(of: image).width
        }
    }
}
