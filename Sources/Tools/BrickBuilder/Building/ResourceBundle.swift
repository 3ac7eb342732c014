import BrickFoundation
import BrickModules
import BrickToolFoundation
import Foundation

/// A module's bundle. It holds links to the team's files, so it is never out of date.
struct ResourceBundle {
    private let module: String
    /// The team's files and folders, by their paths in the bundle.
    private var links: [String: String] = [:]
    private let made: [(name: String, bytes: [UInt8])]
    private let embedded: [String]

    /// `made` are files that the build generated.
    init(of module: String, _ resources: [CompiledModule.Resource], made: [(name: String, bytes: [UInt8])]) {
        self.module = module
        self.made = made + [("Info.plist", Self.informationList(of: module))]
        embedded = resources.filter { $0.rule == .embedInCode }.map(\.path)
        var unrelated = Diagnostics()
        for resource in resources where resource.rule == .copy {
            links[FilePaths.name(of: resource.path)] = resource.path
        }
        let processed = resources.filter { $0.rule == .process }.map(\.path)
        for file in FilePaths.files(under: processed, diagnostics: &unrelated) where !file.hasSuffix(".swift") {
            // SwiftPM and Xcode keep only the folders of languages.
            let names = FilePaths.components(of: file)
            let start = names.firstIndex { $0.hasSuffix(".xcassets") } ?? names.lastIndex { $0.hasSuffix(".lproj") }
            // Images are read where they lie, and a link for each would take long to check at every run.
            guard start.map({ names[$0].hasSuffix(".xcassets") }) != true, names.last != "Info.plist" else { continue }
            links[names[(start ?? names.count - 1)...].joined(separator: "/")] = file
        }
    }

    /// An app's own is full of build settings. These are the keys that code reads without asking whether they are there.
    private static func informationList(of module: String) -> [UInt8] {
        let values = [
            "CFBundleIdentifier": "com.example." + module, "CFBundleName": module, "CFBundleDisplayName": module,
            "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
        ]
        return Array(
            (try? PropertyListSerialization.data(fromPropertyList: values, format: .xml, options: 0)) ?? Data())
    }

    /// Makes or mends the folder, and gives its path.
    func write(in folder: BuildFolder) throws(Diagnostic) -> String {
        let name = "resources-\(module).resources"
        let path = folder.path + "/" + name
        let wanted = links.sortedByKey
        let listing = JSON(String(wanted.flatMap { [$0, $1] }.fingerprint))
        let isWhole = wanted.allSatisfy { link, target in
            (try? FileManager.default.destinationOfSymbolicLink(atPath: path + "/" + link)) == target
        }
        if !isWhole || folder.record(name) != listing || !FilePaths.isFolder(path) || FilePaths.isLink(path) {
            try? FileManager.default.removeItem(atPath: path)
            try AtomicFile.createFolder(path)
            for (link, target) in wanted {
                try AtomicFile.createFolder(FilePaths.folder(of: path + "/" + link))
                guard symlink(target, path + "/" + link) == 0 else {
                    throw .systemError("can't make the link", path: path + "/" + link)
                }
            }
            try folder.write(listing, as: name)
        }
        // A file of the team's by that name stays, since writing to its link would replace it.
        for file in made where links[file.name] == nil { try AtomicFile.update(file.bytes, at: path + "/" + file.name) }
        return path
    }

    /// The Swift that SwiftPM would generate.
    func accessor(for path: String) throws(Diagnostic) -> String {
        var writer = SwiftWriter()
        writer.line("import Foundation")
        writer.block("extension Foundation.Bundle") { writer in
            writer.line("nonisolated static let module: Bundle = Bundle(path: \(path.swiftLiteral)) ?? .main")
        }
        guard !embedded.isEmpty else { return writer.text }
        writer.line("struct PackageResources {")
        for file in embedded {
            let name = FilePaths.name(of: file).map { $0.isLetter || $0.isNumber ? String($0) : "_" }.joined()
            let text = Data(try InputFile.bytes(at: file)).base64EncodedString()
            writer.line("static let \(name.first?.isNumber == true ? "_" + name.dropFirst() : name): [UInt8] =")
            writer.line("    Array(Data(base64Encoded: \"\(text)\") ?? Data())")
        }
        writer.line("}")
        return writer.text
    }
}
