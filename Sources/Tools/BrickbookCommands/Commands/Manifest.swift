import BrickProject
import BrickStories
import BrickToolFoundation

extension Command {
    static let manifest: Command = Command(
        name: "manifest", summary: "write what this build has and allows, for --client",
        flags: [.manifestFile, .project, .json]
    ) { invocation throws(Diagnostic) in
        guard let project = try invocation.project() else { return nil }
        try invocation.requireCatalog(of: project)
        guard let styles = try invocation.publishStyles(of: project) else { return nil }
        let manifest = project.manifest(
            styles: styles, registry: invocation.registry, diagnostics: &invocation.findings.diagnostics)
        guard !invocation.findings.diagnostics.hasErrors else { return nil }
        guard let path = invocation.arguments[.manifestFile] else {
            return Report(verbatimText: manifest.json.formatted, wholeJSON: manifest.json)
        }
        try OutputFile.checkReplacing(path, kind: "a manifest") { bytes in
            let json = try? JSON(parsing: String(decoding: bytes, as: UTF8.self))
            return json?["classes"] != nil && json.flatMap { try? ClientManifest(json: $0) } != nil
        }
        try manifest.write(to: path)
        return Report(lines: ["Wrote \(path)"], members: [("path", JSON(path))])
    }
}

extension Flag {
    fileprivate static let manifestFile: Flag = Flag(
        name: "--output", short: "-o", value: "FILE", help: "the manifest to write (default: standard output)")
}
