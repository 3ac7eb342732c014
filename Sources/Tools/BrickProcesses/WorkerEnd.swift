import CProcesses
import Foundation

/// A worker's own end of its talk with the tool.
package final class WorkerEnd: @unchecked Sendable {
    private let channel: WorkerChannel
    private let secondsAllowed: UInt32
    /// Held from a question to its answer, as any thread may ask.
    private let lock: NSLock = NSLock()

    init(socket: Int32, secondsAllowed: UInt32, homeIn folder: String) {
        channel = WorkerChannel(owning: socket)
        self.secondsAllowed = secondsAllowed
        _ = fcntl(socket, F_SETFD, FD_CLOEXEC)
        // A program that the team's code starts is no worker, even if it is Brickbook.
        unsetenv(WorkerParent.folderVariable)
        channel.send(.greeting, Array("\(getpid()) \(Self.moveHome(into: folder))".utf8))
    }

    /// Replies to each request, and ends the process when there are no more.
    package func serve(_ reply: ([UInt8]) -> [UInt8]) -> Never {
        while let request = lock.withLock({ channel.receive() }) {
            alarm(secondsAllowed)
            let bytes = reply(request.bytes)
            alarm(0)
            brick_flush_output()
            lock.withLock { channel.send(.reply, bytes) }
        }
        _exit(0)
    }

    /// Replies to the request at hand from wherever the worker has got to, and ends the process.
    package func finish(with reply: [UInt8]) -> Never {
        brick_flush_output()
        lock.withLock { channel.send(.reply, reply) }
        _exit(0)
    }

    /// Waits for the tool's answer. That time doesn't count toward the limit.
    package func ask(_ question: [UInt8]) -> [UInt8] {
        lock.withLock {
            // The timer of `alarm`, but to the microsecond, so that many questions can't round the limit away.
            var stopped = itimerval()
            var left = itimerval()
            brick_swap_timer(&stopped, &left)
            defer { brick_swap_timer(&left, &stopped) }
            channel.send(.question, question)
            guard let answer = channel.receive() else { _exit(0) }
            return answer.bytes
        }
    }

    /// Gives the worker empty folders for documents and caches, so that it finds no file of an earlier picture.
    private static func moveHome(into folder: String) -> String {
        let home = folder + "/home-\(getpid())-\(DispatchTime.now().uptimeNanoseconds)"
        mkdir(home, 0o700)
        mkdir(home + "/Documents", 0o700)
        for name in ["CFFIXED_USER_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"] { setenv(name, home, 1) }
        return home
    }
}
