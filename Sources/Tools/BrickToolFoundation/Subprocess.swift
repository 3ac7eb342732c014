import BrickFoundation
import Foundation

/// Another program, run to its end.
package struct Subprocess: Sendable {
    package let status: Int32
    package let output: [UInt8]
    package let errors: String

    /// Fails if the program can't be found or started, or runs for too long. It inherits this process's environment,
    /// unless it is given one. `endsWithTool` is for a long run, of which there is one at a time.
    package init(
        _ program: String, _ arguments: [String], environment: [String: String]? = nil, secondsAllowed: Int = 120,
        endsWithTool: Bool = false
    ) throws(Diagnostic) {
        guard let path = FilePaths.program(named: program) else {
            throw .error("this needs the '\(program)' command")
        }
        // Files rather than pipes, which would block the program once they fill.
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        let scratch = folder.path
        for stream in ["/output", "/errors"] { try AtomicFile.write([], to: scratch + stream) }
        let process = Process()
        let finished = DispatchSemaphore(value: 0)
        process.executableURL = URL(fileURLWithPath: path)
        process.arguments = arguments
        if let environment { process.environment = environment }
        process.standardInput = FileHandle.nullDevice
        let streams = ["/output", "/errors"].map { FileHandle(forWritingAtPath: scratch + $0) }
        // On Linux a process that has run is never freed, and would keep them open.
        defer { for stream in streams { try? stream?.close() } }
        process.standardOutput = streams[0]
        process.standardError = streams[1]
        process.terminationHandler = { _ in finished.signal() }
        guard (try? process.run()) != nil else { throw .error("'\(path)' can't be started") }
        let relay = endsWithTool ? SignalRelay(to: process.processIdentifier) : nil
        defer { withExtendedLifetime(relay) {} }
        guard finished.wait(timeout: .now() + .seconds(secondsAllowed)) == .success else {
            process.terminate()
            // A child inherits the signals that its parent's thread blocks, so it may never hear that one.
            if finished.wait(timeout: .now() + 1) != .success { kill(process.processIdentifier, SIGKILL) }
            throw .error("'\(program)' ran for longer than the limit of \(secondsAllowed) seconds")
        }
        status = process.terminationStatus
        output = try InputFile.bytes(at: scratch + "/output")
        errors = String(decoding: try InputFile.bytes(at: scratch + "/errors"), as: UTF8.self)
    }

    /// The file that this process runs.
    package static let ownProgram: String = FilePaths.canonical(Bundle.main.executablePath ?? CommandLine.arguments[0])

    /// Replaces this process with another program that has the same arguments, so that it takes signals and gives the
    /// exit status itself.
    package static func become(_ path: String) throws(Diagnostic) -> Never {
        let words = ([path] + CommandLine.arguments.dropFirst()).map { strdup($0) }
        defer { for word in words { free(word) } }
        execv(path, words + [nil])
        throw .error("'\(path)' can't be started: \(String(cString: strerror(errno)).lowercased())")
    }
}
