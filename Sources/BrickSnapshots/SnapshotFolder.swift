import BrickProject
import BrickRender
import BrickStories

/// A folder of reference images, one for each story and variant, with any text snapshots beside them.
package struct SnapshotFolder: Sendable {
    package let path: String
    private let renderer: BrickRenderer
    private let tolerance: SnapshotTolerance
    private let texts: [TextSnapshot]

    package init(
        path: String, renderer: BrickRenderer, tolerance: SnapshotTolerance = .none, texts: [TextSnapshot] = []
    ) {
        (self.path, self.renderer, self.tolerance, self.texts) = (path, renderer, tolerance, texts)
    }

    /// Writes the shot's files, apart from those that are right already.
    package func record(_ shot: Shot, failures: FailureFolder? = nil) throws(Diagnostic) -> [SnapshotResult] {
        var (image, bitmap) = (result(for: shot, named: shot.path), try renderer.bitmap(of: shot.layout))
        switch Comparison(bitmap, withFileAt: image.path, tolerance: tolerance) {
        case .same: break
        case .missing: image.status = .added
        case .damaged, .different: image.status = .updated
        }
        if image.status != .unchanged {
            try AtomicFile.write(bitmap.png(notes: LayoutNotes(shot.layout).bytes), to: image.path)
        }
        let results =
            try [image]
            + texts.map { kind throws(Diagnostic) in
                var (result, bytes) = text(kind, of: shot)
                if result.status != .unchanged { try AtomicFile.write(bytes, to: result.path) }
                result.status = result.status == .missing ? .added : result.status == .changed ? .updated : .unchanged
                return result
            }
        // An older failure must not be accepted over this.
        for result in results { try failures?.clear(result.name) }
        return results
    }

    /// Compares the shot with its files. What differs goes to `failures`, and never into this folder.
    package func verify(_ shot: Shot, failures: FailureFolder) throws(Diagnostic) -> [SnapshotResult] {
        try [verifyImage(of: shot, failures: failures)]
            + texts.map { kind throws(Diagnostic) in
                var (result, bytes) = text(kind, of: shot)
                try failures.clear(result.name)
                if result.status != .unchanged {
                    result.actualPath = try failures.save(bytes, as: .actual, of: result.name)
                }
                return result
            }
    }

    /// The files that are named as snapshots but belong to no story. A simulator-only story keeps all of its own.
    @MainActor
    package func staleFiles(of entries: [StoryCatalog.Entry], run: StoryRun) -> [SnapshotResult] {
        // In lower case, since on a Mac a story that changed only its case still has its file.
        var (expected, faults) = (Set<String>(), Diagnostics())
        for entry in entries {
            for variant in entry.story.variants(inProjectWith: run.variants, diagnostics: &faults) {
                let image = entry.snapshotPath(variant, scale: variant.device?.scale ?? run.scale).lowercased()
                expected.formUnion([image] + texts.map { $0.path(beside: image) })
            }
        }
        let simulatorOnly = Set(entries.filter(\.story.isSimulatorOnly).map { $0.snapshotStem.lowercased() })
        return SnapshotResult.files(in: path, status: .stale) { expected.contains($0.lowercased()) ? nil : $0 }
            .filter { !simulatorOnly.contains($0.story.lowercased()) }
    }

    private func verifyImage(of shot: Shot, failures: FailureFolder) throws(Diagnostic) -> SnapshotResult {
        var (result, bitmap) = (result(for: shot, named: shot.path), try renderer.bitmap(of: shot.layout))
        try failures.clear(shot.path)
        switch Comparison(bitmap, withFileAt: result.path, tolerance: tolerance) {
        case .same:
            return result
        case .missing:
            result.status = .missing
        case .damaged(let reason):
            (result.status, result.detail) = (.damaged, reason)
        case .different(let difference, let file):
            (result.status, result.detail) = (.changed, difference.summary)
            result.changes = LayoutNotes(png: file).map(LayoutNotes(shot.layout).changes(since:)) ?? []
            result.diffPath = try failures.save(difference.image().png(), as: .diff, of: shot.path)
        }
        result.actualPath = try failures.save(
            bitmap.png(notes: LayoutNotes(shot.layout).bytes), as: .actual, of: shot.path)
        return result
    }

    private func text(_ kind: TextSnapshot, of shot: Shot) -> (SnapshotResult, [UInt8]) {
        var result = result(for: shot, named: kind.path(beside: shot.path))
        let bytes = Array((kind.lines(of: shot.layout).map(\.withVisibleControls).joined(separator: "\n") + "\n").utf8)
        guard let recorded = try? InputFile.text(at: result.path).bytes else {
            result.status = .missing
            return (result, bytes)
        }
        result.changes = TextSnapshot.changes(from: recorded, to: bytes)
        if !result.changes.isEmpty { result.status = .changed }
        return (result, bytes)
    }

    private func result(for shot: Shot, named name: String) -> SnapshotResult {
        SnapshotResult(
            story: shot.entry.id, variant: shot.variant.name, name: name, path: FilePaths.join(path, name),
            position: shot.entry.story.position)
    }
}
