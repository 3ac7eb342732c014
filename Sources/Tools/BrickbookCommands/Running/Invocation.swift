import BrickEntry
import BrickSnapshots
import BrickStories
import BrickToolFoundation
import Foundation

/// One run of one command: its arguments, and the problems that it has met.
@MainActor
final class Invocation {
    let arguments: Arguments
    /// Nil until a catalog has taken over.
    let additions: CatalogAdditions?
    var findings: Findings = Findings()
    /// These two are by the project's root.
    var interfaceLibraries: [String: InterfaceLibrary] = [:]
    var storyWorkers: [String: StoryWorkers] = [:]
    /// The roots of the projects whose Swift has been built, or has failed to.
    var builtRoots: Set<String> = []
    /// They join the findings with the stories, since they don't keep the project's other files from being used.
    var buildProblems: Diagnostics = Diagnostics()
    /// Whether modules of `sources` are built that no story needs.
    var buildsAllModules: Bool = false
    /// Otherwise more than a few are only counted, since they would bury what the command has to say.
    var listsEveryInterfaceFault: Bool = false

    private static let interfaceFaultLimit: Int = 10

    init(_ arguments: Arguments, additions: CatalogAdditions?) {
        self.arguments = arguments
        self.additions = additions
    }

    /// The errors so far, by file.
    var errors: [Diagnostic] { findings.diagnostics.sorted.filter { $0.severity == .error } }

    /// Runs the command, then prints its problems and its report.
    func perform(_ command: Command) -> ExitStatus {
        var report: Report?
        do {
            report = try command.run(self)
        } catch {
            findings.diagnostics.add(error)
        }
        findings.diagnostics.add(buildProblems)
        var problems = problems(rejectingFailures: report?.rejectsFailures == true)
        if let ranked = report?.rankedProblems, !ranked.isEmpty {
            problems = problems.filter { $0.severity == .error } + ranked + problems.filter { $0.severity == .warning }
        }
        Console.report(problems)
        GitHubAnnotations.report(problems + (report?.annotations ?? []))
        do {
            try print(report ?? Report(), problems: problems)
        } catch {
            Console.report([error])
            return .badInput
        }
        if findings.diagnostics.hasErrors { return .badInput }
        return report?.hasFailedCheck == true ? .checkFailed : .success
    }

    private func problems(rejectingFailures: Bool) -> [Diagnostic] {
        var all = findings.diagnostics
        for var failure in findings.failures.all {
            failure.severity = rejectingFailures ? .error : .warning
            all.add(failure)
        }
        let faults = findings.interfaceFaults.all
        guard faults.count <= Self.interfaceFaultLimit || listsEveryInterfaceFault || arguments.has(.json) else {
            let count = Diagnostic.warning(
                "the XIBs and storyboards have \(faults.count) faults", hint: "'brickbook check' lists them")
            return all.sorted + [count]
        }
        for var fault in faults.map(\.diagnostic) {
            fault.severity = .warning
            all.add(fault)
        }
        return all.sorted
    }

    private func print(_ report: Report, problems: [Diagnostic]) throws(Diagnostic) {
        if arguments.has(.json) {
            let json = report.wholeJSON ?? JSON(members: report.members + [("diagnostics", JSON(problems.map(\.json)))])
            // No line of JSON starts with `::`, and this escape keeps its meaning.
            try Console.print(json.formatted.replacingOccurrences(of: "##[", with: "##\\u005b", options: .literal))
        } else if let text = report.verbatimText {
            // Elsewhere such text is a result for a pipe, which has to be exact.
            try Console.print(GitHubAnnotations.isInActions ? text.withoutLogCommands : text)
        } else if !report.lines.isEmpty {
            try Console.print(report.lines.map(\.withVisibleControls).joined(separator: "\n").withoutLogCommands)
        }
    }
}
