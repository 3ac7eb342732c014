import BrickStories

/// One thing that `brickbook` does.
struct Command {
    /// One word, or two as in `snapshot record`.
    let name: String
    /// The operands as the help shows them.
    var operands: String = ""
    var operandCount: ClosedRange<Int> = 0...0
    let summary: String
    let flags: [Flag]
    /// Returns nil where it stopped at an error that it has reported.
    let run: @MainActor @Sendable (Invocation) throws(Diagnostic) -> Report?

    static let all: [Command] = [
        .initialize, .render, .layout, .check, .record, .verify, .accept, .snapshotDiff, .mergeReports, .audit, .docs,
        .serve,
        .resolveStyles, .compileStyles, .showString,
        .listAssets, .generate, .lint, .graph, .newFeature, .newFlow, .matchLink, .manifest, .schema, .doctor,
        .completions,
    ]

    var words: [String] { name.split(separator: " ").map(String.init) }
}
