import Foundation

/// The 512 KB of stack that an app's background threads have.
package enum SmallStack {
    /// The sanitizers pad every frame, so `scripts/sanitize` asks for more.
    package static let kilobytes: Int = ProcessInfo.processInfo.environment["TEST_STACK_KB"].flatMap { Int($0) } ?? 512

    /// Runs `body` on a thread with such a stack. One that needs more ends the whole run of tests.
    package static func run<Value: Sendable>(_ body: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            let thread = Thread { continuation.resume(with: Result(catching: body)) }
            thread.stackSize = kilobytes << 10
            thread.start()
        }
    }
}

extension ScratchFolder {
    /// Runs `brickbook` here with the words of `line`, and a small stack for its main thread.
    package func runOnSmallStack(_ line: String) throws -> Tool.Outcome {
        let script = #"ulimit -s \#(SmallStack.kilobytes) && exec "$0" "$@""#
        let words = line.split(separator: " ").map(String.init)
        return try Tool.run(["-c", script, Tool.path] + words, in: path, program: "sh")
    }
}
