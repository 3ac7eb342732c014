import BrickFoundation
import Foundation

/// The tool's hold on a process that runs a team's code. The process ends with this object.
///
/// Such code keeps state in statics, and may trap or never return. So the tool runs none of it. A `WorkerLauncher` starts
/// one warm parent, which loads the code and then only forks: that is `WorkerParent`. Each child is a worker that has run
/// nothing yet. The tool sends it requests, answers its questions, and learns from a `WorkerFailure` how it ended.
package final class Worker: @unchecked Sendable {
    /// The most memory that a worker may hold.
    static let memoryLimit: Int = 4 << 30
    /// How much of what it prints is kept, from the end.
    private static let outputLimit: Int = 1 << 16
    /// What a worker gets beyond its limit, to report where it hangs.
    private static let secondsToReport: Int = 3
    /// For the parent to load a large project on a busy machine.
    private static let secondsToStart: Int = 120

    private let launcher: WorkerLauncher
    private let channel: WorkerChannel
    private let outputDescriptor: Int32
    /// Held for a whole request. It guards all that follows.
    private let lock: NSLock = NSLock()
    private var output: [UInt8] = []
    private var process: pid_t?
    private var home: String?
    private var failure: WorkerFailure?

    init(launcher: WorkerLauncher, channel: WorkerChannel, outputDescriptor: Int32) {
        self.launcher = launcher
        self.channel = channel
        self.outputDescriptor = outputDescriptor
    }

    deinit {
        close(outputDescriptor)
        end()
        if let home { try? FileManager.default.removeItem(atPath: home) }
    }

    /// The reply, and what the worker printed meanwhile. After a failure, every request fails in the same way.
    package func send(_ request: [UInt8], answering answer: ([UInt8]) -> [UInt8]) throws(WorkerFailure) -> (
        reply: [UInt8], output: String
    ) {
        lock.lock()
        defer { lock.unlock() }
        if let failure { throw failure }
        do {
            let reply = try exchange(request, answering: answer)
            return (reply, takeOutput())
        } catch {
            failure = error
            end()
            throw error
        }
    }

    private func exchange(_ request: [UInt8], answering answer: ([UInt8]) -> [UInt8]) throws(WorkerFailure) -> [UInt8] {
        if process == nil {
            let greeting = try nextMessage(by: .now + .seconds(Self.secondsToStart))
            let words = String(decoding: greeting.bytes, as: UTF8.self).split(separator: " ", maxSplits: 1)
            process = words.first.flatMap { pid_t($0) }
            home = words.last.map(String.init)
        }
        channel.send(.request, request)
        var deadline = ContinuousClock.now + .seconds(launcher.secondsAllowed + Self.secondsToReport)
        while true {
            let message = try nextMessage(by: deadline)
            guard message.kind == .question else { return message.bytes }
            // The tool's time, as for decoding a large image, is not the worker's fault.
            deadline += ContinuousClock().measure { channel.send(.answer, answer(message.bytes)) }
        }
    }

    private func nextMessage(by deadline: ContinuousClock.Instant) throws(WorkerFailure) -> WorkerChannel.Message {
        var watched = [channel.descriptor, outputDescriptor].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        while true {
            if let message = channel.takeMessage() { return message }
            guard ContinuousClock.now < deadline else { throw failure(.hung(seconds: launcher.secondsAllowed)) }
            guard poll(&watched, 2, 100) > 0 else {
                if residentBytes > Self.memoryLimit { throw failure(.tookTooMuchMemory) }
                continue
            }
            if watched[1].revents != 0, !readOutput() { watched[1].fd = -1 }
            if watched[0].revents != 0, !channel.readMore() { throw failure(nil) }
        }
    }

    /// Without a cause, the process has ended by itself, and its output says why.
    private func failure(_ cause: WorkerFailure.Cause?) -> WorkerFailure {
        let log = (process == nil ? launcher.log : "") + takeOutput()
        return WorkerFailure(cause, log: log, secondsAllowed: launcher.secondsAllowed, code: launcher.code)
    }

    private func readOutput() -> Bool {
        let isOpen = output.append(readFrom: outputDescriptor)
        if output.count > 2 * Self.outputLimit { output.removeFirst(output.count - Self.outputLimit) }
        return isOpen
    }

    private func takeOutput() -> String {
        var watched = pollfd(fd: outputDescriptor, events: Int16(POLLIN), revents: 0)
        // A few reads empty the socket, unless a thread of the worker never stops printing.
        for _ in 0..<16 {
            guard poll(&watched, 1, 0) > 0, readOutput() else { break }
        }
        defer { output = [] }
        return String(decoding: output, as: UTF8.self)
    }

    /// Zero where there is no `/proc`.
    private var residentBytes: Int {
        guard let process, let text = try? String(contentsOfFile: "/proc/\(process)/statm", encoding: .utf8) else {
            return 0
        }
        let pages = text.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
        return pages * Int(getpagesize())
    }

    private func end() {
        guard let running = process else { return }
        process = nil
        // A process that has ended has closed its socket, and its id may be another's by now.
        var watched = pollfd(fd: channel.descriptor, events: Int16(POLLIN), revents: 0)
        poll(&watched, 1, 0)
        if watched.revents & Int16(POLLHUP) == 0 { kill(running, SIGKILL) }
    }
}
