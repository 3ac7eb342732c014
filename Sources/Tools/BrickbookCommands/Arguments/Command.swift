import BrickStories

/// One thing that `brickbook` does.
///
/// A command is a value: its name, flags and summary, and a function from an `Invocation` to a `Report`. Parsing, the help
/// pages and the shells' completions are all made from the list of these values. A command prints nothing and never exits. Its
/// report has both the text and the JSON, and the invocation turns that and the diagnostics into output and an exit status.
struct Command {
    /// One word, or two as in `snapshot record`.
    let name: String
    /// The operands as the help shows them.
    let operands: String
    let operandCount: ClosedRange<Int>
    let summary: String
    let flags: [Flag]
    /// It gives a `Result`, since a stored closure with typed throws needs macOS 15.
    private let body: @MainActor @Sendable (Invocation) -> Result<Report?, Diagnostic>

    /// `run` returns nil where it stopped at an error that it has reported.
    init(
        name: String, operands: String = "", operandCount: ClosedRange<Int> = 0...0, summary: String, flags: [Flag],
        run: @escaping @MainActor @Sendable (Invocation) throws(Diagnostic) -> Report?
    ) {
        self.name = name
        self.operands = operands
        self.operandCount = operandCount
        self.summary = summary
        self.flags = flags
        body = { invocation in Result { () throws(Diagnostic) in try run(invocation) } }
    }

    static let all: [Command] = [
        .initialize, .render, .layout, .check, .record, .verify, .accept, .snapshotDiff, .compare, .mergeReports,
        .coverage, .audit, .docs,
        .serve,
        .resolveStyles, .compileStyles, .showString,
        .listAssets, .generate, .lint, .graph, .newFeature, .newFlow, .matchLink, .manifest, .schema, .doctor,
        .completions,
    ]

    var words: [String] { name.split(separator: " ").map(String.init) }

    @MainActor func run(_ invocation: Invocation) throws(Diagnostic) -> Report? { try body(invocation).get() }
}
