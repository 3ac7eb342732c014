import BrickFoundation
import CProcesses
import Foundation

/// The process that a `WorkerLauncher` started. It gets ready once, and then makes a worker of itself for each asking.
package struct WorkerParent: Sendable {
    static let folderVariable: String = "BRICKBOOK_WORKER_FOLDER"
    static let secondsVariable: String = "BRICKBOOK_WORKER_SECONDS"
    /// Set for a worker that had to be started as a program, rather than forked.
    private static let startedVariable: String = "BRICKBOOK_WORKER_STARTED"
    static let setupName: String = "setup"

    /// Nil in any other process.
    package static let current: WorkerParent? = WorkerParent(ProcessInfo.processInfo.environment)

    package let setup: [UInt8]
    private let folder: String
    private let secondsAllowed: UInt32
    private let isWorker: Bool
    /// It came as standard input, where the team's code could read from it.
    private let socket: Int32

    private init?(_ environment: [String: String]) {
        guard let folder = environment[Self.folderVariable],
            let setup = try? InputFile.bytes(at: folder + "/" + Self.setupName)
        else { return nil }
        self.folder = folder
        self.setup = setup
        secondsAllowed = environment[Self.secondsVariable].flatMap { UInt32($0) } ?? 0
        isWorker = environment[Self.startedVariable] != nil
        socket = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO)
        brick_write_lines_at_once()
        brick_report_signals()
    }

    /// Returns only in a new worker. The parent itself ends here once the tool has let go of it.
    package func becomeWorker() -> WorkerEnd {
        guard !isWorker else { return WorkerEnd(socket: socket, secondsAllowed: secondsAllowed, homeIn: folder) }
        let canFork = Self.hasOneThread
        // No worker is waited for: the tool sees its socket close.
        if canFork { signal(SIGCHLD, SIG_IGN) }
        var messages: Int32 = -1
        var output: Int32 = -1
        while brick_receive_descriptors(socket, &messages, &output) {
            if !canFork {
                startAsProgram(messages: messages, output: output)
            } else if brick_fork() == 0 {
                signal(SIGCHLD, SIG_DFL)
                close(socket)
                dup2(output, STDOUT_FILENO)
                dup2(output, STDERR_FILENO)
                return WorkerEnd(socket: messages, secondsAllowed: secondsAllowed, homeIn: folder)
            }
            close(messages)
            close(output)
        }
        // A tool that was killed has left its folder, and perhaps a worker that hangs.
        try? FileManager.default.removeItem(atPath: folder)
        if getpgrp() == getpid() { kill(0, SIGKILL) }
        _exit(0)
    }

    /// A fork has only the thread that made it, and would wait for ever for the others. Apple's frameworks allow none.
    private static var hasOneThread: Bool {
        // A thread that has done its work takes a moment to go.
        for _ in 0..<20 {
            guard let threads = try? FilePaths.entries(of: "/proc/self/task") else { return false }
            if threads.count == 1 { return true }
            usleep(5000)
        }
        return false
    }

    private func startAsProgram(messages: Int32, output: Int32) {
        let worker = Process()
        worker.executableURL = Bundle.main.executableURL
        worker.environment = ProcessInfo.processInfo.environment.merging([Self.startedVariable: "1"]) { _, new in new }
        worker.standardInput = FileHandle(fileDescriptor: messages)
        worker.standardOutput = FileHandle(fileDescriptor: output)
        worker.standardError = worker.standardOutput
        // After a failure the tool finds the socket closed.
        try? worker.run()
    }
}
