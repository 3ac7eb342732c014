import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories
import BrickToolFoundation

extension Command {
    static let snapshotDiff: Command = Command(
        name: "snapshot diff", summary: "review how snapshots, XIBs and storyboards have changed since the merge base",
        flags: [.base, .report, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let reference = invocation.arguments[.base] else { return nil }
        var records = RunRecords(
            report: invocation.arguments[.report], junit: nil, diagnostics: &invocation.findings.diagnostics)
        try records.finish(invocation) { records throws(Diagnostic) in
            guard let settings = try invocation.settings() else { return }
            records.title = settings.name
            if records.review == nil {
                try OutputFile.keepOutOfGit(settings.workFolder)
                records.review = try Review(startingIn: FilePaths.join(settings.workFolder, "diff"))
            }
            let history = try GitHistory(since: reference, in: settings.root)
            let changes = try history.changes()
            guard var review = records.review else { return }
            defer { records.review = review }
            try review.addSnapshots(of: settings, among: changes, in: history)
            try invocation.addInterfaces(among: changes, to: &review)
        }
        return invocation.findings.diagnostics.hasErrors ? nil : records.review.map(Report.init(of:))
    }

    static let mergeReports: Command = Command(
        name: "snapshot merge", operands: "DIR…", operandCount: 1...Int.max,
        summary: "join the reports of shards into one",
        flags: [.siteFolder, .json]
    ) { invocation throws(Diagnostic) in
        guard let folder = invocation.arguments[.siteFolder] else { return nil }
        let paths = invocation.arguments.operands
        guard !paths.map(FilePaths.canonical).contains(FilePaths.canonical(folder)) else {
            throw .error("the joined report would replace one of its parts", hint: "give -o another folder")
        }
        var records = RunRecords(report: folder, junit: nil, diagnostics: &invocation.findings.diagnostics)
        records.title = "All shards"
        try records.finish(invocation) { records throws(Diagnostic) in
            let parts = try paths.map { path throws(Diagnostic) in try Review(readFrom: path) }
            try records.review?.add(shards: parts)
            try invocation.environment(recordedIn: paths[0])?.write(to: folder)
        }
        return invocation.findings.diagnostics.hasErrors ? nil : records.review.map(Report.init(of:))
    }
}

extension Invocation {
    /// A XIB's XML says nothing to a reviewer, so it is drawn whether or not the project keeps snapshots of it.
    fileprivate func addInterfaces(among changes: [GitHistory.Change], to review: inout Review) throws(Diagnostic) {
        guard changes.contains(where: InterfaceChanges.isRelevant), let project = try project() else { return }
        let changed = try InterfaceChanges(changes, in: project, library: interfaces(of: project))
        findings.diagnostics.add(changed.problems)
        guard !changed.before.isEmpty || !changed.after.isEmpty, let run = try storyRun(for: project) else { return }
        try review.add(changed, run: run, findings: &findings)
    }
}

extension Report {
    /// The Markdown summary is the result, so that it can be piped to a pull request.
    fileprivate init(of review: Review) {
        let page = FilePaths.join(review.folder, "index.html")
        let notes = [review.failure].compactMap(\.self) + review.notes
        self.init(
            verbatimText: review.markdown + "\nThe images are in `\(page)`.",
            members: [
                ("report", JSON(page)), ("snapshots", JSON(review.items.map(\.json))),
                ("notes", JSON(notes.map { JSON($0) })),
            ], hasFailedCheck: review.failure != nil)
    }
}
