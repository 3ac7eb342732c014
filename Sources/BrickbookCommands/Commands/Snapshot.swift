import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories

extension Command {
    private static let runFlags: [Flag] = [.filter, .shard, .changedSince, .tolerance, .pixelShare, .prune, .junit]

    static let record: Command = Command(
        name: "snapshot record", summary: "write every story's snapshots; unchanged files are left alone",
        flags: runFlags + [.report, .jobs, .project, .json]
    ) { invocation throws(Diagnostic) in try invocation.snapshots(isRecording: true)?.report }

    static let verify: Command = Command(
        name: "snapshot verify", summary: "compare every story with its snapshots, pixel for pixel",
        flags: runFlags + [.report, .jobs, .project, .json]
    ) { invocation throws(Diagnostic) in try invocation.snapshots(isRecording: false)?.report }
}

extension Invocation {
    fileprivate func snapshots(isRecording: Bool) throws(Diagnostic) -> SnapshotSummary? {
        let selection = try arguments.selection()
        let isWhole = selection.isWhole && !arguments.has(.changedSince)
        guard isWhole || !arguments.has(.prune) else {
            throw .error(
                "--prune can't go with --filter, --shard or --changed-since",
                hint: "only a whole run knows which snapshots are stale")
        }
        guard let project = try project() else { return nil }
        let (catalog, settings) = (try catalog(of: project), project.settings)
        var entries = try selection.entries(of: catalog)
        guard var run = try storyRun(for: project) else { return nil }
        if let reference = arguments[.changedSince] {
            entries = try reached(entries, since: reference, in: project, by: run)
        }
        let folder = SnapshotFolder(
            path: settings.snapshots, renderer: run.stage.renderer,
            tolerance: try arguments.tolerance(over: settings.tolerance),
            texts: settings.textSnapshots)
        let (failures, environment) = (FailureFolder(workFolder: settings.workFolder), try RenderEnvironment())
        var summary = SnapshotSummary(isRecording: isRecording, folder: folder.path)
        let recorded = RenderEnvironment(recordedIn: folder.path, diagnostics: &findings.diagnostics)
        summary.environmentChanges = recorded.map(environment.differences(from:)) ?? []
        // At once, as it explains all that follows.
        if let warning = summary.environmentWarning, !isRecording || !isWhole {
            Console.note("brickbook: warning: " + warning)
        }

        // A report of `record` shows what it replaces, so it compares first.
        let isCompared = !isRecording || arguments.has(.report)
        let progress = ProgressBar(total: entries.count)
        run.onProgress = progress.advance
        if isCompared {
            summary.results = run.map(entries, findings: &findings) { shot throws(Diagnostic) in
                try folder.verify(shot, failures: failures)
            }.flatMap { $0 }
        }
        // The files of a story that failed to load would look stale. Of shards, the first speaks for all.
        func findStale() {
            guard selection.filters.isEmpty, selection.shard?.index ?? 1 == 1, !findings.diagnostics.hasErrors else {
                return
            }
            summary.stale = folder.staleFiles(of: catalog.entries, run: run)
        }
        if let path = arguments[.report] {
            findStale()
            try writeReview(of: summary, to: path, shard: selection.shard, environment: environment, settings: settings)
            summary.reportPath = FilePaths.join(path, "index.html")
        }
        if isRecording {
            summary.results = run.map(entries, findings: &findings) { shot throws(Diagnostic) in
                try folder.record(shot, failures: failures)
            }.flatMap { $0 }
            if !summary.results.isEmpty, isWhole || recorded == nil { try environment.write(to: folder.path) }
        } else if summary.results.contains(where: { $0.actualPath != nil }) {
            try environment.write(to: settings.workFolder)
        }
        progress.finish()
        summary.simulatorOnly = entries.filter(\.story.isSimulatorOnly).map(\.id)
        summary.stale = []
        findStale()
        if isWhole, !findings.diagnostics.hasErrors {
            let drawn = Set(summary.results.map(\.name))
            for old in failures.pending where !drawn.contains(old.name) { try failures.clear(old.name) }
        }
        if arguments.has(.prune) {
            for file in summary.stale { try AtomicFile.remove(file.path) }
            (summary.pruned, summary.stale) = (summary.stale, [])
        }
        if let path = arguments[.junit] {
            let errors = findings.diagnostics.sorted.filter { $0.severity == .error }
            try AtomicFile.write(Array(JUnitFile(summary.results, errors: errors).text.utf8), to: path)
        }
        return summary
    }

    private func reached(
        _ entries: [StoryCatalog.Entry], since reference: String, in project: Project, by run: StoryRun
    )
        throws(Diagnostic) -> [StoryCatalog.Entry]
    {
        let history = try GitHistory(since: reference, in: project.settings.root)
        let reach = try ChangeReach(
            since: history, in: project, context: run.stage.context(for: Traits()), styleOptions: styleOptions)
        if let path = reach.untraced {
            let shown = FilePaths.relative(path, to: project.settings.root) ?? path
            Console.note("A change to \(shown.withVisibleControls) can't be traced, so every story runs.")
        }
        return entries.filter(reach.reaches)
    }

    private func writeReview(
        of summary: SnapshotSummary, to path: String, shard: (index: Int, count: Int)?, environment: RenderEnvironment,
        settings: ProjectSettings
    ) throws(Diagnostic) {
        func bytes(_ path: String?) -> [UInt8]? { path.flatMap { try? InputFile.bytes(at: $0) } }
        var review = try Review(writingTo: path)
        (review.total, review.shard) = (summary.results.count, shard)
        review.notes =
            [summary.environmentWarning].compactMap { $0 }
            + findings.diagnostics.sorted.filter { $0.severity == .error }.prefix(20).map(\.description)
        for result in summary.results + summary.stale where result.status != .unchanged {
            try review.add(result, before: bytes(result.path), actual: bytes(result.actualPath))
        }
        for var result in FailureFolder(workFolder: settings.workFolder, part: "simulator").pending {
            let before = bytes(FilePaths.join(settings.simulatorSnapshots, result.name))
            result.status = before == nil ? .missing : .changed
            try review.add(result, before: before, actual: bytes(result.actualPath), isSimulator: true)
        }
        try environment.write(to: path)
        try review.finish(title: settings.name)
    }
}
