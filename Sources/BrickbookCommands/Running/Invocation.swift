import BrickSnapshots
import BrickStories

/// One run of one command: its arguments, and the problems that it has met.
@MainActor
final class Invocation {
    let arguments: Arguments
    let additions: SwiftAdditions
    var findings: Findings = Findings()

    init(_ arguments: Arguments, additions: SwiftAdditions) {
        self.arguments = arguments
        self.additions = additions
    }

    /// Runs the command, then prints its problems and its report.
    func perform(_ command: Command) -> ExitStatus {
        var report: Report?
        do {
            report = try command.run(self)
        } catch {
            findings.diagnostics.add(error)
        }
        let problems = problems(rejectingFailures: report?.rejectsFailures == true)
        Console.report(problems)
        GitHubAnnotations.report(problems + (report?.annotations ?? []))
        do {
            try print(report ?? Report(), problems: problems)
        } catch {
            Console.report([error])
            return .badInput
        }
        return findings.diagnostics.hasErrors ? .badInput : report?.hasFailedCheck == true ? .checkFailed : .success
    }

    private func problems(rejectingFailures: Bool) -> [Diagnostic] {
        var all = findings.diagnostics
        for var failure in findings.failures.all {
            failure.severity = rejectingFailures ? .error : .warning
            all.add(failure)
        }
        return all.sorted
    }

    private func print(_ report: Report, problems: [Diagnostic]) throws(Diagnostic) {
        if arguments.has(.json) {
            try Console.print(
                (report.wholeJSON ?? JSON(members: report.members + [("diagnostics", JSON(problems.map(\.json)))]))
                    .formatted)
        } else if let text = report.verbatimText {
            try Console.print(text)
        } else if !report.lines.isEmpty {
            try Console.print(report.lines.map(\.withVisibleControls).joined(separator: "\n"))
        }
    }
}
