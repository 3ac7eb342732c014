import BrickSnapshots
import BrickStories
import BrickToolFoundation

extension Command {
    static let compare: Command = Command(
        name: "snapshot compare", operands: "DIR", operandCount: 1...1,
        summary: "hold the stories against the images that a simulator drew, and show them side by side",
        flags: [.filter, .report, .project, .json]
    ) { invocation throws(Diagnostic) in
        let folder = invocation.arguments.operands[0]
        guard FilePaths.isFolder(folder) else {
            throw .error("there is no folder named '\(folder)'", hint: Suggestion.hint(forMissingFile: folder))
        }
        let images = ReferenceImage.all(in: folder, diagnostics: &invocation.findings.diagnostics)
        guard !images.isEmpty else {
            throw .error(
                "'\(folder)' has no PNG that a simulator drew",
                hint: "name a folder that holds __Snapshots__ or ReferenceImages_64")
        }
        guard let project = try invocation.project() else { return nil }
        let selection = try invocation.arguments.selection()
        let catalog = try invocation.catalog(of: project, for: selection, ifEmpty: .error)
        let entries = try selection.entries(of: catalog, isWhole: !invocation.buildProblems.hasErrors)
        guard let run = try invocation.storyRun(for: project) else { return nil }
        let all = SimulatorComparison.all(of: images, among: entries, includesStrays: selection.isWhole, run: run)
        guard !all.isEmpty else { throw .error("none of the stories has an image in '\(folder)'") }
        // A story that isn't drawn is a result of this command, and no fault of its input.
        for problem in all.flatMap(\.findings.diagnostics.all) where problem.severity == .warning {
            invocation.findings.diagnostics.add(problem)
        }

        if invocation.arguments[.report] == nil { try OutputFile.keepOutOfGit(project.settings.workFolder) }
        let page = try all.writePage(in: invocation.arguments[.report] ?? project.settings.workFolder + "/compare")
        let others = all.filter { $0.verdict != .alike }
        return Report(
            lines: others.map { "\($0.verdict.words): \($0.reference): \($0.summary)" } + [
                all.headline, "Side by side: \(page)",
            ],
            members: [
                ("alike", JSON(all.count - others.count)), ("images", JSON(all.map(\.json))), ("page", JSON(page)),
            ],
            hasFailedCheck: !others.isEmpty)
    }
}
