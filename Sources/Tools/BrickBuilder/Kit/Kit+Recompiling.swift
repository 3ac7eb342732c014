import BrickFoundation
import BrickToolFoundation
import Foundation

extension Kit {
    /// The path of a tool like this one that `toolchain` compiled. That is done once, into the user's cache.
    func tool(compiledBy toolchain: Toolchain, neededAt position: SourcePosition, progress: BuildProgress)
        throws(Diagnostic) -> String
    {
        guard let source, let cache = UserCache.folder(named: "kits"),
            let tool = try? InputFile.bytes(at: Subprocess.ownProgram, limit: .max - 1)
        else {
            throw .error(
                "there is no kit for \(toolchain.version) beside the tool, and no source to compile one from",
                at: position, hint: "install Brickbook with 'make install' or from its tarball")
        }
        let name = String("\(tool.checksum) \(toolchain.identity)".stableHash, radix: 16)
        let folder = try BuildFolder(path: cache + "/" + name, progress: progress)
        let part = try folder.open("kit")
        let path = part.path + "/" + Self.toolName
        guard !part.isIntact else { return path }

        progress.start("Brickbook's kit for \(toolchain.version), once, in \(cache). This takes minutes")
        let scratch = part.path + "/scratch"
        var build = SwiftPMCommand(package: source, scratch: scratch, neededAt: position)
        // Tests would have their plugins' tools built, which is the kit a second time.
        build.environment["BRICKBOOK_TEST_TARGETS"] = ""
        let outcome = try build.run([
            "build", "-c", "release", "-debug-info-format", "none", "--product", Self.toolName,
        ])
        guard outcome.status == 0 else {
            throw .error(
                "the kit doesn't build with \(toolchain.version): \(CompilerLog(outcome).gist)", at: position,
                hint: "'brickbook doctor' lists the libraries that it needs")
        }
        try AtomicFile.createFolder(part.path + "/Modules")
        for file in Self.files where rename("\(scratch)/release/\(file)", "\(part.path)/\(file)") != 0 {
            throw .systemError("can't move the file", path: "\(scratch)/release/\(file)")
        }
        try? FileManager.default.removeItem(atPath: scratch)
        try AtomicFile.write(Array(toolchain.version.utf8), to: part.path + "/" + Self.versionName)
        try folder.seal(part)
        return path
    }
}
