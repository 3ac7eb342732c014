extension TextShaper {
    /// A wrapped paragraph's lines, with a word pushed down if the last line is one word alone.
    ///
    /// This is `NSLineBreakStrategy.pushOut`. It never adds a line, or leaves another word alone instead.
    func pushingOut(_ lines: [Line], of paragraph: StyledParagraph, fit: Fit) -> [Line] {
        guard case .wrapped(let width, _, byCharacter: false, _) = fit, lines.count >= 2,
            paragraph.bytes.count <= LongParagraph.threshold
        else { return lines }
        let last = lines[lines.count - 1].bytes
        let previous = lines[lines.count - 2].bytes
        let followsSpace = !previous.isEmpty && paragraph.bytes[previous.upperBound - 1] == Self.space
        guard followsSpace, Self.startOfLastWord(in: paragraph.bytes[last]) == nil,
            let start = Self.startOfLastWord(in: paragraph.bytes[previous]),
            Self.startOfLastWord(in: paragraph.bytes[previous.lowerBound..<start]) != nil
        else { return lines }

        var joined = paragraph
        joined.unbroken = start..<last.upperBound
        let pushed = wholeLines(of: joined, fit: fit, limit: lines.count + 1)
        guard pushed.count == lines.count, let pair = pushed.last, pair.bytes.lowerBound == start, pair.width <= width
        else { return lines }
        return pushed
    }

    private static var space: UInt8 { 0x20 }

    /// Nil if there is only one word.
    private static func startOfLastWord(in line: ArraySlice<UInt8>) -> Int? {
        guard let first = line.firstIndex(where: { $0 != space }), let last = line.lastIndex(where: { $0 != space })
        else { return nil }
        return line[first...last].lastIndex(of: space).map { $0 + 1 }
    }
}
