import BrickFoundation

/// What `init --swift` writes: a component with a story and generated code. Each list has a file's path in the project and
/// its content, and ends with the project's settings.
package enum SwiftStarter {
    /// A project with `sources`.
    package static var sources: [(path: String, bytes: [UInt8])] {
        library + [
            (".gitignore", Array(".brickbook/\n".utf8)), ("brickbook.json", PackageResources.StarterSettings_txt),
        ]
    }

    /// A package, with the library and its catalog.
    package static func package(dependency: KitDependency) -> [(path: String, bytes: [UInt8])] {
        let manifest = dependency.filling(String(decoding: PackageResources.StarterManifest_txt, as: UTF8.self))
        return library + [
            ("Sources/Catalog/main.swift", PackageResources.StarterCatalog_txt),
            (".gitignore", Array(".build/\n.brickbook/\n".utf8)),
            ("Package.swift", Array(manifest.utf8)),
            ("brickbook.json", PackageResources.StarterPackageSettings_txt),
        ]
    }

    private static var library: [(path: String, bytes: [UInt8])] {
        [
            ("Sources/DesignSystem/Badge.swift", PackageResources.StarterBadge_txt),
            ("Sources/DesignSystem/BadgeStories.swift", PackageResources.StarterStories_txt),
            ("Styles/app.json", PackageResources.StarterStyles_txt),
            ("Strings/en.json", PackageResources.StarterStrings_txt),
        ]
    }
}
