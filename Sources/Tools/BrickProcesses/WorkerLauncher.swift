import BrickFoundation
import BrickToolFoundation
import CProcesses
import Foundation

/// Starts the parent of workers, and has it make them. The parent ends with this object, or with the tool.
package final class WorkerLauncher: @unchecked Sendable {
    /// How long a worker may take over one request.
    let secondsAllowed: Int
    /// The library or program that holds the team's code.
    let code: String
    private let folder: TemporaryFolder
    private let control: Int32
    private let parent: Process = Process()

    /// The parent is `program` once more, and finds `setup` in its `WorkerParent`.
    package init(program: String, code: String, setup: [UInt8], secondsAllowed: Int) throws(Diagnostic) {
        self.secondsAllowed = secondsAllowed
        self.code = code
        folder = try TemporaryFolder()
        try AtomicFile.write(setup, to: folder.path + "/" + WorkerParent.setupName)
        try AtomicFile.write([], to: folder.path + "/log")
        let sockets = try Self.makeSockets()
        control = sockets.ours
        defer { close(sockets.theirs) }

        let log = FileHandle(forWritingAtPath: folder.path + "/log")
        defer { try? log?.close() }
        var environment = Self.environment(from: ProcessInfo.processInfo.environment)
        environment[WorkerParent.folderVariable] = folder.path
        environment[WorkerParent.secondsVariable] = String(secondsAllowed)
        parent.executableURL = URL(fileURLWithPath: program)
        parent.environment = environment
        parent.standardInput = FileHandle(fileDescriptor: sockets.theirs)
        parent.standardOutput = log
        parent.standardError = log
        guard (try? parent.run()) != nil else { throw .error("'\(program)' can't be started") }
    }

    deinit {
        close(control)
        // It would end by itself, but it may still be loading.
        if parent.isRunning { kill(-parent.processIdentifier, SIGKILL) }
    }

    /// A worker that has run none of the team's code.
    package func startWorker() throws(Diagnostic) -> Worker {
        let messages = try Self.makeSockets()
        defer { close(messages.theirs) }
        let channel = WorkerChannel(owning: messages.ours)
        let output = try Self.makeSockets()
        defer { close(output.theirs) }
        // If the parent has ended, the worker's socket is closed, and its first request says so.
        _ = brick_send_descriptors(control, messages.theirs, output.theirs)
        return Worker(launcher: self, channel: channel, outputDescriptor: output.ours)
    }

    /// What the parent has printed.
    var log: String { String(decoding: (try? InputFile.bytes(at: folder.path + "/log")) ?? [], as: UTF8.self) }

    /// The tool's environment, changed so that nothing outside the project decides a picture.
    private static func environment(from inherited: [String: String]) -> [String: String] {
        var environment = inherited.filter { name, _ in !name.lowercased().hasSuffix("_proxy") }
        // On Linux every `URLSession` is libcurl, which refuses this kind of proxy before it opens a socket.
        environment["all_proxy"] = "stories-have-no-network://localhost"
        // `UserDefaults` can neither read nor write a file there, and keeps its values in memory.
        environment["XDG_CONFIG_HOME"] = "/dev/null"
        environment["CFPREFERENCES_AVOID_DAEMON"] = "1"
        // Otherwise sets and dictionaries have another order in each run.
        environment["SWIFT_DETERMINISTIC_HASHING"] = "1"
        return environment
    }

    private static func makeSockets() throws(Diagnostic) -> (ours: Int32, theirs: Int32) {
        var ours: Int32 = -1
        var theirs: Int32 = -1
        guard brick_make_sockets(&ours, &theirs) else {
            throw .error("can't start a process for Swift stories: \(String(cString: strerror(errno)).lowercased())")
        }
        return (ours, theirs)
    }
}
