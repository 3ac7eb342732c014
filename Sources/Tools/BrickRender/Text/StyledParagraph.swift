import BrickLayers

/// One paragraph's text with a style for each stretch, ready for Pango.
struct StyledParagraph {
    struct Span {
        /// In UTF-8.
        var bytes: Range<Int>
        /// The index of the text block's run.
        var run: Int
        var font: ResolvedFont
        var choice: FontLibrary.Choice
        /// After each character, in points.
        var spacing: Double
        /// After each space instead, in points.
        var wordSpacing: Double?
        /// False for the scripts and emoji that other fonts fill in.
        var isInOwnScript: Bool = true
        /// For the character that an attachment stands on, the room that it takes in the line.
        var attachmentWidth: Double?
        /// False where `spacing` and the paragraph's corrections stand for another font's kerning.
        var usesOwnKerning: Bool = true
    }

    /// How far a character is moved after shaping, and those that follow it on its line, in points. No width changes by it.
    struct Correction {
        var own: Double = 0
        var following: Double = 0
    }

    var bytes: [UInt8]
    var spans: [Span]
    var language: String
    /// Whether Korean breaks only between words, as with `NSLineBreakStrategy.hangulWordPriority`.
    var keepsHangulWords: Bool = false
    /// Bytes that stay on one line.
    var unbroken: Range<Int>?
    /// By the byte that a character starts at; empty if none is moved.
    var corrections: [Correction] = []

    /// The paragraph from a byte on, with `suffix` added in the last style.
    func remainder(from start: Int, suffix: String) -> StyledParagraph {
        var rest = spans.filter { $0.bytes.upperBound > start }
        if rest.isEmpty { rest = spans.suffix(1) }
        for index in rest.indices {
            let end = rest[index].bytes.upperBound - start + (index == rest.count - 1 ? suffix.utf8.count : 0)
            rest[index].bytes = max(0, rest[index].bytes.lowerBound - start)..<end
        }
        return StyledParagraph(
            bytes: Array(bytes[start...]) + Array(suffix.utf8), spans: rest, language: language,
            keepsHangulWords: keepsHangulWords, corrections: Array(corrections.dropFirst(start)))
    }
}

/// Adds up a paragraph's corrections along one line, from left to right.
struct GlyphMover {
    private let corrections: [StyledParagraph.Correction]
    private var total: Double = 0
    /// A letter and its accent may be two glyphs of one character.
    private var last: (byte: Int, shift: Double) = (-1, 0)

    init(corrections: [StyledParagraph.Correction]) {
        self.corrections = corrections
    }

    mutating func shift(ofGlyphAt byte: Int) -> Double {
        guard corrections.indices.contains(byte) else { return total }
        if byte != last.byte {
            last = (byte, total + corrections[byte].own)
            total += corrections[byte].following
        }
        return last.shift
    }
}
