import BrickLayers
import Foundation

/// Spaces Inter so that its lines are as long as San Francisco's. It belongs to one thread.
///
/// The differences between the two fonts' advances are spread evenly over a stretch of text, which keeps Inter's rhythm.
/// In a heading, that would leave letters a stem's width from their places, so each is then moved to where San Francisco has it.
final class InterCalibration {
    private struct Face: Hashable {
        let family: String
        let weight: Int
        let isItalic: Bool
        let hasMonospacedDigits: Bool
    }

    /// A character of San Francisco's table, with Inter's advance for it in ems.
    private typealias Sample = (scalar: Unicode.Scalar, advance: Double)

    /// How much more room a character takes in San Francisco than in Inter, in ems.
    private struct Difference {
        let scalar: Unicode.Scalar
        /// Where it starts in its paragraph.
        let byte: Int
        let advance: Double
        /// With the next one.
        var kerning: Double = 0
    }

    /// In ems. Letters that are set tighter begin to touch.
    private static let tightest: Double = -0.06
    /// In bytes. Pango shapes word by word once spaces have a spacing of their own, which only a heading can afford.
    private static let longestHeading: Int = 1000

    private let shaper: TextShaper
    /// Measured rather than listed, so that any release of Inter comes out the same. Nil where a scalar takes no room.
    private var samples: [Face: [Unicode.Scalar: Sample?]] = [:]

    init(shaper: TextShaper) {
        self.shaper = shaper
    }

    static func family(atSize size: Double) -> String { size < SanFrancisco.displaySize ? "Inter" : "Inter Display" }

    /// The paragraph with spacing added wherever the system font draws it.
    func spaced(_ paragraph: StyledParagraph) -> StyledParagraph {
        var result = paragraph
        for (index, span) in paragraph.spans.enumerated() where span.isInOwnScript {
            let size = span.font.size
            switch span.choice.role {
            case .own:
                break
            case .sanFrancisco:
                result.spans[index].spacing += size * SanFrancisco.tracking(atSize: size, family: span.choice.family)
            case .systemStandIn:
                space(spanAt: index, in: &result)
            }
        }
        return result
    }

    private func space(spanAt index: Int, in paragraph: inout StyledParagraph) {
        let span = paragraph.spans[index]
        let size = span.font.size
        let text = String(decoding: paragraph.bytes[span.bytes], as: UTF8.self)
        // Inter Display's space is a third wider than San Francisco's, which is too much to take from the letters.
        let isHeading = size >= SanFrancisco.displaySize && span.bytes.count <= Self.longestHeading
        var letters = differences(in: text, of: span, isKerned: isHeading)
        if isHeading, let space = letters.last(where: { $0.scalar == " " }) {
            paragraph.spans[index].wordSpacing = span.spacing + size * space.advance
            letters.removeAll { $0.scalar == " " }
        }
        let count = Double(max(letters.count, 1))
        let meanAdvance = letters.reduce(0) { $0 + $1.advance } / count
        let mean = meanAdvance + letters.reduce(0) { $0 + $1.kerning } / count
        let wouldTouch = meanAdvance < Self.tightest && letters.count > 1 && text.contains(where: \.isLetter)
        paragraph.spans[index].spacing += size * (wouldTouch ? Self.tightest : mean)
        paragraph.spans[index].usesOwnKerning = !isHeading
        guard isHeading, !wouldTouch, paragraph.bytes.count <= LongParagraph.threshold else { return }
        if paragraph.corrections.isEmpty {
            paragraph.corrections = Array(repeating: StyledParagraph.Correction(), count: paragraph.bytes.count)
        }
        for letter in letters where span.bytes.contains(letter.byte) {
            paragraph.corrections[letter.byte] = StyledParagraph.Correction(
                own: size * (letter.advance - mean) / 2, following: size * (letter.advance + letter.kerning - mean))
        }
    }

    /// Of each character that takes room.
    private func differences(in text: String, of span: StyledParagraph.Span, isKerned: Bool) -> [Difference] {
        let face = Face(
            family: span.choice.family, weight: span.choice.weight, isItalic: span.choice.isItalic,
            hasMonospacedDigits: span.font.hasMonospacedDigits)
        let advances = SanFrancisco.Advances(size: span.font.size, weight: face.weight)
        var known = samples.removeValue(forKey: face) ?? [:]
        defer { samples[face] = known }
        var all: [Difference] = []
        all.reserveCapacity(span.bytes.count)
        var byte = span.bytes.lowerBound
        var previous: Unicode.Scalar?
        for scalar in text.unicodeScalars {
            defer { byte += UTF8.width(scalar) }
            let found = known[scalar] ?? sample(for: scalar, in: span)
            known.updateValue(found, forKey: scalar)
            guard let found else { continue }
            // Digits of equal width are taken to be as wide as the dollar sign, which is drawn to line up with them.
            let isTabular = face.hasMonospacedDigits && ("0"..."9").contains(found.scalar)
            let kerned = isKerned && !isTabular && (scalar.isASCII || found.scalar != "n") ? found.scalar : nil
            if let previous, let kerned {
                all[all.count - 1].kerning = SanFrancisco.kerning(between: previous, and: kerned)
            }
            previous = kerned
            let advance = (advances[isTabular ? "$" : found.scalar] ?? found.advance) - found.advance
            all.append(Difference(scalar: scalar, byte: byte, advance: advance))
        }
        return all
    }

    private func sample(for scalar: Unicode.Scalar, in span: StyledParagraph.Span) -> Sample? {
        guard let model = Self.model(for: scalar) else { return nil }
        // Large, as Pango rounds to a 1024th of a point.
        let size: Double = 100
        let bytes = Array(String(model).utf8)
        var alone = span
        alone.bytes = 0..<bytes.count
        alone.spacing = 0
        alone.font.size = size
        let paragraph = StyledParagraph(bytes: bytes, spans: [alone], language: "en")
        return shaper.lines(of: paragraph, fit: .unlimited, limit: 1).first.map { (model, $0.width / size) }
    }

    /// The character whose difference `scalar` shares: itself, its base letter, or a typical one of its class.
    private static func model(for scalar: Unicode.Scalar) -> Unicode.Scalar? {
        if SanFrancisco.widths[scalar] != nil { return scalar }
        let base = String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first
        if let base, SanFrancisco.widths[base] != nil { return base }
        switch scalar.properties.generalCategory {
        case .nonspacingMark, .enclosingMark, .format, .control: return nil
        case .spaceSeparator: return " "
        case .currencySymbol: return "$"
        case .uppercaseLetter: return "E"
        default: return "n"
        }
    }
}
