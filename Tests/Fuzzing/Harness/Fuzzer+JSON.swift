import BrickFoundation

extension Fuzzer {
    /// Any encoding of JSON. What is read prints as text that reads back equal.
    static let json: Fuzzer = Fuzzer(name: "json") { _ in
        { bytes in
            var diagnostics = Diagnostics()
            let file = diagnostics.attempt { () throws(Diagnostic) in try SourceFile(path: "a.json", decoding: bytes) }
            let json = file.flatMap { JSON(parsing: $0, diagnostics: &diagnostics) }
            try requirePlaces(diagnostics.all)
            guard !diagnostics.hasErrors else { return }
            guard let json else { throw BrokenProperty(description: "refused without a reason") }
            for text in [json.description, json.formatted] {
                try require(try JSON(parsing: text) == json, "\(text) reads back as another value")
            }
        }
    }
}
