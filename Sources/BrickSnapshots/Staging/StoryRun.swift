import BrickRender
import BrickStories

/// One story in one variant, laid out.
package struct Shot: Sendable {
    package let entry: StoryCatalog.Entry
    package let variant: StoryVariant
    package let layout: LaidOutTree
    /// The story in `variant.inOtherStyle`, if the run asks for that.
    package var otherStyle: LaidOutTree?

    package init(entry: StoryCatalog.Entry, variant: StoryVariant, layout: LaidOutTree) {
        (self.entry, self.variant, self.layout) = (entry, variant, layout)
    }

    /// Below the snapshot folder.
    package var path: String { entry.snapshotPath(variant, scale: layout.tree.traits.scale) }
}

/// Lays out stories in every variant, on all cores.
package struct StoryRun: Sendable {
    package var stage: Stage
    package let language: String
    package let jobs: Int
    /// Those of stories that have none of their own.
    package var variants: VariantMatrix = .standard
    package var laysOutOtherStyle: Bool = false
    /// Called on any thread after each story.
    package var onProgress: @Sendable () -> Void = {}
    package let scale: Double = 3

    package init(stage: Stage, language: String, jobs: Int) {
        self.stage = stage
        self.language = language
        self.jobs = jobs
    }

    /// What `work` makes of each shot, in the order of stories and variants whatever the number of jobs.
    ///
    /// A story that fails doesn't stop the rest. Simulator-only stories have no shots.
    @MainActor
    package func map<Value: Sendable>(
        _ entries: [StoryCatalog.Entry], findings: inout Findings,
        work: @escaping @Sendable (Shot) throws(Diagnostic) -> Value
    ) -> [Value] {
        let results = Locked([([Value], Findings)?](repeating: nil, count: entries.count))
        let pool = WorkerPool(size: jobs)
        for (index, entry) in entries.enumerated() {
            let variants = entry.story.variants(inProjectWith: variants, diagnostics: &findings.diagnostics)
            let contents = variants.compactMap { variant -> (StoryVariant, Stage.Prepared, Stage.Prepared?)? in
                let prepared = findings.diagnostics.attempt { () throws(Diagnostic) in
                    try stage.prepare(entry.story, in: variant, language: language, scale: scale)
                }
                let other =
                    laysOutOtherStyle
                    ? try? stage.prepare(entry.story, in: variant.inOtherStyle, language: language, scale: scale) : nil
                return prepared.flatMap { $0 }.map { (variant, $0, other) }
            }
            // A story's variants stay on one thread, where those with the same text size share its shaping.
            pool.submit {
                var own = Findings()
                let values = contents.compactMap { variant, prepared, other -> Value? in
                    guard let layout = stage.layOut(prepared, findings: &own) else { return nil }
                    var (shot, unasked) = (Shot(entry: entry, variant: variant, layout: layout), Findings())
                    shot.otherStyle = other.flatMap { stage.layOut($0, findings: &unasked) }
                    return own.diagnostics.attempt { () throws(Diagnostic) in try work(shot) }
                }
                results.withLock { $0[index] = (values, own) }
                onProgress()
            }
        }
        pool.finish()
        let finished = results.withLock { $0.compactMap { $0 } }
        for (_, own) in finished { findings.add(own) }
        return finished.flatMap(\.0)
    }
}
