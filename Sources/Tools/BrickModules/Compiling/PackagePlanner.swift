import BrickToolFoundation

/// What planning needs of SwiftPM, which is slow enough that the builder keeps its answers.
package protocol PackageSupply {
    /// The JSON of `swift package dump-package`.
    func manifest(in folder: String) throws(Diagnostic) -> JSON
    /// The folder that holds a checkout of each package that the one in `folder` depends on by URL.
    func checkouts(ofPackageIn folder: String) throws(Diagnostic) -> String
}

/// Follows the targets of packages down to the modules that they need, and leaves out Brickbook's own.
package struct PackagePlanner {
    private let supply: any PackageSupply
    private let conditions: BuildConditions
    /// The kit's modules that are compiled already.
    private let kit: Set<String>
    private let root: ProjectRoot
    /// The package whose dependencies are being followed.
    private var top: String = ""
    /// By their folders.
    private var packages: [String: SwiftPackage] = [:]
    private var checkoutFolders: Set<String> = []
    /// By the package's folder and the target's name.
    private var visited: [[String]: String] = [:]
    private var kitUsers: Set<String> = []
    /// Where the packages of an Xcode project lie, once one of those is being followed.
    private var siblingCheckouts: String?
    /// Why each module that `sources` go without is not there.
    private(set) var remedies: [String: String] = [:]
    private(set) var modules: [CompiledModule] = []

    init(supply: any PackageSupply, conditions: BuildConditions, kit: Set<String>, root: String) {
        self.supply = supply
        self.conditions = conditions
        self.kit = kit
        self.root = ProjectRoot(root)
    }

    /// The modules of an executable product, which comes last.
    package static func modules(
        ofCatalog product: String, at position: SourcePosition, in folder: String, root: String,
        conditions: BuildConditions, kit: Set<String>, supply: any PackageSupply
    ) throws(PlanFailure) -> [CompiledModule] {
        var planner = PackagePlanner(supply: supply, conditions: conditions, kit: kit, root: root)
        planner.top = folder
        let package = try planner.package(in: folder)
        let name = package.targetNames(ofProduct: product)?.first ?? product
        guard let target = package.target(named: name), target.type == "executable" else {
            let executables = package.targets.filter { $0.type == "executable" }.map(\.target.name)
            throw .invalid(
                .error(
                    "the package has no executable named '\(product)'", at: position,
                    hint: Suggestion.hint(for: product, expecting: executables)))
        }
        _ = try planner.add(target)
        return planner.modules.map { module in
            var module = module
            module.mayHoldStories = planner.kitUsers.contains(module.name)
            return module
        }
    }

    /// Adds a package's libraries and tests, without what only its tools need.
    mutating func addTargets(ofPackageIn folder: String) throws(PlanFailure) {
        top = folder
        let package = try package(in: folder)
        let products = (package.json["products"]?.array ?? []).filter { $0["type"]?["library"] != nil }
        let offered = Set(products.flatMap { $0.strings("targets") })
        for target in package.targets {
            let isLibrary = offered.isEmpty ? target.type == "regular" : offered.contains(target.target.name)
            if isLibrary || target.type == "test" { _ = try addIfBuildable(target) }
        }
    }

    /// Adds a module of another's package that has been found on the disk.
    mutating func addDependency(_ name: String, ofPackageIn folder: String) throws(PlanFailure) {
        checkoutFolders.insert(folder)
        siblingCheckouts = FilePaths.folder(of: folder)
        if let target = try package(in: folder).targets.first(where: { $0.target.importName == name }) {
            _ = try addIfBuildable(target)
        }
    }

    /// Nil for a target that `sources` go without.
    private mutating func addIfBuildable(_ target: PackageTarget) throws(PlanFailure) -> String? {
        do {
            return try add(target)
        } catch {
            // A target without files is the manifest's fault, unless it is a test, or not the team's.
            let isTolerated = target.type == "test" || checkoutFolders.contains(target.package.folder)
            if case .invalid = error, !isTolerated { throw error }
            guard conditions.allowsParts else { throw error }
            remedies[target.target.importName] = error.diagnostic.message + ", so give \"sources\" a stand-in for it"
            return nil
        }
    }

    /// Gives the name of the target's module.
    private mutating func add(_ target: PackageTarget) throws(PlanFailure) -> String {
        let key = [target.package.folder, target.target.name]
        if let known = visited[key] { return known }
        var module = try target.module(under: conditions)
        visited[key] = module.name
        module.mayHoldStories = !checkoutFolders.contains(target.package.folder)
        for entry in target.json["dependencies"]?.array ?? [] {
            guard let form = entry.members?.first, let parts = form.value.array, conditions.meet(parts.last) else {
                continue
            }
            guard parts.count < 4 || parts[2].isNull else { throw target.unsupported("gives a module another name") }
            let name = parts.first?.string ?? ""
            let packageName = form.key == "product" ? parts.dropFirst().first?.string : nil
            if form.key != "product", let sibling = target.package.target(named: name) {
                module.dependencies += [try addIfBuildable(sibling)].compactMap(\.self)
            } else if let found = try availableTargets(ofProduct: name, package: packageName, for: target) {
                for other in found { module.dependencies += [try addIfBuildable(other)].compactMap(\.self) }
            } else {
                kitUsers.insert(module.name)
            }
        }
        if !kitUsers.isDisjoint(with: module.dependencies) { kitUsers.insert(module.name) }
        modules.append(module)
        return module.name
    }

    /// For `sources` there are none of a package that hasn't been fetched, or that the kit stands in for.
    private mutating func availableTargets(
        ofProduct name: String, package packageName: String?, for user: PackageTarget
    )
        throws(PlanFailure) -> [PackageTarget]?
    {
        guard conditions.allowsParts else { return try targets(ofProduct: name, package: packageName, for: user) }
        guard HeadlessModules.aliases[name] == nil, HeadlessModules.homes[name] == nil else { return [] }
        do {
            return try targets(ofProduct: name, package: packageName, for: user)
        } catch {
            guard case .needsSwiftPM(let reason) = error else { throw error }
            remedies[name] = reason.message + (reason.hint.map { ": " + $0 } ?? "")
            return []
        }
    }

    /// Nil for a product of the kit.
    private mutating func targets(ofProduct name: String, package packageName: String?, for user: PackageTarget)
        throws(PlanFailure) -> [PackageTarget]?
    {
        let all = PackageDependency.all(in: user.package.json)
        let named = all.filter { $0.isCalled(packageName ?? name) }
        let candidates = named.isEmpty ? all : named
        if candidates.contains(where: \.isKit), name.hasPrefix("Brick") {
            guard kit.contains(name) else { throw user.unsupported("depends on '\(name)'") }
            return nil
        }
        for candidate in candidates where !candidate.isKit {
            let other = try package(in: try folder(of: candidate, for: user))
            if let names = other.targetNames(ofProduct: name) { return names.compactMap(other.target(named:)) }
        }
        throw .invalid(
            .error(
                "no package that '\(user.target.name)' depends on has the product '\(name)'",
                at: user.package.text.position(of: name, after: user.target.position)))
    }

    private mutating func folder(of dependency: PackageDependency, for user: PackageTarget) throws(PlanFailure)
        -> String
    {
        switch dependency.origin {
        case .folder(let path):
            return FilePaths.canonical(path)
        case .registry:
            throw user.unsupported("depends on a package from a registry")
        case .repository(let name):
            let checkouts: String
            if let siblingCheckouts {
                checkouts = siblingCheckouts
            } else {
                do { checkouts = try supply.checkouts(ofPackageIn: top) } catch { throw .invalid(error) }
            }
            // Two manifests may spell one URL in different cases.
            let found = (try? FilePaths.entries(of: checkouts))?.first { $0.lowercased() == name.lowercased() }
            guard let found else {
                throw .needsSwiftPM(
                    .error(
                        "the package '\(name)' has not been fetched", at: user.target.position,
                        hint: "run 'swift package resolve' beside \(root.shown(FilePaths.join(top, "Package.swift")))"))
            }
            checkoutFolders.insert(FilePaths.join(checkouts, found))
            return FilePaths.join(checkouts, found)
        }
    }

    private mutating func package(in folder: String) throws(PlanFailure) -> SwiftPackage {
        if let known = packages[folder] { return known }
        do {
            let text = ManifestText(try InputFile.text(at: root.shown(folder + "/Package.swift")))
            let package = SwiftPackage(folder: folder, text: text, json: try supply.manifest(in: folder))
            packages[folder] = package
            return package
        } catch {
            throw .invalid(error)
        }
    }
}

extension SwiftPackage {
    fileprivate var targets: [PackageTarget] {
        (json["targets"]?.array ?? []).compactMap { $0["name"]?.string }.compactMap(target(named:))
    }

    fileprivate func target(named name: String) -> PackageTarget? {
        guard let written = json["targets"]?.array?.first(where: { $0["name"]?.string == name }) else { return nil }
        return target(written).map { PackageTarget(package: self, json: written, target: $0) }
    }

    fileprivate func targetNames(ofProduct name: String) -> [String]? {
        json["products"]?.array?.first { $0["name"]?.string == name }?.strings("targets")
    }
}
