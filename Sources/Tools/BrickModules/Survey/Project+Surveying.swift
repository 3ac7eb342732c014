import BrickProject

extension ProjectSettings {
    /// The settings in `root`. A package or an Xcode project in `sources` brings its bundles, unless the file lists any.
    package init?(loading root: String, diagnostics: inout Diagnostics) {
        self.init(readingIn: root, diagnostics: &diagnostics)
        guard bundles.isEmpty else { return }
        for source in sources where source.kind != .folder {
            // Building the sources reports what can't be read.
            var unrelated = Diagnostics()
            let found = JSON(members: AppSurvey(of: source.folder, diagnostics: &unrelated).settings)
            if let listed = found["bundles"] { addBundles(listed, in: source.folder) }
        }
    }
}

extension Project {
    /// The project with those settings. Nil after an error in them.
    package init?(loading root: String, diagnostics: inout Diagnostics) {
        guard let settings = ProjectSettings(loading: root, diagnostics: &diagnostics) else { return nil }
        self.init(settings, diagnostics: &diagnostics)
    }
}
