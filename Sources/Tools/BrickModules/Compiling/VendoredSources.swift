import BrickToolFoundation

/// Other people's Swift, where CocoaPods, Carthage, SwiftPM or Xcode have put it. Nothing is ever fetched.
struct VendoredSources {
    private let pods: [String]
    private let podfiles: [String]
    /// The folder of each package.
    private let checkouts: [String]

    private static let checkoutFolders: [String] = [
        "SourcePackages/checkouts", ".build/checkouts", "Carthage/Checkouts",
    ]

    init(beside folders: [String]) {
        func entries(of folder: String) -> [String] {
            ((try? FilePaths.entries(of: folder)) ?? []).map { folder + "/" + $0 }
        }
        let homes = Set(folders.map(FilePaths.canonical)).sorted()
        let derived = homes.flatMap { [$0 + "/DerivedData"] + entries(of: $0 + "/DerivedData") }
        pods = homes.map { $0 + "/Pods" }.filter(FilePaths.isFolder)
        podfiles = homes.map { $0 + "/Podfile" }.filter(FilePaths.isFile)
        checkouts = (homes + derived).flatMap { home in Self.checkoutFolders.flatMap { entries(of: home + "/" + $0) } }
            .filter { FilePaths.isFile($0 + "/Package.swift") }
    }

    var isEmpty: Bool { pods.isEmpty && podfiles.isEmpty && checkouts.isEmpty }

    /// Nil for one that has Objective-C.
    func pod(named name: String) -> CompiledModule? {
        guard let folder = pods.map({ $0 + "/" + name }).first(where: FilePaths.isFolder),
            !FolderContents(of: folder).sources.contains(where: { $0.fileExtension == "m" }),
            var module = try? CompiledModule(folder: folder, at: SourcePosition(path: folder), takenNames: [])
        else { return nil }
        module.role = .library
        module.mayHoldStories = false
        module.generateTarget = nil
        module.flags += ["-D", "COCOAPODS"]
        return module
    }

    /// By the manifest's text, as evaluating each would take a second.
    func package(offering name: String) -> String? {
        let naming = checkouts.filter {
            (try? InputFile.text(at: $0 + "/Package.swift"))?.mentions("\"\(name)\"") == true
        }
        return naming.first { FilePaths.name(of: $0) == name || FilePaths.isFolder("\($0)/Sources/\(name)") }
            ?? naming.first
    }

    /// Nil for a module that the project doesn't say where to get, such as one of Apple's.
    func remedy(for name: String, in projects: [XcodeProject]) -> String? {
        let isPod = podfiles.contains { path in
            let podfile = try? InputFile.text(at: path)
            return ["pod '", "pod \""].contains { podfile?.mentions($0 + name) == true }
        }
        if isPod, !pods.contains(where: { FilePaths.isFolder($0 + "/" + name) }) {
            return "run 'pod install' to get '\(name)'"
        }
        guard let url = projects.lazy.compactMap({ $0.repository(ofProduct: name) }).first else { return nil }
        let folder = String(FilePaths.name(of: url).prefix { $0 != "." })
        return
            "run 'xcodebuild -resolvePackageDependencies -clonedSourcePackagesDirPath SourcePackages' to get '\(name)', "
            + "or clone \(url) as SourcePackages/checkouts/\(folder)"
    }
}
