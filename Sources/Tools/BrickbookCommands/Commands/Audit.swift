import BrickAudit
import BrickSnapshots
import BrickStories

extension Command {
    static let audit: Command = Command(
        name: "audit", summary: "find cut-off text, poor contrast, small targets and more, in every variant",
        flags: [.filter, .shard, .jobs, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let project = try invocation.project() else { return nil }
        let selection = try invocation.arguments.selection()
        let catalog = try invocation.catalog(of: project, for: selection, ifEmpty: .error)
        let entries = try selection.entries(of: catalog, isWhole: !invocation.buildProblems.hasErrors)
        guard var run = try invocation.storyRun(for: project) else { return nil }
        run.laysOutOtherStyle = true
        let renderer = run.preparer.renderer
        let waivers = Dictionary(entries.map { entry in (entry.id, invocation.checkedWaivers(of: entry.story)) }) {
            first, _ in first
        }
        let shots = run.map(entries, findings: &invocation.findings) { shot throws(Diagnostic) in
            let found = AuditRule.findings(in: shot.layers, otherStyle: shot.otherStyle, renderer: renderer)
            let ofStory = found.map { finding in
                StoryFinding(story: shot.entry.id, first: finding, variants: [shot.variant.name])
            }
            return (findings: ofStory, standIns: StandIn.all(in: shot))
        }
        let all = StoryFinding.joining(shots.flatMap(\.findings))
        let standIns = StandIn.distinct(shots.flatMap(\.standIns))
        let open = all.filter { finding in waivers[finding.story]?[finding.first.rule] == nil }
        let summary =
            "Audited \(entries.count.counting("story", "stories")): \(open.count.counting("finding")), \(all.count - open.count) waived."
        let caveat =
            standIns.isEmpty ? [] : ["\(standIns.count.counting("view is", "views are")) not drawn as on a phone."]
        let waived = all.compactMap { finding in
            waivers[finding.story]?[finding.first.rule].map(finding.json(waivedFor:))
        }
        return Report(
            verbatimText: (standIns.map(\.line) + open.map(\.diagnostic.description) + caveat + [summary]).joined(
                separator: "\n"),
            members: [
                ("stories", JSON(entries.count)),
                ("findings", JSON(open.map { $0.json(waivedFor: nil) })),
                ("waived", JSON(waived)),
                ("warnings", JSON(standIns.map(\.json))),
            ], hasFailedCheck: !open.isEmpty, annotations: open.map(\.diagnostic))
    }
}

extension Invocation {
    fileprivate func checkedWaivers(of story: Story) -> [String: String] {
        let waivers = story.waivers
        let names = AuditRule.all.map(\.name)
        for (rule, reason) in waivers.sorted(by: <) {
            if !names.contains(rule) {
                findings.diagnostics.error(
                    "there is no audit rule named '\(rule)'", at: story.position,
                    hint: Suggestion.hint(for: rule, expecting: names))
            } else if reason.allSatisfy(\.isWhitespace) {
                findings.diagnostics.error("the waiver of '\(rule)' needs a reason", at: story.position)
            }
        }
        return waivers
    }
}

/// A view that is not drawn as a phone draws it, so that the audit may miss what is wrong with it. It fails nothing.
private struct StandIn: Sendable {
    let story: String
    let warning: LayerWarning

    /// A placeholder is a finding of its own rule.
    static func all(in shot: Shot) -> [StandIn] {
        let warnings = shot.layers.warnings.filter { warning in !warning.isOfPlaceholder }
        return warnings.map { warning in StandIn(story: shot.entry.id, warning: warning) }
    }

    /// Each view once, whichever stories, variants and rows show it.
    static func distinct(_ all: [StandIn]) -> [StandIn] {
        var seen: Set<String> = []
        return all.filter { standIn in
            seen.insert("\(standIn.warning.position.ordering) \(standIn.warning.message)").inserted
        }
    }

    /// Without the quoted source, since an app has hundreds.
    var line: String {
        let name = FilePaths.name(of: warning.layerID)
        return "\(warning.position): warning: \(story), '\(name)': \(warning.message)".withVisibleControls
    }

    var json: JSON {
        let location = warning.position.location
        return JSON(members: [
            ("story", JSON(story)), ("brick", JSON(warning.layerID)), ("message", JSON(warning.message)),
            ("file", location.map { JSON($0.path) }), ("line", location.map { JSON($0.line) }),
        ])
    }
}

/// One rule's finding at one brick of a story, in all the variants that have it.
private struct StoryFinding: Sendable {
    let story: String
    let first: AuditFinding
    var variants: [String]

    static func joining(_ findings: [StoryFinding]) -> [StoryFinding] {
        var joined: [StoryFinding] = []
        var places: [[String]: Int] = [:]
        for finding in findings {
            // The rows of a list are one brick.
            let key = [finding.story, finding.first.rule, finding.first.brickID.replacing(/#[^\/]*/, with: "")]
            guard let place = places[key] else {
                places[key] = joined.count
                joined.append(finding)
                continue
            }
            joined[place].variants += finding.variants.filter { !joined[place].variants.contains($0) }
        }
        return joined
    }

    var diagnostic: Diagnostic {
        .error(
            "\(story), '\(FilePaths.name(of: first.brickID))': \(first.message) [\(first.rule); \(variants.joined(separator: ", "))]",
            at: first.position,
            hint: AuditRule.all.first { $0.name == first.rule }?.hint)
    }

    func json(waivedFor reason: String?) -> JSON {
        JSON(members: [
            ("story", JSON(story)), ("rule", JSON(first.rule)), ("brick", JSON(first.brickID)),
            ("message", JSON(first.message)),
            ("variants", JSON(variants.map { JSON($0) })), ("file", first.position.location.map { JSON($0.path) }),
            ("line", first.position.location.map { JSON($0.line) }), ("reason", reason.map { JSON($0) }),
        ])
    }
}
