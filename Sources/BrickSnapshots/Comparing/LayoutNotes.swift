import BrickRender

/// The frames and styles behind an image. They travel in its file, so that a change can be put into words.
package struct LayoutNotes: Sendable {
    private struct Entry: Sendable {
        let id: String
        let frame: [String]
        /// `key=value`, with long values cut short.
        let style: [String]
    }

    private let entries: [Entry]

    private static let brickLimit: Int = 1000
    private static let sides: [String] = ["x", "y", "width", "height"]

    package init(_ layout: LaidOutTree) {
        var ids: [String] = []
        entries = layout.tree.nodes.prefix(Self.brickLimit).enumerated().map { index, node in
            ids.append((index == 0 ? "" : ids[node.parent] + "/") + node.name.withVisibleControls)
            let frame = layout.result.frames[index]
            return Entry(
                id: ids[index], frame: [frame.x, frame.y, frame.width, frame.height].map(\.shortDescription),
                style: layout.tree.elements[index].style.map { $0.name + "=" + Self.shortened($0.json.description) })
        }
    }

    /// Nil for a file without notes.
    package init?(png file: [UInt8]) {
        guard let bytes = Bitmap.notes(in: file) else { return nil }
        entries = String(decoding: bytes, as: UTF8.self).split(separator: "\n").compactMap { line in
            let fields = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
            return fields.count < 5
                ? nil : Entry(id: fields[0], frame: Array(fields[1...4]), style: Array(fields.dropFirst(5)))
        }
    }

    /// A line for each brick, with tabs between its id, its frame's numbers and its style's keys.
    package var bytes: [UInt8] {
        Array(entries.map { ([$0.id] + $0.frame + $0.style).joined(separator: "\t") }.joined(separator: "\n").utf8)
    }

    /// Such as `title: height 20 → 41`. Causes come first: bricks and styles, then sizes, then what has only moved.
    package func changes(since old: LayoutNotes) -> [String] {
        let (before, after) = (old.byID, byID)
        let counts = Dictionary(
            Set(before.keys).union(after.keys).map { (FilePaths.name(of: $0), 1) }, uniquingKeysWith: +)
        func name(_ id: String) -> String {
            counts[FilePaths.name(of: id)] == 1
                ? FilePaths.name(of: id) : id.split(separator: "/").suffix(2).joined(separator: "/")
        }
        func lone(_ own: [Entry], _ other: [String: Entry], _ word: String) -> [String] {
            own.filter { other[$0.id] == nil && (!$0.id.contains("/") || other[FilePaths.folder(of: $0.id)] != nil) }
                .map { "\(name($0.id)): \(word)" }
        }
        var (causes, sizes, moves) = (
            lone(old.entries, after, "removed") + lone(entries, before, "added"), [String](), [String]()
        )
        for entry in entries {
            guard let earlier = before[entry.id] else { continue }
            let (was, now) = (Self.values(earlier.style), Self.values(entry.style))
            for key in Set(was.keys).union(now.keys).sorted() where was[key] != now[key] {
                causes.append("\(name(entry.id)): \(key) \(was[key] ?? "not set") → \(now[key] ?? "not set")")
            }
            func words(_ range: Range<Int>) -> [String] {
                let parts = range.filter { earlier.frame[$0] != entry.frame[$0] }.map {
                    "\(Self.sides[$0]) \(earlier.frame[$0]) → \(entry.frame[$0])"
                }
                return parts.isEmpty ? [] : ["\(name(entry.id)): " + parts.joined(separator: ", ")]
            }
            // The innermost brick that grew is the nearest to the cause.
            (sizes, moves) = (words(2..<4) + sizes, moves + words(0..<2))
        }
        let all = causes + sizes + moves
        return all.count <= 12 ? all : all.prefix(11) + ["and \(all.count - 11) more"]
    }

    private var byID: [String: Entry] { Dictionary(entries.map { ($0.id, $0) }) { first, _ in first } }

    private static func values(_ style: [String]) -> [String: String] {
        Dictionary(style.map { (String($0.prefix { $0 != "=" }), String($0.drop { $0 != "=" }.dropFirst())) }) {
            first, _ in first
        }
    }

    private static func shortened(_ text: String) -> String {
        text.utf8.count <= 120 ? text : text.prefix(80) + "… (" + String(text.stableHash & 0xFFFF, radix: 16) + ")"
    }
}
