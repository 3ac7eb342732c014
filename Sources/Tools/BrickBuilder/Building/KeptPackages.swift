import BrickFoundation
import BrickModules
import BrickToolFoundation
import Foundation

/// SwiftPM's answers about packages, kept in the build folder: each takes it a second or more.
final class KeptPackages: PackageSupply {
    private let folder: BuildFolder
    private let toolchain: Toolchain
    private let root: String
    private let position: SourcePosition
    /// Whether dependencies are fetched, as building a catalog always has. For `sources` nothing is.
    private let fetches: Bool
    private var checkoutsFolder: String?

    init(in folder: BuildFolder, toolchain: Toolchain, root: String, neededAt position: SourcePosition, fetches: Bool) {
        self.folder = folder
        self.toolchain = toolchain
        self.root = root
        self.position = position
        self.fetches = fetches
    }

    func manifest(in package: String) throws(Diagnostic) -> JSON {
        let name = "manifest-" + String(package.stableHash, radix: 16)
        let inputs = fingerprint(ofManifestIn: package)
        if let record = folder.record(name), record["inputs"]?.string == inputs, let json = record["manifest"] {
            return json
        }
        let json = try SwiftPackageManifest.evaluate(in: package, root: root)
        try folder.write(["inputs": JSON(inputs), "manifest": json], as: name)
        return json
    }

    func checkouts(ofPackageIn package: String) throws(Diagnostic) -> String {
        guard fetches else { return package + "/.build/checkouts" }
        if let checkoutsFolder { return checkoutsFolder }
        let found = try resolve(package)
        checkoutsFolder = found
        return found
    }

    /// Through a package of ours with the same dependencies but the kit, so that SwiftPM writes no `Package.resolved` into theirs.
    private func resolve(_ package: String) throws(Diagnostic) -> String {
        let pins = (try? InputFile.bytes(at: package + "/Package.resolved")) ?? []
        let inputs = JSON(String(([String(pins.checksum)] + (try localManifests(from: package))).fingerprint))
        let part = try folder.open("packages") { note in note == inputs }
        let checkouts = part.path + "/scratch/checkouts"
        guard !part.isIntact else { return checkouts }
        let wanted = PackageDependency.all(in: try manifest(in: package)).filter { !$0.isKit }.compactMap(\.declaration)
        let manifest = """
            // swift-tools-version: 6.2
            import PackageDescription

            let package = Package(name: "Dependencies", dependencies: [\(wanted.joined(separator: ", "))])
            """
        try AtomicFile.write(Array(manifest.utf8), to: part.path + "/Package.swift")
        if !pins.isEmpty { try AtomicFile.write(pins, to: part.path + "/Package.resolved") }
        let command = SwiftPMCommand(package: part.path, scratch: part.path + "/scratch", neededAt: position)
        let outcome = try command.run(["package", "resolve"])
        guard outcome.status == 0 else {
            throw .error("the package's dependencies can't be fetched: \(CompilerLog(outcome).gist)", at: position)
        }
        // Only the sources are read, and a repository's history would take long to check at each run.
        let histories = ((try? FilePaths.entries(of: checkouts)) ?? []).map { "\(checkouts)/\($0)/.git" }
        for path in histories + [part.path + "/scratch/repositories"] {
            try? FileManager.default.removeItem(atPath: path)
        }
        try folder.seal(part, note: inputs)
        return checkouts
    }

    /// The fingerprints of a manifest and of all that it leads to by path, since any of them may name a version.
    private func localManifests(from package: String) throws(Diagnostic) -> [String] {
        var seen: [String] = []
        var pending = [package]
        while let next = pending.popLast() {
            guard !seen.contains(next), FilePaths.isFile(next + "/Package.swift") else { continue }
            seen.append(next)
            for dependency in PackageDependency.all(in: try manifest(in: next)) where !dependency.isKit {
                if case .folder(let path) = dependency.origin { pending.append(path) }
            }
        }
        return seen.map(fingerprint(ofManifestIn:))
    }

    /// A manifest is a program. Like SwiftPM, this takes it to depend on its text and on the environment.
    private func fingerprint(ofManifestIn package: String) -> String {
        let names = ((try? FilePaths.entries(of: package)) ?? []).filter { name in
            name == "Package.swift" || name.hasPrefix("Package@swift")
        }
        let files = names.compactMap { try? InputFile.text(at: package + "/" + $0) }
        // A variable that it reads has its name there, unless the name is put together.
        let variables = ProcessInfo.processInfo.environment.sortedByKey.filter { name, _ in
            files.contains { $0.mentions("\"\(name)\"") }
        }
        let texts = files.map { "\($0.path) \($0.bytes.checksum)" } + variables.map { "\($0)=\($1)" }
        return String((texts + [toolchain.identity]).fingerprint)
    }
}
