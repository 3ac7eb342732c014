import BrickStories

extension Review {
    /// For a pull request: the counts, and then each change once with the stories that it happened to.
    package var markdown: String {
        let kinds = ["changed", "new", "removed", "damaged", "stale"]
        let counts = kinds.map { kind in (kind, items.count { $0.heading == kind }) }.filter { $0.1 > 0 }
        var lines = [
            "### Snapshots", "",
            counts.isEmpty ? "No snapshot changed." : counts.map { "\($1) \($0)" }.joined(separator: ", ") + ".",
        ]
        for note in notes { lines += ["", "> " + Self.code(note)] }
        let groups = Dictionary(grouping: items) { item in
            // Sizes and places differ between variants while the cause is one, so the cause alone makes a group.
            [item.heading] + (item.changes.filter(Self.isCause).nilIfEmpty ?? item.changes)
        }
        let ordered = groups.sorted { ($1.value.count, $0.value[0].name) < ($0.value.count, $1.value[0].name) }
        for (key, members) in ordered.prefix(50) {
            lines += [
                "",
                "**\(members.count) \(key[0])**"
                    + (key.count > 1 ? ": " + key.dropFirst().map(Self.code).joined(separator: "; ") : ""), "",
            ]
            let stories = Dictionary(grouping: members, by: \.story).sorted { $0.key < $1.key }
            lines += stories.prefix(10).map {
                "- \(Self.code($0)): " + Self.code($1.prefix(12).map(\.variant).joined(separator: ", "))
            }
            if stories.count > 10 { lines.append("- and \(stories.count - 10) more stories") }
        }
        if ordered.count > 50 { lines += ["", "The page has \(ordered.count - 50) more kinds of change."] }
        return lines.joined(separator: "\n") + "\n"
    }

    private static func isCause(_ change: String) -> Bool {
        !change.hasPrefix("and ") && ![": x ", ": y ", ": width ", ": height "].contains(where: change.contains)
    }

    /// A code span, in which Markdown, HTML and mentions mean nothing.
    private static func code(_ text: String) -> String {
        "`" + text.withVisibleControls.replacing("`", with: "'") + "`"
    }
}

extension Array {
    fileprivate var nilIfEmpty: Self? { isEmpty ? nil : self }
}
