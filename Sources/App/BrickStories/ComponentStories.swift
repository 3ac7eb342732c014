/// The stories of one component.
public struct ComponentStories: Sendable {
    /// The component's title in the catalog, and its folder of snapshots.
    public let name: String
    /// Markdown.
    public var summary: String
    /// Where the component was declared, for messages.
    public let position: SourcePosition
    /// Its states, in the order that the catalog lists them.
    public var stories: [Story]
    package var variants: VariantMatrix?

    /// A component declared at `position`, as the code of `BrickStoriesPlugin` makes one.
    public init(_ name: String, summary: String = "", position: SourcePosition, stories: [Story]) {
        self.name = name
        self.summary = summary
        self.position = position
        self.stories = stories
    }

    /// A component with the stories of a block, which may use `if` and `for`.
    public init(
        _ name: String, summary: String = "", file: StaticString = #filePath, line: Int = #line,
        @StoryBuilder stories: () -> [Story]
    ) {
        self.init(name, summary: summary, position: SourcePosition(file: file, line: line), stories: stories())
    }
}

/// Gathers the stories of a block, with `if` and `for`.
@resultBuilder
public enum StoryBuilder {
    /// Takes one story of a block.
    public static func buildExpression(_ story: Story) -> [Story] { [story] }
    /// Joins a block's stories in order.
    public static func buildBlock(_ groups: [Story]...) -> [Story] { buildArray(groups) }
    /// An `if` without an `else` gives nothing while its condition fails.
    public static func buildOptional(_ stories: [Story]?) -> [Story] { stories ?? [] }
    /// Takes the stories of an `if` branch.
    public static func buildEither(first stories: [Story]) -> [Story] { stories }
    /// Takes the stories of an `else` branch.
    public static func buildEither(second stories: [Story]) -> [Story] { stories }
    /// Joins the stories of every turn of a `for` loop.
    public static func buildArray(_ groups: [[Story]]) -> [Story] { groups.flatMap { $0 } }
}
