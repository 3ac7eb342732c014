import BrickStories
import Foundation

/// Which stories a run takes.
package struct StorySelection: Sendable {
    /// Parts of `Component/Story`, in any case, where `*` stands for any text. A story needs to match one.
    package var filters: [String]
    /// The share `index` of `count`, counted from 1.
    package var shard: (index: Int, count: Int)?

    package init(filters: [String], shard: (index: Int, count: Int)?) {
        self.filters = filters
        self.shard = shard
    }

    package var isWhole: Bool { filters.isEmpty && shard == nil }

    /// Fails for a filter that matches nothing, since a mistyped one would make `verify` pass.
    package func entries(of catalog: StoryCatalog) throws(Diagnostic) -> [StoryCatalog.Entry] {
        let all = catalog.entries
        for filter in filters where !all.contains(where: { Self.matches($0.id, filter) }) {
            let names = all.map(\.id) + catalog.components.map(\.name)
            throw .error("no story matches '\(filter)'", hint: Suggestion.hint(for: filter, among: names))
        }
        return all.filter { entry in
            includes(story: entry.id)
                // The high bits, as this hash's low ones follow the last letters.
                && shard.map { Int(entry.id.stableHash >> 24) % $0.count == $0.index - 1 } != false
        }
    }

    package func includes(story id: String) -> Bool { filters.isEmpty || filters.contains { Self.matches(id, $0) } }

    /// A file's name has lost the spaces and signs of its story's, and may have gained a hash.
    package func includes(file name: String) -> Bool {
        filters.contains { filter in
            filter.contains { $0.isASCII && ($0.isLetter || $0.isNumber) }
                && Self.matches(name, String(filter.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "*" }))
        }
    }

    private static func matches(_ id: String, _ filter: String) -> Bool {
        var rest = id.lowercased()[...]
        for part in filter.lowercased().split(separator: "*") {
            guard let found = rest.firstRange(of: part) else { return false }
            rest = rest[found.upperBound...]
        }
        return true
    }
}
