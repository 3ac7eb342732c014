import TestSupport
import Testing

@testable import BrickModules

private let layers = #"{"layers": [{"name": "Low", "modules": "L/*"}, {"name": "High", "modules": "H/*"}]}"#

private func rules(in folder: ScratchFolder) throws -> [String] {
    let json = try JSON(parsing: folder.run("lint --json").output)
    return try #require(json["findings"]?.array).compactMap { $0["rule"]?.string }.sorted()
}

@Test func aBaselineAcceptsOnlyOldFindings() throws {
    let folder = try ScratchFolder([
        "brickbook.json": layers, "L/A/a.swift": "import B", "H/B/b.swift": "import A\nimport C", "H/C/c.swift": "",
    ])
    #expect(try rules(in: folder) == ["cycle", "sideways-import", "upward-import"])
    #expect(try folder.run("lint").status == 1)
    try folder.run("lint --write-baseline")
    try folder.write("\nimport B\nimport C", to: "L/A/a.swift")
    #expect(try rules(in: folder) == ["upward-import"])
}

@Test(arguments: ["", "-all_load"]) func xcodeTargetsAreHeldToTheLinkingRules(flags: String) throws {
    let project = """
        {rootObject = p; objects = {p = {targets = (a, b, c);};
        a = {isa = PBXNativeTarget; name = A; productType = com.apple.product-type.library.static;};
        b = {isa = PBXNativeTarget; name = B; productType = framework; buildPhases = (link); buildConfigurationList = l;};
        c = {isa = PBXNativeTarget; name = C; productType = framework; buildPhases = (link, embed);};
        link = {isa = PBXFrameworksBuildPhase; files = (f);}; f = {fileRef = r;}; r = {path = libA.a;};
        embed = {isa = PBXCopyFilesBuildPhase; dstSubfolderSpec = 10; files = (g);}; g = {fileRef = s;};
        s = {path = X.framework;}; l = {buildConfigurations = (d);};
        d = {name = Release; buildSettings = {OTHER_LDFLAGS = ("$(inherited)", "\(flags)",);};};};}
        """
    let folder = try ScratchFolder([
        "brickbook.json": layers, "P.xcodeproj/project.pbxproj": project, "L/A/a.swift": "let a = 1",
        "H/B/b.swift": "// Only links.", "H/C/c.swift": "import A\nimport B",
    ])
    let always = [
        "duplicated-static-library", "sideways-import", "umbrella-framework", "undeclared-import", "unused-dependency",
    ]
    #expect(try rules(in: folder) == (always + (flags.isEmpty ? ["missing-all-load"] : [])).sorted())
}

@Test func anAliasedImportIsOfTheRealModule() throws {
    let folder = try package(
        """
        .target(name: "A"),
        .target(name: "B", dependencies: ["A"], swiftSettings: [.unsafeFlags(["-module-alias", "UIKit=A"])]),
        """, files: ["Sources/A/a.swift": "let a = 1", "Sources/B/b.swift": "import UIKit\nlet b = 1"])
    #expect(try rules(in: folder) == [])
    try folder.write("let b = 1", to: "Sources/B/b.swift")
    #expect(try rules(in: folder) == ["unused-dependency"])
}

private func package(_ targets: String, files: [String: String]) throws -> ScratchFolder {
    let manifest = """
        // swift-tools-version: 5.9
        import PackageDescription
        let package = Package(name: "P", targets: [\(targets)])
        """
    let settings = #"{"layers": [{"name": "All", "modules": "Sources/*", "siblings": true}]}"#
    return try ScratchFolder(files.merging(["Package.swift": manifest, "brickbook.json": settings]) { own, _ in own })
}

@Test func aModuleHasTheNamesInItsMap() throws {
    let map = "// module Old {}\nmodule Zip [system] { module Inner { header \"z.h\" } }\nmodule Unzip {}"
    let folder = try package(
        #".target(name: "A", dependencies: ["CZip"]), .target(name: "B"), .systemLibrary(name: "CZip")"#,
        files: [
            "Sources/CZip/module.modulemap": map, "Sources/A/a.swift": "import Unzip\nlet a = 1",
            "Sources/B/b.swift": "import Zip\nimport Inner\nimport Old\nlet b = 1",
        ])
    #expect(try rules(in: folder) == ["undeclared-import"])
    #expect(try folder.run("lint --json").output.contains("'B' imports 'Zip'"))
}

@Test func onlyTheModuleThatCanImportAsksAboutIsOptional() throws {
    let source = """
        #if os(iOS) && canImport(B)
            #if DEBUG
                import B
            #endif
            import C
        #endif
        import B
        """
    let folder = try package(
        #".target(name: "A"), .target(name: "B"), .target(name: "C")"#,
        files: ["Sources/A/a.swift": source, "Sources/B/b.swift": "let b = 1", "Sources/C/c.swift": "let c = 1"])
    let summary = try SourceSummary(SourceFile(path: "a.swift", utf8: Array(source.utf8)))
    #expect(summary.imports.map(\.isOptional) == [true, false, false])
    #expect(try rules(in: folder) == ["undeclared-import", "undeclared-import"])
}
