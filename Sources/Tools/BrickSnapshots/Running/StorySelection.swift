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

    /// Fails for a filter that matches nothing, since a mistyped one would make `verify` pass. A catalog that
    /// isn't whole has had its error already.
    package func entries(of catalog: StoryCatalog, isWhole: Bool = true) throws(Diagnostic) -> [StoryCatalog.Entry] {
        let all = catalog.entries
        for filter in filters where isWhole && !all.contains(where: { Self.matches($0.id, filter) }) {
            let names = all.map(\.id) + catalog.components.map(\.name)
            throw .error("no story matches '\(filter)'", hint: Suggestion.hint(for: filter, among: names))
        }
        return all.filter { entry in
            guard includes(story: entry.id) else { return false }
            guard let shard else { return true }
            // The high bits, as this hash's low ones follow the last letters.
            return Int(entry.id.precomposedStringWithCanonicalMapping.stableHash >> 24) % shard.count == shard.index - 1
        }
    }

    /// Whether there are filters, and each matches one of these.
    package func isMet(by ids: [String]) -> Bool {
        !filters.isEmpty && filters.allSatisfy { filter in ids.contains { Self.matches($0, filter) } }
    }

    package func includes(story id: String) -> Bool { filters.isEmpty || filters.contains { Self.matches(id, $0) } }

    /// The ids that the filters name. One that is the whole name of a story or a component names nothing else, so
    /// that `Button/Default` leaves `IconButton/Default` out. Any other is a part, as everywhere.
    ///
    /// An id may be in the form that it has in a file's name, where the story is known by its files alone.
    package func named(among ids: Set<String>) -> Set<String> {
        guard !filters.isEmpty else { return ids }
        let named = filters.flatMap { filter in
            let inFileName = filter.split(separator: "/", maxSplits: 1).map { String($0).safeFileName }
            let spellings = [filter, inFileName.joined(separator: "/")].map { $0.lowercased() }
            let stories = ids.filter { spellings.contains($0.lowercased()) }
            guard stories.isEmpty else { return stories }
            let ofComponent = ids.filter { id in spellings.contains { id.lowercased().hasPrefix($0 + "/") } }
            return ofComponent.isEmpty ? ids.filter { Self.matches($0, filter) } : ofComponent
        }
        return Set(named)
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
