import BrickProject
import BrickSnapshots
import BrickStories
import BrickToolFoundation

extension Command {
    static let coverage: Command = Command(
        name: "coverage", summary: "say how much of an app's Swift and interfaces is drawn, and what is missing",
        flags: [.jobs, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let project = try invocation.project() else { return nil }
        invocation.buildsAllModules = true
        let entries = try invocation.catalog(of: project, ifEmpty: nil).entries
        guard !invocation.buildProblems.hasErrors, let run = try invocation.storyRun(for: project) else { return nil }
        var coverage = Coverage(
            of: run.preparer.workers?.setup.library?.sources ?? CompiledSources(), root: project.settings.root)
        coverage.draw(entries, in: run)
        return Report(lines: coverage.lines, wholeJSON: coverage.json)
    }
}

/// What of a project is drawn. It is a report and no check: `snapshot verify` fails for a story that isn't.
private struct Coverage {
    private let sources: CompiledSources
    private let root: String
    private var wholeCount: Int = 0
    /// The stories with the first thing that each lacks, or with its error.
    private var partial: [(id: String, cause: String)] = []
    private var failed: [(id: String, cause: String)] = []

    /// How many of each list the text shows.
    private static let shownCount: Int = 15

    init(of sources: CompiledSources, root: String) {
        self.sources = sources
        self.root = root
    }

    /// Each story once, in the default variant.
    @MainActor mutating func draw(_ entries: [StoryCatalog.Entry], in run: StoryRun) {
        let prepared = entries.map { entry in
            Result { () throws(Diagnostic) in
                try run.preparer.prepare(entry.story, in: .default, language: run.language)
            }
        }
        let outcomes = prepared.mapInParallel { prepared in
            Result { () throws(Diagnostic) -> String? in
                var findings = Findings()
                guard let ready = try prepared.get(), let layout = run.preparer.layOut(ready, findings: &findings)
                else {
                    throw findings.diagnostics.all.first { $0.severity == .error } ?? .error("it needs a simulator")
                }
                return layout.layers(.drawing).warnings.first?.message
            }
        }
        for (entry, outcome) in zip(entries, outcomes) {
            switch outcome {
            case .success(nil): wholeCount += 1
            case .success(let warning?): partial.append((entry.id, warning))
            case .failure(let error): failed.append((entry.id, error.message))
            }
        }
    }

    /// By how many files lack a part for want of each, directly or not.
    private var missing: [(name: String, uses: Int, remedy: String?)] {
        let faults = sources.leftOut.flatMap { ofFile in
            Dictionary(grouping: ofFile) { $0.missing }.values.compactMap(\.first)
        }
        return Dictionary(grouping: faults) { $0.missing }.compactMap { name, faults in
            name.map { ($0, faults.count, faults.lazy.compactMap(\.remedy).first) }
        }.sorted { (-$0.1, $0.0) < (-$1.1, $1.0) }
    }

    private var leftOut: [(path: String, cause: String, faults: [BuildFault])] {
        sources.leftOut.compactMap { faults in
            faults.first.map { fault in
                let cause =
                    fault.own.message
                    + (fault.missing.map { fault.own.message.contains($0) ? "" : ", for want of \($0)" } ?? "")
                return (FilePaths.relative(fault.own.path, to: root) ?? fault.own.path, cause, faults)
            }
        }
    }

    var lines: [String] {
        func section(_ title: String, _ rows: [String]) -> [String] {
            let rest =
                rows.count > Self.shownCount ? ["  and \(rows.count - Self.shownCount) more, which --json lists"] : []
            return rows.isEmpty ? [] : ["", title] + rows.prefix(Self.shownCount).map { "  " + $0 } + rest
        }
        let files = "Files: \(sources.builtFileCount) built, \(sources.leftOut.count) left out in whole or in part."
        let stories = "Stories: \(wholeCount) drawn whole, \(partial.count) drawn in part, \(failed.count) not drawn."
        let wanted = missing.map { "\($0.name): \($0.uses.counting("file"))" + ($0.remedy.map { "; " + $0 } ?? "") }
        return [files, stories] + section("Missing, most wanted first:", wanted)
            + section("Left out:", leftOut.map { "\($0.path): \($0.cause)" })
            + section("Not drawn:", failed.map { "\($0): \($1)" })
            + section("Drawn in part:", partial.map { "\($0): \($1)" })
    }

    var json: JSON {
        func list(_ stories: [(id: String, cause: String)]) -> JSON {
            JSON(stories.map { ["story": JSON($0), "cause": JSON($1)] })
        }
        let files = leftOut.map { path, cause, faults -> JSON in
            let errors = faults.map { fault -> JSON in
                let line = fault.own.position(below: root).location?.line ?? 0
                return [
                    "line": JSON(line), "message": JSON(fault.own.message),
                    "followsFromAnother": JSON(fault.first != fault.own),
                ]
            }
            return ["path": JSON(path), "cause": JSON(cause), "errors": JSON(errors)]
        }
        let names = missing.map {
            JSON(members: [("name", JSON($0)), ("uses", JSON($1)), ("remedy", $2.map { JSON($0) })])
        }
        return [
            "files": ["built": JSON(sources.builtFileCount), "leftOut": JSON(files)],
            "stories": ["whole": JSON(wholeCount), "partial": JSON(partial.count), "failed": JSON(failed.count)],
            "missing": JSON(names), "partialStories": list(partial), "failedStories": list(failed),
        ]
    }
}
