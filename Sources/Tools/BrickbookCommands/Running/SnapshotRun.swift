import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories
import Foundation

/// One run of `snapshot record` or `snapshot verify`.
@MainActor struct SnapshotRun {
    private let invocation: Invocation
    private let isRecording: Bool
    private let project: Project
    private let selection: StorySelection
    /// Whether every story runs.
    private let isWhole: Bool
    private let catalog: StoryCatalog
    private var stories: StoryRun
    private let folder: SnapshotFolder
    private let failures: FailureFolder
    private let environment: RenderEnvironment
    private let recordedEnvironment: RenderEnvironment?

    private var arguments: Arguments { invocation.arguments }
    private var settings: ProjectSettings { project.settings }
    private var hasErrors: Bool { invocation.findings.diagnostics.hasErrors }
    private var inputs: ProjectInputs {
        ProjectInputs(of: project, catalog: catalog, run: stories, styleOptions: invocation.styleOptions)
    }

    /// Nil if the project can't be loaded.
    static func report(for invocation: Invocation, isRecording: Bool) throws(Diagnostic) -> Report? {
        let arguments = invocation.arguments
        var records = RunRecords(
            report: arguments[.report], junit: arguments[.junit], diagnostics: &invocation.findings.diagnostics)
        var summary: SnapshotSummary?
        try records.finish(invocation) { records throws(Diagnostic) in
            guard var run = try SnapshotRun(invocation, isRecording: isRecording) else { return }
            summary = try run.perform(reviewingIn: &records.review)
            records.title = run.settings.name
            records.results = summary?.results ?? []
        }
        return summary?.report
    }

    private init?(_ invocation: Invocation, isRecording: Bool) throws(Diagnostic) {
        let arguments = invocation.arguments
        self.invocation = invocation
        self.isRecording = isRecording
        selection = try arguments.selection()
        isWhole = selection.isWhole && !arguments.has(.changedSince)
        guard isWhole || !arguments.has(.prune) else {
            throw .error(
                "--prune can't go with --filter, --shard or --changed-since",
                hint: "only a whole run knows which snapshots are stale")
        }
        guard let project = try invocation.project() else { return nil }
        self.project = project
        try invocation.loadCatalog(of: project)
        guard let stories = try invocation.storyRun(for: project) else { return nil }
        self.stories = stories
        let hasBrokenResources = invocation.findings.diagnostics.hasErrors
        catalog = try invocation.catalog(
            of: project, for: selection, ifEmpty: isRecording && !arguments.has(.prune) ? .warning : .error)
        self.stories.preparer.workers = invocation.workers(for: project)
        // A story with an error is only skipped, but a broken file of strings or images would spoil good snapshots.
        if isRecording, hasBrokenResources { return nil }
        folder = SnapshotFolder(
            path: project.settings.snapshots, renderer: stories.preparer.renderer,
            tolerance: try arguments.tolerance(over: project.settings.tolerance), texts: project.settings.textSnapshots)
        failures = try FailureFolder.writable(workFolder: project.settings.workFolder)
        environment = try RenderEnvironment()
        recordedEnvironment = try invocation.environment(recordedIn: project.settings.snapshots)
    }

    private mutating func perform(reviewingIn review: inout Review?) throws(Diagnostic) -> SnapshotSummary {
        var summary = SnapshotSummary(isRecording: isRecording, folder: folder.path)
        summary.environmentChanges = recordedEnvironment.map(environment.differences(from:)) ?? []
        summary.environmentWarnings = recordedEnvironment.map(environment.causes(ofDifferencesFrom:)) ?? []
        // At once, as it explains all that follows.
        if !isRecording || !isWhole {
            for warning in summary.environmentWarnings { Console.note("brickbook: warning: " + warning) }
        }
        let selected = try selection.entries(of: catalog, isWhole: !invocation.buildProblems.hasErrors)
        // Another renderer, font or library reaches every story.
        let entries = summary.environmentChanges.isEmpty ? try changed(among: selected) : selected
        summary.simulatorOnly = entries.filter(\.story.isSimulatorOnly).map(\.id)
        let progress = ProgressBar(total: entries.count)
        stories.onProgress = progress.advance
        defer { progress.finish() }
        SnapshotFile.removeLeftovers(in: folder.path)
        SnapshotFile.removeLeftovers(in: failures.path)

        // A report of `record` shows what it replaces, so it compares first.
        summary.results = isRecording && review == nil ? try record(entries) : verify(entries)
        summary.stale = staleFiles()
        if var started = review {
            defer { review = started }
            try fill(&started, from: summary)
            summary.reportPath = FilePaths.join(started.folder, "index.html")
            if isRecording { summary.results = try record(entries) }
        }
        if isWhole, !hasErrors { try tidy(&summary) }
        if !failures.isKept {
            summary.forgetFailureFiles()
        } else if summary.results.contains(where: { $0.actualPath != nil }) {
            try environment.write(to: settings.workFolder)
        }
        return summary
    }

