import BrickToolFoundation

extension Manifest {
    /// These manifests and all that they lead to, as one, with its dependencies resolved.
    init(loading paths: [String], root: ProjectRoot) {
        self.init()
        var pending = paths
        var seen = Set<String>()
        while !pending.isEmpty {
            let wave = pending.map { path in
                FilePaths.join(FilePaths.canonical(FilePaths.folder(of: path)), FilePaths.name(of: path))
            }
            .filter { seen.insert($0).inserted }
            let read = wave.mapInParallel { Manifest(at: $0, root: root) }
            pending = read.flatMap(\.references)
            targets += read.flatMap(\.targets)
            products += read.flatMap(\.products)
            for manifest in read { diagnostics.add(manifest.diagnostics) }
        }
        resolveDependencies()
    }

    private init(at path: String, root: ProjectRoot) {
        do throws(Diagnostic) {
            switch path.fileExtension {
            case "xcodeproj": self = try XcodeProject(at: path, root: root).manifest()
            case "xcworkspace": try self.init(workspace: path, root: root)
            default: self = try SwiftPackage(at: path, root: root).manifest()
            }
        } catch {
            self.init(diagnostics: Diagnostics(error))
        }
    }

    private mutating func resolveDependencies() {
        let byName = Dictionary(grouping: targets.indices) { targets[$0].name }
        let byFile = Dictionary(grouping: targets.indices.filter { targets[$0].isLibrary }) { targets[$0].productName }
        let productsByName = Dictionary(grouping: products, by: \.name)
        func find(_ name: String, in manifest: String) -> [Int] {
            byName[name, default: []].filter { targets[$0].manifest == manifest }
        }
        func members(of product: Product) -> [Int] { product.targets.flatMap { find($0, in: product.package) } }

        var named: Set<String> = []
        for index in targets.indices {
            let home = targets[index].manifest
            let resolved = targets[index].dependencies.compactMap { dependency -> Dependency? in
                func product(of package: String?) -> [Int] {
                    let candidates = productsByName[dependency.name, default: []].filter { $0.package != home }
                    let exact = candidates.first { candidate in
                        FilePaths.name(of: candidate.package).lowercased() == package?.lowercased()
                    }
                    named.insert(dependency.name)
                    return (exact ?? candidates.first).map(members) ?? []
                }
                var dependency = dependency
                let own = find(dependency.name, in: home)
                switch dependency.reference {
                case .target: dependency.targets = own
                case .product(let package): dependency.targets = product(of: package)
                case .targetOrProduct: dependency.targets = own.isEmpty ? product(of: nil) : own
                case .file, .looseName:
                    let builders = byFile[dependency.name, default: []].filter { $0 != index }
                    dependency.targets = Array((builders.filter { targets[$0].manifest == home } + builders).prefix(1))
                    if case .looseName = dependency.reference, builders.isEmpty { return nil }
                }
                return dependency
            }
            targets[index].dependencies = Self.merged(resolved)
        }

        let offeredStatically = Set(products.filter { $0.linkage != "dynamic" }.flatMap(members))
        for product in products {
            let all = members(of: product)
            if product.linkage == "static" { for index in all { targets[index].isArchive = true } }
            guard product.linkage == "dynamic",
                let head = all.first(where: { targets[$0].name == product.name }) ?? all.first,
                named.contains(product.name) || !offeredStatically.contains(head)
            else { continue }
            targets[head].kind = .dynamicLibrary
            let position = targets[head].position
            let implied = all.filter { $0 != head }.map { index in
                Dependency(
                    name: targets[index].name, reference: .target, position: position, isImplied: true, targets: [index]
                )
            }
            targets[head].dependencies += implied
        }
    }

    /// Xcode names one framework up to three times: to order the build, to link it and to embed it.
    private static func merged(_ dependencies: [Dependency]) -> [Dependency] {
        dependencies.reduce(into: []) { result, next in
            guard
                let same = result.firstIndex(where: { known in
                    known.targets == next.targets && (known.name == next.name || !next.targets.isEmpty)
                })
            else { return result.append(next) }
            result[same].isLinked = result[same].isLinked || next.isLinked
            result[same].isEmbedded = result[same].isEmbedded || next.isEmbedded
        }
    }
}
