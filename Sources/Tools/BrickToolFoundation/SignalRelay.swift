import Foundation

/// While it is kept, a signal that ends the tool ends a child too. `Process` gives a child a process group of its own,
/// which Control-C doesn't reach.
final class SignalRelay {
    /// A handler can capture nothing, and take no lock.
    nonisolated(unsafe) private static var group: pid_t = 0

    private let earlier: [(number: Int32, handler: sig_t?)]

    init(to child: pid_t) {
        Self.group = child
        earlier = [SIGINT, SIGTERM].map { number in
            let handler = signal(number) { received in
                kill(-SignalRelay.group, SIGINT)
                signal(received, SIG_DFL)
                raise(received)
            }
            return (number, handler)
        }
    }

    deinit {
        for (number, handler) in earlier { signal(number, handler) }
    }
}
