extension ButtonControl {
    /// What only code can set, through a button's label, its image view or its configuration's background. Nil leaves a value alone.
    package struct Adjustments: Sendable {
        /// For a configuration. A run without a font or a colour takes the title's.
        package var attributedTitle: [TextRun]?
        package var attributedSubtitle: [TextRun]?
        /// For the title's runs that are an object replacement character, in their order.
        package var titleAttachments: [TextAttachment] = []
        package var alignment: BrickTextAlignment?
        package var numberOfLines: Int?
        package var lineBreakMode: LineBreaking?
        package var shrinking: TextDrawing.Shrinking?
        package var imageTint: BrickColor?
        package var fill: BrickColor?
        package var cornerRadius: Double?

        package init() {}

        func apply(to content: inout ButtonContent, traits: Traits) {
            func restyle(_ block: inout TextBlock?, with runs: [TextRun]?, font: BrickFont) {
                if let runs, let color = block?.runs.first?.color {
                    block?.runs = TextBlock(runs, base: TextRun(font: font, color: color), traits: traits).runs
                }
                if let alignment { block?.alignment = alignment }
            }
            restyle(&content.title, with: attributedTitle, font: content.font)
            restyle(&content.subtitle, with: attributedSubtitle, font: .footnote)
            if !titleAttachments.isEmpty, let runs = content.title?.runs {
                var attachments = titleAttachments[...]
                content.title?.runs = runs.map { run in
                    guard run.text == "\u{FFFC}", let attachment = attachments.popFirst() else { return run }
                    return TextBlock.Run(
                        run.text, font: run.font, color: run.color, attributes: run.attributes ?? TextRun(),
                        attachment: attachment)
                }
            }
            if let numberOfLines { content.title?.numberOfLines = numberOfLines }
            if let lineBreakMode { content.title?.lineBreakMode = lineBreakMode }
            content.imageTint = imageTint ?? content.imageTint
            content.fill = fill ?? content.fill
            content.corners = cornerRadius.map(ButtonContent.Corners.fixed) ?? content.corners
        }
    }
}
