import BrickCodegen
import BrickModules
import BrickProject
import BrickStories

extension Command {
    static let initialize: Command = Command(
        name: "init", operands: "[DIR]", operandCount: 0...1,
        summary: "write a project for an existing app, or a small one that works",
        flags: [.swift, .kit, .json]
    ) { invocation throws(Diagnostic) in
        let root = invocation.arguments.operands.first ?? "."
        let settings = FilePaths.join(root, ProjectSettings.fileName)
        guard !FilePaths.exists(settings) else {
            throw .error(
                "this folder is a project already", at: SourcePosition(path: settings), hint: "nothing was changed")
        }
        let survey =
            invocation.arguments.has(.swift) ? nil : AppSurvey(of: root, diagnostics: &invocation.findings.diagnostics)
        let starter =
            if let survey { jsonStarter(with: survey.settings, hasSamples: !survey.hasSources) } else {
                try invocation.swiftStarter(in: root)
            }
        let isApp = survey?.settings.isEmpty == false
        let steps =
            if survey?.hasSources == true {
                "'brickbook coverage', then 'brickbook snapshot record' or 'brickbook serve'"
            } else if survey?.interfaceCount ?? 0 > 0 {
                "'brickbook check', then 'brickbook serve' or 'brickbook generate'"
            } else if isApp {
                "'brickbook check', then 'brickbook generate'"
            } else {
                "'brickbook snapshot record', then 'brickbook docs -o Site'"
            }
        let next = "Next\(root == "." ? "" : ", in that folder"): \(steps)."
        // The settings go last: they mark the project, so a run that failed can be repeated.
        var report = try Report.writingMissing(starter, in: root, next: next)
        report.lines.insert(contentsOf: survey?.summary ?? [], at: 0)
        return report
    }

    /// An app whose Swift is drawn needs no samples, which would stand among its own views in the catalog and on the site.
    private static func jsonStarter(with found: [(String, JSON?)], hasSamples: Bool) -> [(path: String, bytes: [UInt8])]
    {
        let own: [(String, JSON?)] = [
            ("look", "ios26"), ("stories", hasSamples ? ["Stories"] : nil), ("snapshots", "Snapshots"),
        ]
        let settings =
            found.isEmpty
            ? PackageResources.starter_settings_json : Array((JSON(members: own + found).formatted + "\n").utf8)
        let samples = [
            ("Stories/Button.stories.json", PackageResources.starter_button_json),
            ("Stories/Card.stories.json", PackageResources.starter_card_json),
        ]
        return (hasSamples ? samples : []) + [(ProjectSettings.fileName, settings)]
    }
}

extension Invocation {
    /// With `--kit` it is a package that depends on that. Without, it names no path of this machine.
    fileprivate func swiftStarter(in root: String) throws(Diagnostic) -> [(path: String, bytes: [UInt8])] {
        let manifest = FilePaths.join(root, "Package.swift")
        guard !FilePaths.exists(manifest) else {
            throw .error(
                "this folder is a Swift package already", at: SourcePosition(path: manifest),
                hint: "name a new folder, as in 'brickbook init --swift DesignSystem'")
        }
        guard let source = arguments[.kit] else { return SwiftStarter.sources }
        return SwiftStarter.package(
            dependency: try KitDependency(source: source, version: Brickbook.version, for: root))
    }
}
