import BrickFoundation
import BrickToolFoundation

/// The Swift that is installed. It is asked at each run, since the `swiftc` on the PATH may be a shim for any version.
struct Toolchain: Sendable {
    let compiler: String
    /// Such as "Swift version 6.3.1 (swift-6.3.1-RELEASE)".
    let version: String
    /// Its `lib/swift`.
    private let resources: String
    private let runtime: String
    private let architecture: String

    /// `position` is that of the setting that needs Swift.
    init(neededAt position: SourcePosition) throws(Diagnostic) {
        compiler = try Self.program("swiftc", neededAt: position)
        let outcome = try Subprocess(compiler, ["-print-target-info"])
        guard outcome.status == 0, let json = try? JSON(parsing: String(decoding: outcome.output, as: UTF8.self)),
            let version = json["compilerVersion"]?.string, let resources = json["paths"]?["runtimeResourcePath"]?.string
        else {
            throw .error(
                "'\(compiler)' doesn't work: \(outcome.errors.prefix(300))", at: position, hint: Self.installHint)
        }
        self.version = version
        self.resources = resources
        runtime = json["paths"]?.strings("runtimeLibraryPaths").first ?? resources
        architecture = json["target"]?["arch"]?.string ?? ""
    }

    private static let installHint: String =
        "install Swift 6.2 or later, from https://www.swift.org/install; JSON and XIB stories run without it"

    static func program(_ name: String, neededAt position: SourcePosition) throws(Diagnostic) -> String {
        guard let path = FilePaths.program(named: name) else {
            throw .error("Swift stories need Swift, and there is no '\(name)' command", at: position, hint: installHint)
        }
        return path
    }

    /// Tells it from any other toolchain.
    var identity: String { version + " " + resources }

    /// The modules that it brings, such as `Foundation`.
    var moduleNames: Set<String> { Set(runtimeFiles(ending: ".swiftmodule") + ["CoreFoundation"]) }

    /// Where the indexer finds Swift's libraries and SwiftSyntax, wherever they were when it was linked.
    var libraryPath: String { runtime + ":" + resources + "/host" }

    /// The program and the flags that link objects into a library. Through `swiftc` that takes ten times as long.
    var linking: (program: String, arguments: [String]) {
        let programs = FilePaths.canonical(resources + "/../../bin")
        let clang = FilePaths.isFile(programs + "/clang") ? programs + "/clang" : "clang"
        let linker = FilePaths.isFile(programs + "/ld.lld") ? ["-fuse-ld=lld"] : []
        let libraries = runtimeFiles(ending: ".so").map { "\(runtime)/\($0).so" }
        let options = ["-Bsymbolic", "--as-needed", "-rpath", runtime].flatMap { ["-Xlinker", $0] }
        return (clang, ["-shared"] + linker + options + ["\(runtime)/\(architecture)/swiftrt.o"] + libraries)
    }

    private func runtimeFiles(ending: String) -> [String] {
        let names = (try? FilePaths.entries(of: runtime)) ?? []
        return names.filter { $0.hasSuffix(ending) }.map { String($0.dropLast(ending.count)) }
    }
}
