import BrickProject
import BrickRender
import BrickSnapshots
import BrickStories

extension Command {
    static let accept: Command = Command(
        name: "snapshot accept", summary: "make what the last verify drew, or what CI drew, the snapshots",
        flags: [.filter, .drawnFolder, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let settings = try invocation.project()?.settings else { return nil }
        let failures = FailureFolder(workFolder: settings.workFolder)
        let source = invocation.arguments[.drawnFolder] ?? failures.path
        let selection = StorySelection(filters: invocation.arguments.all(.filter), shard: nil)
        let offered = try DrawnFile.all(in: source, isGiven: invocation.arguments.has(.drawnFolder))
        let chosen = offered.filter { selection.includes(story: $0.story) || selection.includes(file: $0.name) }
        if chosen.isEmpty, !selection.isWhole { throw .error("no snapshot that is waiting matches the filter") }
        // All are checked before any is written, so that a broken download changes nothing.
        for file in chosen where file.name.hasSuffix(".png") {
            do throws(Diagnostic) { try DecodedPNG.validate(InputFile.bytes(at: file.path)) } catch {
                throw error.placed(at: SourcePosition(path: file.path))
            }
        }
        let environment =
            selection.isWhole && chosen.contains { !$0.isSimulator }
            ? try invocation.environment(recordedIn: invocation.arguments[.drawnFolder] ?? settings.workFolder) : nil
        var accepted: [String] = []
        for file in chosen {
            let target = FilePaths.join(file.isSimulator ? settings.simulatorSnapshots : settings.snapshots, file.name)
            if try AtomicFile.update(InputFile.bytes(at: file.path), at: target) { accepted.append(target) }
            try FailureFolder(workFolder: settings.workFolder, part: file.isSimulator ? "simulator" : nil).clear(
                file.name)
        }
        try environment?.write(to: settings.snapshots)
        let last =
            chosen.isEmpty
            ? "Nothing is waiting; 'brickbook snapshot verify' finds what changed."
            : "Accepted \(accepted.count.counting("snapshot"))."
        return Report(
            lines: accepted.map { "accepted  \($0)" } + [last], members: [("accepted", JSON(accepted.map { JSON($0) }))]
        )
    }

    static let snapshotDiff: Command = Command(
        name: "snapshot diff", summary: "review what the snapshots in the work tree changed since the merge base",
        flags: [.base, .report, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let settings = try invocation.project()?.settings, let reference = invocation.arguments[.base] else {
            return nil
        }
        let history = try GitHistory(since: reference, in: settings.root)
        if !invocation.arguments.has(.report) {
            try AtomicFile.update(Array("*\n".utf8), at: FilePaths.join(settings.workFolder, ".gitignore"))
        }
        var review = try Review(writingTo: invocation.arguments[.report] ?? FilePaths.join(settings.workFolder, "diff"))
        for change in try history.changes() {
            for folder in [settings.snapshots, settings.simulatorSnapshots] {
                let isGone = !FilePaths.exists(change.path)
                guard let name = FilePaths.relative(change.path, to: folder),
                    let result = SnapshotResult(
                        name: name, in: folder, status: change.isNew ? .added : isGone ? .removed : .updated)
                else { continue }
                try review.add(
                    result, before: change.isNew ? nil : history.earlierBytes(of: change.path),
                    actual: isGone ? nil : InputFile.bytes(at: change.path), isSimulator: folder != settings.snapshots)
            }
        }
        return try report(on: &review, title: settings.name)
    }

    static let mergeReports: Command = Command(
        name: "snapshot merge", operands: "DIR…", operandCount: 1...Int.max,
        summary: "join the reports of shards into one",
        flags: [.siteFolder, .json]
    ) { invocation throws(Diagnostic) in
        guard let folder = invocation.arguments[.siteFolder] else { return nil }
        let parts = try invocation.arguments.operands.map { path throws(Diagnostic) in try Review(readFrom: path) }
        guard !parts.contains(where: { FilePaths.canonical($0.folder) == FilePaths.canonical(folder) }) else {
            throw .error("the joined report would replace one of its parts", hint: "give -o another folder")
        }
        var review = try Review(writingTo: folder)
        for part in parts { try review.add(part) }
        let shards = parts.compactMap(\.shard)
        let absent = (0..<min(shards.map(\.count).max() ?? 0, 10_000)).map { $0 + 1 }.filter { index in
            !shards.contains { $0.index == index }
        }
        if !absent.isEmpty {
            review.notes.append("The report of shard \(absent.map(String.init).joined(separator: ", ")) is missing.")
        }
        try invocation.environment(recordedIn: parts[0].folder)?.write(to: folder)
        var report = try report(on: &review, title: "All shards")
        report.hasFailedCheck = !absent.isEmpty
        return report
    }

    /// The Markdown summary is the result, so that it can be piped to a pull request.
    private static func report(on review: inout Review, title: String) throws(Diagnostic) -> Report {
        try review.finish(title: title)
        let page = FilePaths.join(review.folder, "index.html")
        return Report(
            verbatimText: review.markdown + "\nThe images are in `\(page)`.",
            members: [
                ("report", JSON(page)), ("snapshots", JSON(review.items.map(\.json))),
                ("notes", JSON(review.notes.map { JSON($0) })),
            ])
    }
}

/// A file that waits to become a snapshot.
private struct DrawnFile {
    let name: String
    let story: String
    let path: String
    let isSimulator: Bool

    /// From a report, a folder of failures, or a folder of snapshots.
    static func all(in folder: String, isGiven: Bool) throws(Diagnostic) -> [DrawnFile] {
        if Review.exists(in: folder) {
            let review = try Review(readFrom: folder)
            return review.items.filter { FilePaths.isFile(review.path(of: $0, .actual)) }.map { item in
                let isSimulator = item.name.count { $0 == "/" } > 1
                return DrawnFile(
                    name: isSimulator ? String(item.name.dropFirst(Review.simulatorPrefix.count)) : item.name,
                    story: item.story,
                    path: review.path(of: item, .actual), isSimulator: isSimulator)
            }
        }
        func files(_ results: [SnapshotResult], isSimulator: Bool) -> [DrawnFile] {
            results.map {
                DrawnFile(name: $0.name, story: $0.story, path: $0.actualPath ?? $0.path, isSimulator: isSimulator)
            }
        }
        let all =
            files(
                FailureFolder.pending(in: folder) + SnapshotResult.files(in: folder, status: .changed),
                isSimulator: false)
            + files(FailureFolder.pending(in: FilePaths.join(folder, "simulator")), isSimulator: true)
        guard !all.isEmpty || !isGiven else {
            throw .error(
                "there is no report and no snapshot here", at: SourcePosition(path: folder),
                hint: "give the folder that --report wrote")
        }
        return all
    }
}
