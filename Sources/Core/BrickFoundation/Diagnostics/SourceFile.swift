/// The text of an input file as UTF-8, kept so that a message can quote it.
package final class SourceFile: Sendable {
    package let path: String
    package let bytes: [UInt8]
    /// Found on first use: a file without problems never needs them.
    private let lineStarts: Locked<[Int]> = Locked([])
    /// How many scalars come before each block of bytes, so that many columns of one long line are found quickly.
    private let scalarsBeforeBlocks: Locked<[Int]> = Locked([0])

    package init(path: String, utf8 bytes: [UInt8]) {
        self.path = path
        self.bytes = bytes
    }

    package convenience init(path: String, text: String) {
        self.init(path: path, utf8: Array(text.utf8))
    }

    /// The 1-based number and the bytes of the line that holds `offset`. LF, CRLF and a lone CR each end a line.
    func line(at offset: Int) -> (number: Int, range: Range<Int>) {
        let number = max(startsOfLines.partitionPoint { start in start > offset }, 1)
        return (number, range(ofLine: number))
    }

    /// The bytes of a line, without its end. A number outside the file gives its first or last line.
    func range(ofLine number: Int) -> Range<Int> {
        let starts = startsOfLines
        let index = min(max(number, 1), starts.count) - 1
        var end = index + 1 < starts.count ? starts[index + 1] : bytes.count
        while end > starts[index], bytes[end - 1] == 0x0A || bytes[end - 1] == 0x0D { end -= 1 }
        return starts[index]..<end
    }

    /// A place as a compiler gives it, with both numbers counted from 1. A column past its line gives the line's start.
    package func position(line: Int, byteColumn: Int) -> SourcePosition {
        let range = range(ofLine: line)
        let offset = (1...range.count + 1).contains(byteColumn) ? range.lowerBound + byteColumn - 1 : range.lowerBound
        return SourcePosition(self, offset: offset, length: min(1, range.upperBound - offset))
    }

    private var startsOfLines: [Int] {
        lineStarts.withLock { starts in
            if starts.isEmpty { starts = [0] + bytes.indices.filter(endsLine).map { end in end + 1 } }
            return starts
        }
    }

    package func text(in range: Range<Int>) -> String {
        String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self)
    }

    /// How many Unicode scalars start in `range`.
    func scalarCount(in range: Range<Int>) -> Int {
        let range = range.clamped(to: bytes.indices)
        let block = 1024
        func count(_ range: Range<Int>) -> Int { bytes[range].count { $0 & 0xC0 != 0x80 } }
        guard range.count > 2 * block else { return count(range) }
        return scalarsBeforeBlocks.withLock { totals in
            for next in totals.count..<max(totals.count, range.upperBound / block + 1) {
                totals.append(totals[next - 1] + count((next - 1) * block..<next * block))
            }
            func before(_ offset: Int) -> Int { totals[offset / block] + count(offset / block * block..<offset) }
            return before(range.upperBound) - before(range.lowerBound)
        }
    }

    private func endsLine(_ index: Int) -> Bool {
        guard bytes[index] == 0x0D else { return bytes[index] == 0x0A }
        let isBeforeLineFeed = index + 1 < bytes.count && bytes[index + 1] == 0x0A
        return !isBeforeLineFeed
    }
}
