import BrickFoundation

/// One change that makes a team's file build here. It is made in a copy, and keeps every other line at its number.
package struct TextEdit: Sendable {
    /// In bytes of the team's file.
    package let range: Range<Int>
    /// Nil puts spaces in place of the range, which also keeps the columns.
    package let text: String?

    package init(_ range: Range<Int>, _ text: String?) {
        self.range = range
        self.text = text
    }

    package init(json: JSON) {
        let start = json["start"]?.wholeNumber ?? 0
        self.init(start..<max(start, json["end"]?.wholeNumber ?? 0), json["text"]?.string)
    }

    package var json: JSON {
        JSON(members: [
            ("start", JSON(range.lowerBound)), ("end", JSON(range.upperBound)), ("text", text.map { JSON($0) }),
        ])
    }

    fileprivate func replacement(in bytes: [UInt8]) -> [UInt8] {
        guard let text else { return bytes[range].map { $0.endsLine ? $0 : UInt8(ascii: " ") } }
        return Array(text.utf8) + bytes[range].filter(\.endsLine)
    }
}

extension [TextEdit] {
    /// `part` of the file with the edits that lie in it.
    package func applied(to bytes: [UInt8], in part: Range<Int>? = nil) -> [UInt8] {
        let part = part ?? bytes.indices
        var result: [UInt8] = []
        var copied = part.lowerBound
        for edit in outermost(in: part) {
            result += bytes[copied..<edit.range.lowerBound] + edit.replacement(in: bytes)
            copied = edit.range.upperBound
        }
        return result + bytes[copied..<part.upperBound]
    }

    /// The byte of the team's file that became this column, from 1, of the line that starts at `lineStart`.
    package func offset(ofColumn column: Int, inLineAt lineStart: Int, of bytes: [UInt8]) -> Int {
        let lineEnd = bytes[lineStart...].firstIndex(where: \.endsLine) ?? bytes.count
        var offset = lineStart + column - 1
        for edit in outermost(in: lineStart..<lineEnd) where edit.range.lowerBound < offset {
            guard let length = edit.text?.utf8.count else { continue }
            offset = Swift.max(edit.range.lowerBound, offset - length + edit.range.count)
        }
        return Swift.max(lineStart, Swift.min(offset, lineEnd - 1))
    }

    /// In order, without those that lie in another. An insertion comes before a replacement that starts where it is.
    private func outermost(in part: Range<Int>) -> [TextEdit] {
        func rank(_ edit: TextEdit) -> (Int, Int, Int) {
            (edit.range.lowerBound, edit.range.isEmpty ? 0 : 1, -edit.range.count)
        }
        var reached = part.lowerBound
        return sorted { rank($0) < rank($1) }.filter { edit in
            guard edit.range.lowerBound >= reached, edit.range.upperBound <= part.upperBound else { return false }
            reached = edit.range.upperBound
            return true
        }
    }
}
