/// The stories of one component.
public struct ComponentStories: Sendable {
    public let name: String
    /// Markdown.
    public var summary: String
    public let position: SourcePosition
    public var stories: [Story]
    var variants: VariantMatrix?

    public init(_ name: String, summary: String = "", position: SourcePosition, stories: [Story]) {
        self.name = name
        self.summary = summary
        self.position = position
        self.stories = stories
    }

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
    public static func buildExpression(_ story: Story) -> [Story] { [story] }
    public static func buildBlock(_ groups: [Story]...) -> [Story] { buildArray(groups) }
    public static func buildOptional(_ stories: [Story]?) -> [Story] { stories ?? [] }
    public static func buildEither(first stories: [Story]) -> [Story] { stories }
    public static func buildEither(second stories: [Story]) -> [Story] { stories }
    public static func buildArray(_ groups: [[Story]]) -> [Story] { groups.flatMap { $0 } }
}
