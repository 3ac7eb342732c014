import BrickRender
import BrickStories
import BrickToolFoundation

/// One of a simulator's images, held against the story that it shows.
package struct SimulatorComparison: Sendable {
    package enum Verdict: String, CaseIterable, Sendable {
        case unlike, notDrawn, noStory, alike
    }

    package let reference: String
    package private(set) var story: String?
    package private(set) var verdict: Verdict = .noStory
    /// The figures, or why there are none.
    package private(set) var summary: String = "no story draws it"
    /// The simulator's and ours, as PNG.
    private(set) var pictures: [[UInt8]] = []
    package private(set) var findings: Findings = Findings()

    private struct Pair: Sendable {
        let image: ReferenceImage
        /// The story and the variant.
        let subject: (entry: StoryCatalog.Entry, variant: StoryVariant)?
    }

    /// With `includesStrays`, an image that no story draws is listed too.
    @MainActor package static func all(
        of images: [ReferenceImage], among entries: [StoryCatalog.Entry], includesStrays: Bool, run: StoryRun
    ) -> [SimulatorComparison] {
        let byReference = Dictionary(entries.compactMap { entry in entry.story.referenceImage.map { ($0, entry) } }) {
            first, _ in first
        }
        let byID = Dictionary(entries.map { ($0.id, $0) }) { first, _ in first }
        let simulator = simulator(of: images)
        let pairs = images.map { image in
            let named = image.namedStory.flatMap { id, variant in byID[id].map { ($0, variant) } }
            let test = byReference[image.key] ?? entries.first(where: image.mayCome)
            return Pair(image: image, subject: test.map { ($0, .default) } ?? named)
        }
        // Only the main actor prepares a story, and the scale isn't known before the image is read.
        let prepared = pairs.filter { includesStrays || $0.subject != nil }.map { pair in
            let scales = [1.0, 2, 3].map { scale in
                Result { () throws(Diagnostic) in
                    try pair.subject.flatMap { entry, variant throws(Diagnostic) in
                        let isOnSimulator = entry.story.referenceImage != nil && simulator.device?.scale == scale
                        return try run.preparer.prepare(
                            entry.story, in: isOnSimulator ? simulator : variant, language: run.language, scale: scale)
                    }
                }
            }
            return (pair, scales)
        }
        return prepared.mapInParallel { SimulatorComparison($0.0, atScales: $0.1, by: run.preparer) }
    }

    /// A test that reads `UIScreen.main` depends on the simulator that ran it. The images of a whole screen tell which that was.
    private static func simulator(of images: [ReferenceImage]) -> StoryVariant {
        let names = images.compactMap(\.device?.name)
        let counts = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        return counts.sortedByKey.max { $0.value < $1.value }.flatMap { StoryVariant($0.key) } ?? .default
    }

    private init(
        _ pair: Pair, atScales prepared: [Result<StoryPreparer.Prepared?, Diagnostic>], by preparer: StoryPreparer
    ) {
        reference = pair.image.path
        guard let subject = pair.subject else { return }
        story = subject.entry.id + (subject.variant == .default ? "" : " (\(subject.variant))")
        verdict = .notDrawn
        var findings = Findings()
        func bitmap(at scale: Int) throws(Diagnostic) -> Bitmap {
            guard let ready = try prepared[scale - 1].get(), let layout = preparer.layOut(ready, findings: &findings)
            else {
                throw findings.diagnostics.all.first { $0.severity == .error } ?? .error("it needs a simulator")
            }
            return try preparer.renderer.bitmap(of: layout.layers(.drawing))
        }
        do {
            let (wanted, stated) = try pair.image.read()
            pictures = [wanted.png()]
            var scale = stated ?? 3
            var ours = try bitmap(at: scale)
            if stated == nil, let fitting = [1, 2].first(where: { abs(ours.width * $0 - wanted.width * 3) <= 9 }) {
                scale = fitting
                ours = try bitmap(at: scale)
            }
            let likeness = Likeness(of: ours, to: wanted, scale: scale)
            verdict = likeness.isAlike ? .alike : .unlike
            summary = likeness.summary
            pictures.append(ours.png())
        } catch {
            summary = error.message
            findings.diagnostics.add(error)
        }
        self.findings = findings
    }

    package var json: JSON {
        JSON(members: [
            ("reference", JSON(reference)), ("story", story.map { JSON($0) }), ("verdict", JSON(verdict.rawValue)),
            ("summary", JSON(summary)),
        ])
    }
}
