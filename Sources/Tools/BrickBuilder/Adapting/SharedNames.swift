import BrickFoundation
import BrickToolFoundation

/// The names that one file declares and that change how others are adapted. They are found from tokens, since few files have any.
struct SharedNames {
    private var optionalMethods: Set<String> = []
    /// Teams wrap the libraries' assertions, and wrap those again.
    private(set) var snapshotFunctions: Set<String> = HeadlessModules.snapshotFunctions

    init(in modules: [ModuleInputs]) {
        let files = modules.flatMap(\.files).filter { !$0.isGenerated }.map(\.source)
        for file in files where file.mentions("optional ") {
            let words = SwiftTokens(of: file).words
            for index in words.indices.dropLast(2) where words[index] == "optional" && words[index + 1] == "func" {
                optionalMethods.insert(words[index + 2])
            }
        }
        var unsought = snapshotFunctions
        while !unsought.isEmpty {
            let callers = files.filter { unsought.contains(where: $0.mentions) }.flatMap {
                SwiftTokens(of: $0).functions
            }
            // Each test would be one more name to look for in every file, and nothing calls a test.
            let found = callers.filter { !$0.name.hasPrefix("test") && !$0.words.isDisjoint(with: unsought) }.map(
                \.name)
            unsought = Set(found).subtracting(snapshotFunctions)
            snapshotFunctions.formUnion(unsought)
        }
    }

    func context(for file: SourceFile, isInTestTarget: Bool) -> AdaptationRequest.Context {
        var context = AdaptationRequest.Context()
        context.optionalMethods = optionalMethods.filter(file.mentions).sorted()
        if file.mentions("Test") { context.snapshotFunctions = snapshotFunctions.filter(file.mentions).sorted() }
        context.isInTestTarget = isInTestTarget
        return context
    }
}

extension SwiftTokens {
    var words: [String] { all.filter { $0.kind == .word }.map(text(of:)) }

    /// Each function with the words from its name to the end of its body.
    fileprivate var functions: [(name: String, words: Set<String>)] {
        all.indices.dropLast().filter { isWord("func", all[$0]) }.map { start in
            var words: Set<String> = []
            var depth = 0
            for token in all[(start + 2)...] {
                if token.kind == .word { words.insert(text(of: token)) }
                if isPunctuation("{", token) || isPunctuation("(", token) { depth += 1 }
                if isPunctuation("}", token) || isPunctuation(")", token) { depth -= 1 }
                if depth <= 0, isPunctuation("}", token) || isWord("func", token) { break }
            }
            return (text(of: all[start + 1]), words)
        }
    }
}
