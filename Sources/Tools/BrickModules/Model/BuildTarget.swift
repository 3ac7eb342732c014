/// What is compiled as one: a target of a package or of an Xcode project, or a module's files that no manifest names.
struct BuildTarget: Sendable {
    enum Kind: Sendable {
        case staticLibrary, dynamicLibrary, executable, tests
        /// A plugin, a macro or a bundle of resources: depended on without being imported.
        case tool
    }

    enum Origin: Sendable {
        case package, xcode, folder
    }

    let name: String
    /// What `import` calls it.
    var importName: String
    /// Further modules that its module map declares.
    var otherImportNames: [String] = []
    /// The real name of each module that it imports by another, through `-module-alias`.
    var moduleAliases: [String: String] = [:]
    var kind: Kind
    let origin: Origin
    /// The canonical folder of its package, or its `.xcodeproj`.
    var manifest: String = ""
    /// Where its sources are, if that is one place.
    var folder: String?
    var position: SourcePosition
    var files: [String] = []
    /// Files and folders that its manifest leaves out on purpose.
    var excluded: [String] = []
    var dependencies: [Dependency] = []
    /// The name of the file that Xcode builds, without `lib` and the extension.
    var productName: String?
    /// Whether it is built as an archive, of which the linker takes only what is referred to.
    var isArchive: Bool = false
    /// Whether it is a catalog, whose generated story index imports all that it depends on.
    var gathersStories: Bool = false
    /// The words of `OTHER_LDFLAGS` in each configuration.
    var linkerFlags: [(configuration: String, words: [String])] = []

    /// An index of the codebase's modules; nil outside the layers.
    var module: Int?
    var sources: [Source] = []

    var importNames: [String] { [importName] + otherImportNames }
    var isLibrary: Bool { kind == .staticLibrary || kind == .dynamicLibrary }
    var imports: [SourceSummary.Import] { sources.flatMap(\.summary.imports) }
}

/// A file that was read.
struct Source: Sendable {
    let path: String
    /// The module whose folder holds it, or else that of its target.
    let module: Int?
    let summary: SourceSummary
}

/// Something that a manifest says a target needs.
struct Dependency: Sendable {
    enum Reference: Sendable {
        /// A target of the same manifest.
        case target
        case product(package: String?)
        case targetOrProduct
        /// A framework or a library, which another project may build.
        case file(isArchive: Bool)
        /// Known only by name, as in linker flags. It counts only if a target builds it.
        case looseName
    }

    let name: String
    let reference: Reference
    let position: SourcePosition
    /// False where it only orders the build.
    var isLinked: Bool = true
    var isEmbedded: Bool = false
    /// Another target of the same dynamic product: linked in, though nobody declared it.
    var isImplied: Bool = false
    /// Indices of the codebase's targets; none for what comes from outside.
    var targets: [Int] = []
}

/// What one `Package.swift`, `.xcodeproj` or `.xcworkspace` declares.
struct Manifest: Sendable {
    struct Product: Sendable {
        let name: String
        let package: String
        let targets: [String]
        /// `static`, `dynamic` or `automatic`; nil for anything but a library.
        let linkage: String?
    }

    var targets: [BuildTarget] = []
    var products: [Product] = []
    /// The paths of other manifests that it names.
    var references: [String] = []
    var diagnostics: Diagnostics = Diagnostics()
}
