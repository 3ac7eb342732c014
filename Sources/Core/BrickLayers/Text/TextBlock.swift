/// Text with everything decided that measuring or drawing it needs.
public struct TextBlock: Hashable, Sendable {
    /// A stretch of text in one font and colour.
    public struct Run: Hashable, Sendable {
        /// The characters, after placeholders and translation.
        public let text: String
        /// The run's own font or its brick's, at the size for the traits.
        public package(set) var font: ResolvedFont
        /// The run's own colour or its brick's.
        public package(set) var color: BrickColor
        /// The rest of its attributes, if it came from attributed text.
        public var attributes: TextRun? { extras.first?.attributes }
        /// The image that stands in the line in place of the characters.
        package var attachment: TextAttachment? { extras.first?.attachment }

        /// At most one; out of line, as plain text is the common case.
        private let extras: [Extras]

        private struct Extras: Hashable {
            let attributes: TextRun?
            let attachment: TextAttachment?
        }

        /// A run of plain text.
        package init(_ text: String, font: ResolvedFont, color: BrickColor) {
            self.text = text
            self.font = font
            self.color = color
            extras = []
        }

        /// The text of a run with an attachment is one object replacement character, whatever is given.
        package init(
            _ text: String, font: ResolvedFont, color: BrickColor, attributes: TextRun? = nil,
            attachment: TextAttachment? = nil
        ) {
            self.text = attachment == nil ? text : "\u{FFFC}"
            self.font = font
            self.color = color
            let isPlain = attributes == nil && attachment == nil
            extras = isPlain ? [] : [Extras(attributes: attributes, attachment: attachment)]
        }
    }

    /// The pieces of the text, in reading order.
    public package(set) var runs: [Run]
    /// Where lines stand within the width.
    public package(set) var alignment: BrickTextAlignment = .natural
    /// What becomes of text that doesn't fit.
    public package(set) var lineBreakMode: LineBreaking = .byTruncatingTail
    /// 0 for as many as it takes.
    public package(set) var numberOfLines: Int = 1
    /// The side that natural alignment takes; nil for the side that each paragraph's own script starts from.
    public package(set) var direction: Traits.Direction?
    /// Whether it wraps as a `UILabel`'s does: a word is pushed down where a paragraph would end in one word alone, and
    /// the space that a line ends in counts toward the measured width.
    package var wrapsAsLabel: Bool = false
    /// Whether it is set as a `UITextView`'s is: a final line break makes a line, and Korean may break inside a word.
    package var isInTextView: Bool = false
    /// Chooses among the forms of Chinese, Japanese and Korean characters.
    public let language: String

    package init(runs: [Run], language: String) {
        self.runs = runs
        self.language = language
    }

    /// Text in one font and colour.
    package init(_ text: String, font: BrickFont, color: BrickColor, traits: Traits) {
        runs = [Run(text, font: font.resolved(for: traits), color: color)]
        language = traits.language
    }

    /// Attributed text, with `base`'s attributes where a run has none.
    package init(_ attributed: [TextRun], base: TextRun, traits: Traits) {
        runs = attributed.compactMap { own in
            let run = own.inheriting(from: base)
            guard let text = run.text, !text.isEmpty else { return nil }
            let font = run.font ?? .system(size: ResolvedFont.standardSize)
            return Run(text, font: font.resolved(for: traits), color: run.color ?? .label, attributes: run)
        }
        language = traits.language
    }

    /// The characters alone.
    public var string: String { runs.count == 1 ? runs[0].text : runs.map(\.text).joined() }

    package var isEmpty: Bool { runs.allSatisfy { $0.text.isEmpty } }

    /// The system font has all of these, so such text needs no shaping to tell that no character is missing.
    package var isPrintableASCII: Bool {
        runs.allSatisfy { run in run.text.utf8.allSatisfy { (0x20...0x7E).contains($0) || $0 == 0x0A } }
    }

    /// The text with every run in one colour.
    package func colored(_ color: BrickColor) -> TextBlock {
        var copy = self
        for index in runs.indices { copy.runs[index].color = color }
        return copy
    }

    /// The text with every font at a fraction of its size.
    package func scaled(by factor: Double) -> TextBlock {
        var copy = self
        for index in runs.indices { copy.runs[index].font = runs[index].font.scaled(by: factor) }
        return copy
    }
}
