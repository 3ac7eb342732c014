import TestSupport
import Testing

@Suite(.serialized) struct NewModuleTests {
    let settings = #"""
        {"layers": [{"name": "Features", "modules": ["Modules/Features/*"]}, {"name": "Flows", "modules": ["Modules/Flows/*"]}]}
        """#

    @Test func aNewFeatureAndANewFlowPassTheirTestsAndTheLinter() throws {
        let folder = try ScratchFolder(["brickbook.json": settings])
        try #require(try folder.run("new feature Basket --kit", Repository.root).status == 0)
        try #require(try folder.run("new flow CheckoutFlow").status == 0)
        for module in ["Features/BasketFeature", "Flows/CheckoutFlows"] {
            // One build folder, so that the kit is compiled once.
            let outcome = try Tool.run(
                ["test", "--scratch-path", Repository.root + "/.build/new-modules"], in: folder["Modules/" + module],
                program: "swift")
            #expect(outcome.status == 0 && outcome.output.contains("2 tests"), "\(outcome.output)\(outcome.errors)")
        }
        let lint = try folder.run("lint")
        #expect(lint.status == 0, "\(lint.output)\(lint.errors)")
    }

    @Test func theDependencyIsCopiedAndNothingIsOverwritten() throws {
        let entry = #".package(url: "https://example.com/kit/Brickbook.git", .upToNextMinor(from: "1.2.0"))"#
        let folder = try ScratchFolder(["brickbook.json": "{}", "Package.swift": "dependencies: [\(entry)]"])
        try #require(try folder.run("new feature Basket").status == 0)
        #expect(try folder.text("Modules/Features/BasketFeature/Package.swift").contains("[\(entry)]"))
        #expect(try folder.run("new feature Basket").errors.contains("exists already"))
        #expect(try folder.run("new feature ../Up").status == 2)
    }
}
