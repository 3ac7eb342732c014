import BrickStories

/// A run as JUnit XML: a suite for each component, and a case for each snapshot and each error.
package struct JUnitFile {
    package let text: String

    package init(_ results: [SnapshotResult], errors: [Diagnostic]) {
        func isFailure(_ result: SnapshotResult) -> Bool { [.changed, .missing, .damaged].contains(result.status) }
        func place(_ position: SourcePosition) -> String {
            position.location.map { " file=\"\($0.path.htmlEscaped)\" line=\"\($0.line)\"" } ?? ""
        }
        var lines = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#,
            "<testsuites tests=\"\(results.count + errors.count)\" failures=\"\(results.count(where: isFailure))\" errors=\"\(errors.count)\">",
        ]
        for (component, own) in Dictionary(grouping: results, by: { $0.story.prefix { $0 != "/" } }).sorted(by: {
            $0.key < $1.key
        }) {
            lines.append(
                "  <testsuite name=\"\(component.htmlEscaped)\" tests=\"\(own.count)\" failures=\"\(own.count(where: isFailure))\">"
            )
            for result in own {
                let kind =
                    result.name.hasSuffix(".txt")
                    ? ", " + (result.name.split(separator: ".").dropLast().last ?? "") : ""
                let name = "\(result.story.dropFirst(component.count + 1)) (\(result.variant)\(kind))"
                let words = ([result.detail].compactMap { $0 } + result.changes).joined(separator: "\n").htmlEscaped
                lines.append(
                    "    <testcase classname=\"\(component.htmlEscaped)\" name=\"\(name.htmlEscaped)\"\(place(result.position))"
                        + (isFailure(result)
                            ? "><failure message=\"\(result.status.rawValue)\">\(words)</failure></testcase>" : "/>"))
            }
            lines.append("  </testsuite>")
        }
        if !errors.isEmpty {
            lines.append("  <testsuite name=\"Errors\" tests=\"\(errors.count)\" errors=\"\(errors.count)\">")
            lines += errors.map {
                "    <testcase classname=\"Errors\" name=\"\($0.message.htmlEscaped)\"\(place($0.position))>"
                    + "<error message=\"\($0.message.htmlEscaped)\">\($0.description.htmlEscaped)</error></testcase>"
            }
            lines.append("  </testsuite>")
        }
        text = (lines + ["</testsuites>", ""]).joined(separator: "\n")
    }
}
