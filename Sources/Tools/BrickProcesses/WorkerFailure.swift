import BrickFoundation
import BrickToolFoundation
import Foundation

/// How a worker came to give no reply.
package struct WorkerFailure: Error, Sendable {
    package enum Cause: Equatable, Sendable {
        /// With Swift's words for it, or else the signal's.
        case trapped(String)
        case hung(seconds: Int)
        case tookTooMuchMemory
        /// It called `exit`, or was killed. This has the last line that it printed.
        case ended(lastWords: String)
    }

    package let cause: Cause
    /// The innermost line of the team's code that was running, if that is known.
    package let position: SourcePosition

    /// Reads what `brick_report_signals` and Swift's runtime wrote. `code` is the file that holds the team's code.
    init(_ known: Cause?, log: String, secondsAllowed: Int, code: String) {
        let lines = log.split(separator: "\n")
        func fields(after mark: String) -> [Substring] {
            lines.filter { $0.hasPrefix(mark) }.map { $0.dropFirst(mark.count) }
        }
        let offsets = fields(after: "\u{1}frame ").compactMap { frame -> String? in
            let parts = frame.split(separator: " ", maxSplits: 1)
            guard parts.count == 2, FilePaths.canonical(String(parts[1])) == FilePaths.canonical(code) else {
                return nil
            }
            return "0x" + parts[0]
        }
        let stack = CallStack(offsets: offsets, in: code)
        position = stack.position

        let printed = lines.filter { !$0.hasPrefix("\u{1}") }
        let signal = fields(after: "\u{1}signal ").last.flatMap { Int32($0) }
        if let known {
            cause = known
        } else if signal == SIGALRM {
            cause = .hung(seconds: secondsAllowed)
        } else if let signal {
            cause = .trapped(Self.words(ofTrapIn: printed) ?? stack.runtimeFailure ?? Self.words(for: signal))
        } else {
            cause = .ended(lastWords: String(printed.last?.prefix(300) ?? ""))
        }
    }

    /// The error, in which `subject` is what ran, such as "the story 'Card/Funded'", and `declaration` its place.
    package func diagnostic(about subject: String, at declaration: SourcePosition, hint: String? = nil) -> Diagnostic {
        let what =
            switch cause {
            case .trapped(let words): "trapped: " + words
            case .hung(let seconds): "ran for longer than the limit of \(seconds) second\(seconds == 1 ? "" : "s")"
            case .tookTooMuchMemory: "took more memory than the limit of \(Worker.memoryLimit >> 30) GiB"
            case .ended(let words): "ended its process" + (words.isEmpty ? "" : ": " + words)
            }
        return .error("\(subject) \(what)", at: position.isKnown ? position : declaration, hint: hint)
    }

    private static func words(ofTrapIn lines: [Substring]) -> String? {
        let trap = /(?:Fatal error|Precondition failed|Assertion failed).*/
        return lines.reversed().lazy.compactMap { $0.firstMatch(of: trap) }.first.map { match in
            String(match.output.trimmingPrefix("Fatal error: ").prefix(1000))
        }
    }

    private static func words(for signal: Int32) -> String {
        switch signal {
        case SIGSEGV, SIGBUS: "a bad memory access, as endless recursion makes"
        case SIGABRT: "it was aborted"
        default: "a check of Swift's failed"
        }
    }
}
