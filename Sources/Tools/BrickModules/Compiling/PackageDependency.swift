import BrickToolFoundation

/// An entry of a manifest's `dependencies`, in the JSON of `swift package dump-package`.
package struct PackageDependency {
    package enum Origin {
        case folder(String)
        /// With the name of its checkout.
        case repository(String)
        case registry
    }

    package let origin: Origin
    private let entry: JSON

    package static func all(in manifest: JSON) -> [PackageDependency] {
        (manifest["dependencies"]?.array ?? []).compactMap(PackageDependency.init)
    }

    private init?(_ json: JSON) {
        guard let form = json.members?.first, let entry = form.value.array?.first else { return nil }
        self.entry = entry
        switch form.key {
        case "fileSystem": origin = .folder(entry["path"]?.string ?? "")
        case "sourceControl": origin = .repository(entry["identity"]?.string ?? "")
        default: origin = .registry
        }
    }

    func isCalled(_ name: String) -> Bool {
        let names = entry.strings("identity") + entry.strings("nameForTargetDependencyResolutionOnly")
        return names.contains { $0.lowercased() == name.lowercased() }
    }

    /// A checkout of Brickbook may have any name.
    package var isKit: Bool {
        if case .folder(let path) = origin, FilePaths.isFolder(path + "/Plugins/BrickStoriesPlugin") { return true }
        return isCalled("Brickbook")
    }

    /// The entry as Swift, for another manifest. Nil for one from a registry.
    package var declaration: String? {
        if case .folder(let path) = origin { return ".package(path: \(path.swiftLiteral))" }
        let location = entry["location"]?.members?.first?.value.array?.first
        guard let url = location?["urlString"]?.string ?? location?.string,
            let requirement = entry["requirement"]?.members?.first, let value = requirement.value.array?.first
        else { return nil }
        if let lower = value["lowerBound"]?.string, let upper = value["upperBound"]?.string {
            return ".package(url: \(url.swiftLiteral), \(lower.swiftLiteral)..<\(upper.swiftLiteral))"
        }
        // The other kinds have the names of their labels: exact, branch and revision.
        return value.string.map { ".package(url: \(url.swiftLiteral), \(requirement.key): \($0.swiftLiteral))" }
    }
}
