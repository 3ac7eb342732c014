import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories

/// One run of `snapshot record` or `snapshot verify`.
@MainActor struct SnapshotRun {
    private let invocation: Invocation
    private let settings: ProjectSettings
    private let selection: StorySelection
    /// Whether every story runs.
    private let isWhole: Bool
    private let catalog: StoryCatalog
    private let entries: [StoryCatalog.Entry]
    private let stories: StoryRun
    private let progress: ProgressBar
    private let folder: SnapshotFolder
    private let failures: FailureFolder
    private let environment: RenderEnvironment
    private let recordedEnvironment: RenderEnvironment?

    private var arguments: Arguments { invocation.arguments }
    private var hasErrors: Bool { invocation.findings.diagnostics.hasErrors }
    private var errors: [Diagnostic] { invocation.findings.diagnostics.sorted.filter { $0.severity == .error } }

    /// Nil if the project can't be loaded.
    init?(_ invocation: Invocation) throws(Diagnostic) {
        let arguments = invocation.arguments
        selection = try arguments.selection()
        isWhole = selection.isWhole && !arguments.has(.changedSince)
        guard isWhole || !arguments.has(.prune) else {
            throw .error(
                "--prune can't go with --filter, --shard or --changed-since",
                hint: "only a whole run knows which snapshots are stale")
        }
        guard let project = try invocation.project() else { return nil }
        (self.invocation, settings, catalog) = (invocation, project.settings, try invocation.catalog(of: project))
        let selected = try selection.entries(of: catalog)
        guard var stories = try invocation.storyRun(for: project) else { return nil }
        entries = try invocation.changed(among: selected, in: project, on: stories.stage)
        progress = ProgressBar(total: entries.count)
        stories.onProgress = progress.advance
        self.stories = stories
        folder = SnapshotFolder(
            path: settings.snapshots, renderer: stories.stage.renderer,
            tolerance: try arguments.tolerance(over: settings.tolerance), texts: settings.textSnapshots)
        (failures, environment) = (FailureFolder(workFolder: settings.workFolder), try RenderEnvironment())
        recordedEnvironment = try invocation.environment(recordedIn: settings.snapshots)
    }

    func perform(isRecording: Bool) throws(Diagnostic) -> SnapshotSummary {
        var summary = SnapshotSummary(isRecording: isRecording, folder: folder.path)
        summary.simulatorOnly = entries.filter(\.story.isSimulatorOnly).map(\.id)
        summary.environmentChanges = recordedEnvironment.map(environment.differences(from:)) ?? []
        // At once, as it explains all that follows.
        if let warning = summary.environmentWarning, !isRecording || !isWhole {
            Console.note("brickbook: warning: " + warning)
        }

        // A report of `record` shows what it replaces, so it compares first.
        summary.results = isRecording && !arguments.has(.report) ? try record() : verify()
        summary.stale = staleFiles()
        if let path = arguments[.report] {
            try writeReview(of: summary, to: path)
            summary.reportPath = FilePaths.join(path, "index.html")
            if isRecording { summary.results = try record() }
        }
        progress.finish()

        if summary.results.contains(where: { $0.actualPath != nil }) { try environment.write(to: settings.workFolder) }
        if isWhole, !hasErrors { try tidy(&summary) }
        if let path = arguments[.junit] {
            try AtomicFile.write(Array(JUnitFile(summary.results, errors: errors).text.utf8), to: path)
        }
        return summary
    }

    private func verify() -> [SnapshotResult] {
        stories.map(entries, findings: &invocation.findings) { [folder, failures] shot throws(Diagnostic) in
            try folder.verify(shot, failures: failures)
        }.flatMap { $0 }
    }

    private func record() throws(Diagnostic) -> [SnapshotResult] {
        let results = stories.map(entries, findings: &invocation.findings) {
            [folder, failures] shot throws(Diagnostic) in
            try folder.record(shot, failures: failures)
        }.flatMap { $0 }
        if !results.isEmpty, isWhole || recordedEnvironment == nil { try environment.write(to: folder.path) }
        return results
    }

    /// The files of a story that failed to load would look stale. Of shards, the first speaks for all.
    private func staleFiles() -> [SnapshotResult] {
        selection.filters.isEmpty && selection.shard?.index ?? 1 == 1 && !hasErrors
            ? folder.staleFiles(of: catalog.entries, run: stories) : []
    }

    /// Takes away the failures of stories that are gone, and with `--prune` their snapshots.
    private func tidy(_ summary: inout SnapshotSummary) throws(Diagnostic) {
        let drawn = Set(summary.results.map(\.name))
        for old in failures.pending where !drawn.contains(old.name) { try failures.clear(old.name) }
        guard arguments.has(.prune) else { return }
        for file in summary.stale { try AtomicFile.remove(file.path) }
        (summary.pruned, summary.stale) = (summary.stale, [])
    }

    private func writeReview(of summary: SnapshotSummary, to path: String) throws(Diagnostic) {
        func bytes(_ path: String?) -> [UInt8]? { path.flatMap { try? InputFile.bytes(at: $0) } }
        var review = try Review(writingTo: path)
        (review.total, review.shard) = (summary.results.count, selection.shard)
        review.notes = [summary.environmentWarning].compactMap { $0 } + errors.prefix(20).map(\.description)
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

extension Invocation {
    /// Nil if the folder records none. It throws for one of a newer Brickbook, whose snapshots are best left alone.
    func environment(recordedIn folder: String) throws(Diagnostic) -> RenderEnvironment? {
        var faults = Diagnostics()
        let recorded = RenderEnvironment(recordedIn: folder, diagnostics: &faults)
        if let refusal = faults.all.first(where: { $0.severity == .error }) { throw refusal }
        findings.diagnostics.add(faults)
        return recorded
    }

    /// The stories that `--changed-since` leaves; without it, all.
    fileprivate func changed(among entries: [StoryCatalog.Entry], in project: Project, on stage: Stage)
        throws(Diagnostic) -> [StoryCatalog.Entry]
    {
        guard let reference = arguments[.changedSince] else { return entries }
        let history = try GitHistory(since: reference, in: project.settings.root)
        let reach = try ChangeReach(
            since: history, in: project, context: stage.context(for: Traits()), styleOptions: styleOptions)
        if let path = reach.untraced {
            let shown = FilePaths.relative(path, to: project.settings.root) ?? path
            Console.note("A change to \(shown.withVisibleControls) can't be traced, so every story runs.")
        }
        return entries.filter(reach.reaches)
    }
}
