import BrickProject
import BrickStories

extension Fuzzer {
    /// A `brickbook.json`, beside a file called `a`.
    static let project: Fuzzer = Fuzzer(name: "project") { workbench in
        try workbench.write([], to: "a")
        return { bytes in
            guard !Workbench.mayLeadOutside(bytes) else { return }
            try workbench.write(bytes, to: ProjectSettings.fileName)
            var diagnostics = Diagnostics()
            let project = Project(root: workbench.folder, diagnostics: &diagnostics)
            try requirePlaces(diagnostics.all)
            try require((project == nil) == diagnostics.hasErrors, "a project and errors, or neither")
        }
    }
}
