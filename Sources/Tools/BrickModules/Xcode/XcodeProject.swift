import BrickResources

/// The objects of a `project.pbxproj`, and the paths that they stand for.
struct XcodeProject {
    let path: String
    let root: ProjectRoot
    let project: JSON
    private let objects: [String: JSON]
    private let parents: [String: String]

    init(at path: String, root: ProjectRoot) throws(Diagnostic) {
        let file = root.shown(path + "/project.pbxproj")
        // Some generators write JSON, which Xcode reads too.
        var unrelated = Diagnostics()
        let json =
            if let json = InputFile.json(at: file, diagnostics: &unrelated) { json } else {
                try PropertyList.read(at: file, usually: .text).root
            }
        let members = json["objects"]?.members ?? []
        objects = Dictionary(members.map { member in (member.key, member.value) }) { _, last in last }
        guard let id = json["rootObject"]?.string, let project = objects[id], project["targets"]?.array != nil else {
            throw .error(
                "this is not an Xcode project: it has no root object with targets",
                at: json["rootObject"]?.position ?? SourcePosition(path: file))
        }
        self.path = path
        self.root = root
        self.project = project
        let memberships = members.flatMap { group in group.value.strings("children").map { child in (child, group.key) }
        }
        parents = Dictionary(memberships) { _, last in last }
    }

    /// `SRCROOT`.
    var folder: String { FilePaths.join(FilePaths.folder(of: path), project["projectDirPath"]?.string ?? ".") }

    subscript(id: JSON?) -> JSON? { id?.string.flatMap { objects[$0] } }

    /// The objects that the array under `key` names, each with the entry that names it.
    func list(_ key: String, of object: JSON?) -> [(id: JSON, object: JSON)] {
        (object?[key]?.array ?? []).compactMap { id in self[id].map { (id, $0) } }
    }

    /// Nil for what lies in the SDK or among the built products.
    func location(of id: JSON?) -> String? {
        var parts = [String]()
        var next = id?.string
        for _ in 0..<Limits.nesting {
            guard let current = next, let object = objects[current] else { return nil }
            parts += object.strings("path")
            let tree = object["sourceTree"]?.string ?? "<group>"
            guard ["<group>", "SOURCE_ROOT", "<absolute>"].contains(tree) else { return nil }
            next = tree == "<group>" ? parents[current] : nil
            guard next == nil else { continue }
            // A project may spell a folder otherwise than git does.
            return FilePaths.spelledAsOnDiskInAnyCase(
                FilePaths.canonical(parts.reversed().reduce(folder, FilePaths.join)))
        }
        return nil
    }

    func manifest() -> Manifest {
        var manifest = Manifest()
        for (id, object) in list("targets", of: project) where object["isa"]?.string == "PBXNativeTarget" {
            manifest.targets.append(target(object, id: id, diagnostics: &manifest.diagnostics))
        }
        for (id, object) in objects.sortedByKey {
            let written = object["path"]?.string ?? ""
            let type = (object["lastKnownFileType"] ?? object["explicitFileType"])?.string
            let isCandidate = written.fileExtension == "xcodeproj" || type == "wrapper" || type == "folder"
            let package = object["isa"]?.string == "XCLocalSwiftPackageReference" ? object["relativePath"]?.string : nil
            guard let item = package.map({ FilePaths.join(folder, $0) }) ?? (isCandidate ? location(of: JSON(id)) : nil)
            else { continue }
            let reference = item.fileExtension == "xcodeproj" ? item : item + "/Package.swift"
            if FilePaths.exists(reference) { manifest.references.append(reference) }
        }
        return manifest
    }

    /// The synchronized folders of Xcode 16, by id.
    var synchronizedGroups: [(id: String, object: JSON)] {
        let groups = objects.filter { _, object in object["isa"]?.string == "PBXFileSystemSynchronizedRootGroup" }
        return groups.sortedByKey.map { id, object in (id, object) }
    }
}
