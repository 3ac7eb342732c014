import BrickProject
import BrickStories
import Foundation

/// What the changes since a revision can reach: the files, named bricks, tokens, strings and images that differ.
package struct ChangeReach {
    /// The first changed file that can't be traced. With one, every story is reached.
    package private(set) var untraced: String?
    private var storyFiles: Set<String> = []
    private var snapshotStems: Set<String> = []
    private var bricks: Set<String> = []
    private var tokens: Set<String> = []
    private var strings: Set<String> = []
    private var assets: Set<String> = []
    private var hasChangedFixtures: Bool = false
    private let context: BrickContext

    /// `context` has the project's styles, strings and named bricks as they are now.
    package init(since history: GitHistory, in project: Project, context: BrickContext, styleOptions: StyleOptions)
        throws(Diagnostic)
    {
        self.context = context
        let settings = project.settings
        var (hasChangedStyles, hasChangedStrings) = (false, false)
        for path in try history.changes().map(\.path) {
            let name = FilePaths.name(of: path)
            func isInside(_ places: [String]) -> Bool {
                places.contains { FilePaths.canonical($0) == path || FilePaths.isInside(path, $0) }
            }
            if let snapshot = FilePaths.relative(path, to: settings.snapshots),
                let divider = snapshot.firstRange(of: "__")
            {
                snapshotStems.insert(snapshot[..<divider.lowerBound].lowercased())
            } else if name.hasSuffix(SourceDocument.storiesSuffix) {
                storyFiles.insert(path)
            } else if name.hasSuffix(SourceDocument.brickSuffix) {
                var faults = Diagnostics()
                let written = InputFile.json(at: path, treeKeys: Brick.childKeys, diagnostics: &faults)?["name"]?.string
                // What a deleted or renamed brick was called is no longer known.
                let earlier = (try? history.earlierBytes(of: path)).flatMap {
                    try? JSON(parsing: String(decoding: $0, as: UTF8.self))
                }
                bricks.formUnion(
                    [String(name.prefix { $0 != "." }), written, earlier?["name"]?.string].compactMap { $0 })
            } else if isInside(settings.fixtures) {
                hasChangedFixtures = true
            } else if let asset = Self.assetName(of: path), !isInside(settings.fonts) {
                assets.insert(asset)
            } else if isInside(settings.strings + settings.generate.flatMap { $0.strings ?? [] }) {
                hasChangedStrings = true
            } else if isInside(settings.styles) {
                hasChangedStyles = true
            } else if !name.hasSuffix(".md"), !isInside([settings.simulatorSnapshots, settings.workFolder]) {
                untraced = untraced ?? path
            }
        }
        guard untraced == nil, hasChangedStyles || hasChangedStrings else { return }
        let copy = FileManager.default.temporaryDirectory.path + "/brickbook-base-\(UUID())"
        defer { try? FileManager.default.removeItem(atPath: copy) }
        try history.export(["*.json", "*.strings", "*.stringsdict", "*.xcstrings"], to: copy)
        func earlier(_ paths: [String]) -> [String] {
            paths.map { FilePaths.join(copy, FilePaths.relative($0, to: history.top) ?? "") }
        }
        if hasChangedStyles { compare(styles: settings.styles, with: earlier(settings.styles), options: styleOptions) }
        if hasChangedStrings {
            var faults = Diagnostics()
            let paths = earlier(settings.strings + settings.generate.flatMap { $0.strings ?? [] })
            compare(StringLibrary(paths: paths, sourceLanguage: settings.sourceLanguage, diagnostics: &faults))
            if faults.hasErrors { untraced = settings.strings.first ?? settings.root }
        }
    }

    package func reaches(_ entry: StoryCatalog.Entry) -> Bool {
        guard untraced == nil, !snapshotStems.contains(entry.snapshotStem.lowercased()) else { return true }
        let isAnyShared = ![bricks, tokens, strings, assets].allSatisfy(\.isEmpty) || hasChangedFixtures
        // What Swift reads through generated code leaves no trace in its brick.
        guard case .stored(let content) = entry.story.body else {
            return isAnyShared || !storyFiles.isEmpty && entry.story.componentVariants != nil
        }
        if storyFiles.contains(FilePaths.canonical(entry.story.position.ordering.path)) { return true }
        guard isAnyShared else { return false }
        var (pending, seen): ([(json: JSON, key: String)], Set<String>) = (
            [(content.brick.json, ""), (content.data ?? .null, "")], []
        )
        while let (json, key) = pending.popLast() {
            pending += (json.array ?? []).map { ($0, key) } + (json.members ?? []).map { ($0.value, $0.key) }
            guard let text = json.string else { continue }
            if isReached(text, under: key) { return true }
            if key == "use", seen.insert(text).inserted, let used = context.bricks[text] {
                pending.append((used.json, ""))
            }
            // A token may name an image or a colour.
            if text.hasPrefix("@"), !assets.isEmpty, seen.insert(text).inserted,
                let value = context.styles[String(text.dropFirst())]
            {
                pending += [Traits(), Traits(interfaceStyle: .dark)].map { (value.json(for: $0), "") }
            }
        }
        return false
    }

    private func isReached(_ text: String, under key: String) -> Bool {
        // A name that is put together from data could be any.
        let isComputed =
            text.contains("{{") && !["text", "title", "subtitle", "placeholder", "if", "each"].contains(key)
        return (key == "use" && bricks.contains(text)) || (key == "url" && hasChangedFixtures)
            || (key == "localized" && (strings.contains(text) || isComputed && !strings.isEmpty))
            || (text.hasPrefix("@")
                && tokens.contains { ($0 + ".").hasPrefix(text.dropFirst() + ".") || text.hasPrefix("@" + $0 + ".") })
            || assets.contains(FilePaths.name(of: text))
            || assets.contains(String(FilePaths.name(of: text).prefix { $0 != "." }))
            || (isComputed && !assets.isEmpty)
    }

    private mutating func compare(styles: [String], with earlier: [String], options: StyleOptions) {
        for themes in [options.themes] + context.styles.themes.map({ [$0] }) {
            var own = options
            own.themes = themes
            guard let old = StyleCompiler.compile(paths: earlier, options: own).sheet,
                let new = StyleCompiler.compile(paths: styles, options: own).sheet
            else { return untraced = styles.first }
            tokens.formUnion(Set(old.paths + new.paths).filter { !old.isEqual(to: new, at: $0) })
        }
    }

    private mutating func compare(_ earlier: StringLibrary) {
        func entries(_ library: StringLibrary) -> Set<[String]> {
            Set(
                library.tables.flatMap { table in
                    table.languages.flatMap { language in
                        table.translations(in: language).all.map { [$0.key, table.name, language, $0.fingerprint] }
                    }
                })
        }
        strings = Set(entries(earlier).symmetricDifference(entries(context.strings)).map { $0[0] })
    }

    /// The last part of the name of the image or colour that a file belongs to; nil if it is neither.
    private static func assetName(of path: String) -> String? {
        if let set = path.split(separator: "/").last(where: {
            [".imageset", ".colorset", ".symbolset"].contains(where: $0.hasSuffix)
        }) {
            return String(set.dropLast(set.reversed().prefix { $0 != "." }.count + 1))
        }
        guard [".png", ".jpg", ".jpeg", ".svg", ".pdf"].contains(where: path.lowercased().hasSuffix) else { return nil }
        return String(FilePaths.name(of: path).prefix { !".@~".contains($0) })
    }
}
