import BrickFoundation

/// The C names under which a compiled file of `sources` offers what it has. The indexer writes them, and a worker looks
/// them up.
package struct StorySymbols: Sendable {
    /// Stands for the file in names.
    package let key: String

    package init(key: String) {
        self.key = key
    }

    package init(file path: String, module: String) {
        key = String((module + "/" + path).stableHash, radix: 16)
    }

    /// Takes a pointer to an array of `ComponentStories`, and fills it.
    package var stories: String { "brickbook_stories_" + key }
    /// Takes a pointer to an optional error, and sets it if `brickbookSetUp` throws.
    package var setUp: String { "brickbook_set_up_" + key }
    /// Takes a pointer that it ignores, and tells `_ObjectRuntime` of the file's classes.
    package var runtime: String { "brickbook_runtime_" + key }

    /// What a catalog's `main` is called in a library.
    package static var catalogMain: String { "brickbook_catalog_main" }
}
