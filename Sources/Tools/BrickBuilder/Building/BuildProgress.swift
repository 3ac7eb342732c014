import BrickFoundation
import BrickToolFoundation
import Foundation

/// The one line that a build shows: what is being built, and for how long. A build with nothing to do shows none.
package final class BuildProgress: Sendable {
    private struct Line {
        let text: String
        let start: ContinuousClock.Instant = .now

        var time: String { String(format: "%.1f s", start.duration(to: .now) / .seconds(1)) }
    }

    private let isTerminal: Bool
    private let write: @Sendable (String) -> Void
    private let line: Locked<Line?> = Locked(nil)

    /// On a terminal the time counts up. Elsewhere it ends the line.
    package init(isTerminal: Bool, write: @escaping @Sendable (String) -> Void) {
        self.isTerminal = isTerminal
        self.write = write
    }

    func note(_ text: String) { write(text.withVisibleControls.withoutLogCommands + "\n") }

    func start(_ subject: String) {
        finish(hasFailed: false)
        let started = Line(text: "Building \(subject.withVisibleControls.withoutLogCommands)… ")
        line.withLock { $0 = started }
        write(started.text)
        guard isTerminal else { return }
        // A line that has wrapped can't be drawn again, so only the time is: after the cursor's saved place.
        write("\u{1B}7")
        Thread.detachNewThread { [self] in
            while redraw(started) { Thread.sleep(forTimeInterval: 0.1) }
        }
    }

    func finish(hasFailed: Bool) {
        line.withLock { line in
            guard let ended = line else { return }
            write((isTerminal ? "\u{1B}8\u{1B}[K" : "") + (hasFailed ? "failed after " : "") + ended.time + "\n")
            line = nil
        }
    }

    /// False once that line has ended.
    private func redraw(_ started: Line) -> Bool {
        line.withLock { line in
            guard line?.start == started.start else { return false }
            write("\u{1B}8\u{1B}[K" + started.time)
            return true
        }
    }
}
