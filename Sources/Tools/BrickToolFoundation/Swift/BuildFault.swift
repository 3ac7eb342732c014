import BrickFoundation

/// An error of the compiler in a team's file, traced to the one that it follows from.
package struct BuildFault: Sendable {
    package struct Report: Equatable, Sendable {
        /// Canonical.
        package let path: String
        package let offset: Int
        package let message: String

        package init(path: String, offset: Int, message: String) {
            self.path = path
            self.offset = offset
            self.message = message
        }

        fileprivate init(json: JSON?) {
            self.init(
                path: json?["path"]?.string ?? "", offset: json?["offset"]?.wholeNumber ?? 0,
                message: json?["message"]?.string ?? "")
        }

        fileprivate var json: JSON { ["path": JSON(path), "offset": JSON(offset), "message": JSON(message)] }

        /// A path below `root` is spelt from there.
        package func position(below root: String) -> SourcePosition {
            let shown = FilePaths.relative(path, to: root).map { FilePaths.join(root, $0) } ?? path
            guard let file = try? InputFile.text(at: shown), offset <= file.bytes.count else {
                return SourcePosition(path: shown)
            }
            return SourcePosition(file, offset: offset, length: 0)
        }
    }

    package let own: Report
    /// The first of the chain. It is `own` for an error that follows from no other.
    package var first: Report
    /// The module or the name whose lack started the chain, if it was a lack.
    package var missing: String?
    /// How to get what is missing.
    package var remedy: String?
    /// The names in the chain's messages. An edit to a file that has none of them can't mend it.
    package var names: [String] = []

    package init(_ report: Report) {
        own = report
        first = report
    }

    package init(json: JSON?) {
        self.init(Report(json: json?["own"]))
        first = Report(json: json?["first"])
        missing = json?["missing"]?.string
        remedy = json?["remedy"]?.string
        names = json?.strings("names") ?? []
    }

    package var json: JSON {
        JSON(members: [
            ("own", own.json), ("first", first.json), ("missing", missing.map { JSON($0) }),
            ("remedy", remedy.map { JSON($0) }), ("names", JSON(strings: names)),
        ])
    }

    /// For a story that has run into it.
    package func diagnostic(below root: String) -> Diagnostic {
        let cause = Diagnostic.Note(
            "that was left out because of this: " + first.message, at: first.position(below: root))
        return .error(
            own.message, at: own.position(below: root), hint: remedy ?? "a story that runs this code is not drawn",
            notes: first == own ? [] : [cause])
    }
}
