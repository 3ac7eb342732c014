import BrickProject

/// A module of a project, with all that compiling it takes.
package struct CompiledModule: Sendable {
    /// A file or a folder in a package target's `resources`.
    package struct Resource: Sendable {
        package enum Rule: String, Sendable {
            case copy, process, embedInCode
        }

        package let path: String
        package let rule: Rule
    }

    package var name: String
    package let position: SourcePosition
    /// Where its sources are, if that is one place.
    package var folder: String?
    /// Canonical, like all of its paths.
    package var files: [String]
    /// The names of the project's modules that it may import.
    package var dependencies: [String] = []
    /// The compiler's flags for its language mode, conditions and features.
    package var flags: [String] = []
    /// The system's libraries that it links.
    package var libraries: [String] = []
    package var role: ModuleRole = .library
    /// That of its target, if that may differ from its own.
    package var targetName: String?
    package var resources: [Resource]?
    /// Whether it has a `Bundle.module`.
    package var hasBundleAccessor: Bool = false
    /// Whether Xcode would generate `UIColor.brand` beside `UIColor(resource: .brand)`.
    package var extendsColorsAndImages: Bool = false
    /// The name that an entry of `generate` has to give as its `target`, if its code is to be compiled in.
    package var generateTarget: String?
    /// Whether such an entry has to be there, as the module uses `BrickGeneratePlugin`.
    package var needsGeneratedCode: Bool = false
    /// False for another's package, and for a catalog's library that can't name a brick.
    package var mayHoldStories: Bool = true
}

/// Why the modules of a manifest can't be compiled one by one.
package enum PlanFailure: Error {
    /// The manifest itself is at fault.
    case invalid(Diagnostic)
    /// It takes SwiftPM, as a macro or a C target does.
    case needsSwiftPM(Diagnostic)

    package var diagnostic: Diagnostic {
        switch self {
        case .invalid(let diagnostic), .needsSwiftPM(let diagnostic): diagnostic
        }
    }
}

extension [CompiledModule] {
    /// Each module after those that it depends on.
    package func inBuildOrder() throws(Diagnostic) -> [CompiledModule] {
        var byName: [String: CompiledModule] = [:]
        for module in self {
            guard let first = byName.updateValue(module, forKey: module.name) else { continue }
            throw .error(
                "two modules are named '\(module.name)'", at: module.position,
                notes: [Diagnostic.Note("the other is here", at: first.position)])
        }
        var ordered: [CompiledModule] = []
        var waiting = self
        while let first = waiting.first {
            let ready = waiting.filter { module in module.dependencies.allSatisfy { byName[$0] == nil } }
            guard !ready.isEmpty else {
                let names = waiting.map { "'\($0.name)'" }.joined(separator: ", ")
                throw .error("some of the modules \(names) import each other", at: first.position)
            }
            ordered += ready
            for module in ready { byName[module.name] = nil }
            waiting.removeAll { byName[$0.name] == nil }
        }
        return ordered
    }
}
