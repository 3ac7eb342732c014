import BrickFoundation

/// The items of one section of a `UICollectionViewFlowLayout`, in the terms of a view that scrolls down.
package struct FlowLines {
    /// From the corner of the section's content, and not yet on whole pixels.
    package private(set) var frames: [BrickRect] = []
    /// From the top of the first line to the bottom of the last.
    package private(set) var length: Double = 0

    package init(sizes: [BrickSize], breadth: Double, leastGap: Double, lineGap: Double) {
        var gap = leastGap
        let lines = Self.lines(of: sizes, breadth: breadth, gap: leastGap)
        for (number, line) in lines.enumerated() {
            let spare = breadth - line.reduce(0) { sum, size in sum + size.width }
            let isLast = number == lines.count - 1
            // A full line is justified, and a lone cell that fills its line is centred. The last line keeps the gap.
            let isFull = !isLast || spare - Double(line.count) * leastGap < (line.last?.width ?? 0)
            if isFull, line.count > 1 { gap = spare / Double(line.count - 1) }
            var across = isFull && line.count == 1 ? spare / 2 : 0
            let depth = line.map(\.height).max() ?? 0
            for size in line {
                frames.append(
                    BrickRect(origin: BrickPoint(x: across, y: length + (depth - size.height) / 2), size: size))
                across += size.width + gap
            }
            length += depth + (isLast ? 0 : lineGap)
        }
    }

    private static func lines(of sizes: [BrickSize], breadth: Double, gap: Double) -> [[BrickSize]] {
        var lines: [[BrickSize]] = []
        var end = Double.infinity
        for size in sizes {
            if lines.isEmpty || end + gap + size.width > breadth + 0.001 {
                lines.append([size])
                end = size.width
            } else {
                lines[lines.count - 1].append(size)
                end += gap + size.width
            }
        }
        return lines
    }
}
