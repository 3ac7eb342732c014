import BrickLayers
import Foundation

extension BrickRenderer {
    /// The warning for the characters that no font has, which are drawn as boxes.
    func warning(forMissingCharactersIn texts: [TextBlock]) -> Diagnostic? {
        var missing: Set<UInt32> = []
        for text in texts where !text.isPrintableASCII {
            for run in typesetter.typeset(text, width: nil).lines.flatMap(\.shaped.glyphRuns) {
                missing.formUnion(run.missing.map(\.codePoint))
            }
        }
        guard !missing.isEmpty else { return nil }
        let listed = 5
        let names = missing.sorted().prefix(listed).map { String(format: "U+%04X", $0) }.joined(separator: ", ")
        let others = missing.count > listed ? " and \(missing.count - listed) more" : ""
        return .warning(
            "no font has the character\(missing.count == 1 ? "" : "s") \(names)\(others), so a box is drawn",
            hint: "list a font that has \(missing.count == 1 ? "it" : "them") under \"fonts\" in brickbook.json")
    }
}