    /// The stories that `--changed-since` leaves; without it, all.
    private func changed(among entries: [StoryCatalog.Entry]) throws(Diagnostic) -> [StoryCatalog.Entry] {
        guard let reference = arguments[.changedSince] else { return entries }
        let history = try GitHistory(since: reference, in: settings.root)
        let affected = try AffectedStories(since: history, inputs: inputs, outputs: arguments.all(.junit))
        if let path = affected.untraced {
            let shown = FilePaths.relative(path, to: settings.root) ?? path
            Console.note("A change to \(shown.withVisibleControls) can't be traced, so every story runs.")
        }
        return entries.filter { entry in
            let snapshots = folder.fileNames(of: entry, run: stories).map { FilePaths.join(folder.path, $0) }
            return affected.contains(entry, snapshots: snapshots)
        }
    }

    private func verify(_ entries: [StoryCatalog.Entry]) -> [SnapshotResult] {
        stories.map(entries, findings: &invocation.findings) { [folder, failures] shot throws(Diagnostic) in
            try folder.verify(shot, failures: failures)
        }.flatMap(\.self)
    }

    private func record(_ entries: [StoryCatalog.Entry]) throws(Diagnostic) -> [SnapshotResult] {
        let results = stories.map(entries, findings: &invocation.findings) {
            [folder, failures] shot throws(Diagnostic) in
            try folder.record(shot, failures: failures)
        }.flatMap(\.self)
        let isEnvironmentNew = recordedEnvironment == nil || (isWhole && recordedEnvironment != environment)
        if !results.isEmpty, isEnvironmentNew {
            try SnapshotFile.checkWriting(RenderEnvironment.fileName, in: folder.path)
            try environment.write(to: folder.path)
        }
        return results
    }

    /// The files of a story that failed to load would look stale. Of shards, the first speaks for all.
    private func staleFiles() -> [SnapshotResult] {
        guard selection.filters.isEmpty, selection.shard?.index ?? 1 == 1, !hasErrors else { return [] }
        var stale = folder.staleFiles(of: catalog.entries, run: stories)
        if !stale.isEmpty { invocation.reportBrokenLinks(in: project) }
        guard !hasErrors else { return [] }
        for index in stale.indices {
            stale[index].detail = SnapshotFile.reasonToKeep(stale[index].name, in: folder.path).map { "kept: " + $0 }
        }
        return stale
    }

    /// Takes away the failures of stories that are gone, and with `--prune` their snapshots.
    private func tidy(_ summary: inout SnapshotSummary) throws(Diagnostic) {
        let drawn = Set(summary.results.map(\.name))
        for old in failures.pending where !drawn.contains(old.name) { try failures.clear(old.name) }
        guard arguments.has(.prune) else { return }
        summary.pruned = summary.stale.filter { $0.detail == nil }
        summary.stale.removeAll { $0.detail == nil }
        for file in summary.pruned { try AtomicFile.remove(file.path) }
    }

    private func fill(_ review: inout Review, from summary: SnapshotSummary) throws(Diagnostic) {
        func bytes(_ path: String?) -> [UInt8]? { path.flatMap { try? InputFile.bytes(at: $0) } }
        review.total = summary.results.count
        review.shard = selection.shard
        review.run = runIdentity
        review.notes = summary.environmentWarnings
        for result in summary.results + summary.stale where result.status != .unchanged {
            try review.add(result, before: bytes(result.path), actual: bytes(result.actualPath))
        }
        for var result in FailureFolder(workFolder: settings.workFolder, part: "simulator").pending {
            let before = bytes(FilePaths.join(settings.simulatorSnapshots, result.name))
            result.status = before == nil ? .missing : .changed
            try review.add(result, before: before, actual: bytes(result.actualPath), isSimulator: true)
        }
        try environment.write(to: review.folder)
    }

    /// What shards have to share if together they are to have checked every story once, and alike.
    private var runIdentity: String {
        // Reports without a shard may be of different filters, which is another way to share a run out.
        let flags: [Flag] = [.changedSince, .tolerance, .pixelShare] + (selection.shard == nil ? [] : [.filter])
        let parts = [String(isRecording), String(inputs.fingerprint)] + flags.map { arguments.all($0).description }
        let ids = catalog.entries.map(\.id.precomposedStringWithCanonicalMapping).sorted()
        return String((parts + ids).joined(separator: "\n").stableHash, radix: 16)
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
}
