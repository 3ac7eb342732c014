/// A `UITextField`.
package struct TextFieldControl: Control {
    /// What has been typed. Empty text still gives the placeholder its font.
    package var text: TextBlock
    /// Whether the text keeps its colour while the field is disabled.
    package var hasOwnTextColor: Bool = false
    package var placeholder: String?
    /// The placeholder in a font and a colour of its own.
    package var placeholderRuns: [TextBlock.Run]?
    /// Where a subclass has put the text; nil for where the border and the accessories leave room.
    package var textArea: BrickRect?
    package var isSecureTextEntry: Bool = false
    package var borderStyle: TextFieldBorder = .none
    package var clearButtonMode: ClearButtonMode = .never
    /// As in UIKit, the left view is on the right in right-to-left.
    package var leftView: FieldAccessory?
    package var leftViewMode: ClearButtonMode = .always
    /// While it shows, it takes the place of the clear button.
    package var rightView: FieldAccessory?
    package var rightViewMode: ClearButtonMode = .always
    /// In UTF-16 units. It shows only while the field has the focus.
    package var selectedRange: Range<Int>?
    /// The share of its size that the text may shrink to; nil if it doesn't shrink.
    package var minimumScale: Double?
    package var background: BrickImage?
    package var disabledBackground: BrickImage?
    /// Whether its layer has a background colour, which a rounded border then leaves in sight.
    package var hasBackgroundColor: Bool = false
    package var state: BrickControlState = .normal
    package var tint: BrickColor = .systemBlue

    package init(_ text: TextBlock) {
        self.text = text
    }

    package static var interaction: ControlInteraction { .control }

    package var role: LayerRole {
        let fontSize = text.runs.first?.font.size ?? ResolvedFont.standardSize
        return .textField(
            LayerRole.TextInput(
                text: text.string, placeholder: placeholder, isSecure: isSecureTextEntry, fontSize: fontSize))
    }

    /// The width that the clear button takes from the text.
    private static var clearButtonWidth: Double { 28 }

    package func metrics(width: Double?, in environment: ControlEnvironment) -> ContentMetrics {
        let measured = environment.measure(shownText(traits: environment.traits), width: nil)
        let textHeight = measured.size.height
        let line = isSecureTextEntry ? textHeight.rounded(.up) : environment.grid.ceiling(textHeight + 1.5)
        let height =
            switch borderStyle {
            case .none: line
            case .line: line + 4
            case .bezel: line + 10
            case .roundedRect: max(34, line + 8)
            }
        let insets = textInsets(in: environment)
        // UIKit asks for a rounded field's side insets twice over.
        let sides = insets.left + insets.right + (borderStyle == .roundedRect ? 14 : 0)
        let top = environment.grid.nearest((height - measured.size.height) / 2)
        return ContentMetrics(
            width: measured.size.width + sides, height: height,
            baselines: measured.baselines(below: top, followCenter: true))
    }

    /// A rounded field's background has the corners of its border.
    package func outline(from asked: RoundedRect, in environment: ControlEnvironment) -> RoundedRect {
        guard borderStyle == .roundedRect, asked.radii == .zero else { return asked }
        return RoundedRect(asked.rect, radius: environment.look.fieldRadius, curve: .continuous)
    }

    package func drawing(in outline: RoundedRect, environment: ControlEnvironment) -> DisplayList {
        let bounds = outline.rect
        var list = frameDrawing(in: outline, environment: environment)

        let area = textArea ?? bounds.inset(by: textInsets(in: environment))
        var drawing = TextDrawing(shownText(traits: environment.traits), in: area, placement: .field)
        if !text.isEmpty {
            drawing.purpose = .main(room: area, scrolls: true)
            drawing.shrinking = minimumScale.map { TextDrawing.Shrinking(minimumScale: $0) }
        }
        if state.contains(.focused) { drawing.caret = TextDrawing.Caret(color: tint, isAtStart: text.isEmpty) }
        let hasAccessory = shownLeftView != nil || shownRightView != nil
        // The margin keeps a caret at either end in sight.
        let clip = hasAccessory ? area.inset(by: BrickInsets(horizontal: -2, vertical: 0)) : bounds
        list.group(clip: .rect(clip)) { $0.add(.text(drawing)) }

        if let shown = shownLeftView {
            let place = BrickRect(x: 0, y: 0, width: width(of: shown, in: environment), height: bounds.height)
            list.add(item(for: shown, in: environment.directed(place, in: bounds), environment: environment))
        }
        if let shown = shownRightView {
            let width = width(of: shown, in: environment)
            let place = BrickRect(x: bounds.maxX - width, y: 0, width: width, height: bounds.height)
            list.add(item(for: shown, in: environment.directed(place, in: bounds), environment: environment))
        }
        if showsClearButton {
            let width = Self.clearButtonWidth
            let x = environment.isRightToLeft ? 0 : bounds.maxX - width
            let place = BrickRect(x: x, y: 0, width: width, height: bounds.height)
            list.addSymbol(
                .symbol("xmark.circle.fill"), side: 14, in: place, tint: .systemGray3, grid: environment.grid)
        }
        return list
    }

    package func accessibilityElement(in environment: ControlEnvironment) -> LayerAccessibility.Element? {
        LayerAccessibility.Element(value: shownText(traits: environment.traits).spokenText)
    }

    package func texts(in environment: ControlEnvironment) -> [TextBlock] {
        var texts = [shownText(traits: environment.traits)]
        for case .text(let words)? in [shownLeftView, shownRightView] { texts.append(accessoryText(words)) }
        return texts
    }

    /// The text, or its bullets, or while there is none the placeholder.
    private func shownText(traits: Traits) -> TextBlock {
        var shown = text
        guard let first = text.runs.first else { return shown }
        if text.isEmpty {
            shown.runs =
                placeholderRuns ?? [TextBlock.Run(placeholder ?? "", font: first.font, color: .placeholderText)]
            return shown
        }
        if isSecureTextEntry {
            let bullets = String(repeating: "•", count: text.string.count)
            shown.runs = [TextBlock.Run(bullets, font: first.font, color: first.color)]
        }
        if state.contains(.disabled), !hasOwnTextColor { shown = shown.colored(.tertiaryLabel) }
        guard state.contains(.focused), let selectedRange else { return shown }
        return shown.selecting(selectedRange, tint: tint, traits: traits)
    }

    private var showsClearButton: Bool { !text.isEmpty && isMet(clearButtonMode) && shownRightView == nil }
    private var shownLeftView: FieldAccessory? { isMet(leftViewMode) ? leftView : nil }
    private var shownRightView: FieldAccessory? { isMet(rightViewMode) ? rightView : nil }

    private func accessoryText(_ words: String) -> TextBlock {
        let runs = text.runs.prefix(1).map { run in TextBlock.Run(words, font: run.font, color: .secondaryLabel) }
        var block = TextBlock(runs: runs, language: text.language)
        block.alignment = .center
        return block
    }

    /// With the room on both its sides.
    private func width(of accessory: FieldAccessory, in environment: ControlEnvironment) -> Double {
        let size: BrickSize =
            switch accessory {
            case .text(let words): environment.measure(accessoryText(words), width: nil).size
            case .image(let image): environment.size(of: image)
            }
        return size.width + 2 * FieldAccessory.padding
    }

    private func item(for accessory: FieldAccessory, in place: BrickRect, environment: ControlEnvironment)
        -> DisplayList.Item
    {
        switch accessory {
        case .text(let words):
            return .text(TextDrawing(accessoryText(words), in: place, placement: .field))
        case .image(let image):
            let rect = environment.grid.aligned(place.centering(environment.size(of: image)))
            return .image(ImageDrawing(image, in: rect, tint: .secondaryLabel))
        }
    }

    private func isMet(_ mode: ClearButtonMode) -> Bool {
        switch mode {
        case .never: false
        case .whileEditing: state.contains(.focused)
        case .unlessEditing: !state.contains(.focused)
        case .always: true
        }
    }

    /// From the field's sides to where text may go.
    package func textInsets(in environment: ControlEnvironment) -> BrickInsets {
        let side: Double =
            switch borderStyle {
            case .none: 0
            case .line: 2
            case .bezel, .roundedRect: 7
            }
        var insets = BrickInsets(left: side, right: showsClearButton ? Self.clearButtonWidth : side)
        if let shownLeftView { insets.left = width(of: shownLeftView, in: environment) }
        if let shownRightView { insets.right = width(of: shownRightView, in: environment) }
        return environment.isRightToLeft ? insets.mirrored : insets
    }

    private func frameDrawing(in outline: RoundedRect, environment: ControlEnvironment) -> DisplayList {
        let isEnabled = !state.contains(.disabled)
        if let background, borderStyle != .roundedRect {
            let image = isEnabled ? background : disabledBackground ?? background
            return DisplayList([.image(ImageDrawing(image, in: outline.rect, tint: tint))])
        }
        var list = DisplayList()
        switch borderStyle {
        case .none:
            break
        case .line:
            list.border(outline, width: 1, color: .label)
        case .bezel:
            let shade = BrickRect(x: 1, y: 1, width: max(0, outline.rect.width - 2), height: 1)
            list.border(outline, width: 1, color: .gray)
            list.fill(RoundedRect(shade), with: .systemGray4)
        case .roundedRect:
            if !hasBackgroundColor {
                list.fill(outline, with: isEnabled ? .systemBackground : .secondarySystemBackground)
            }
            list.border(outline, width: 1 / environment.traits.scale, color: BrickColor.label.withAlpha(0.2))
        }
        return list
    }
}
