import BrickFoundation
import Foundation
import TestSupport
import Testing

@Suite struct VersionTests {
    /// For each format that a command reads: its file, and such a command.
    static let readers: [(StoredFormat, String, String)] = [
        (.project, "brickbook.json", "manifest"),
        (.brick, "card.brick.json", "layout card.brick.json --data data.json"),
        (.stories, "Toggle.stories.json", "check"),
        (.styles, "app.json", "styles resolve app.json"),
        (.translations, "texts.json", "strings show hello --from . --language en --arg A"),
        (.colors, "Colors.json", "assets list Colors.json"),
        (.routes, "routes.json", "links match acme://acme.example/help --routes routes.json"),
        (.screen, "offer.screen.json", "layout offer.screen.json"),
        (.clientManifest, "app.json", "check --client app.json"),
        (.renderEnvironment, "Snapshots/environment.json", "snapshot record"),
        (.review, "Report/review.json", "snapshot accept --from Report"),
        (.lintBaseline, "brickbook-baseline.json", "lint"),
        (.siteList, "Site/.brickbook-site.json", "docs -o Site"),
    ]

    @Test(arguments: StoredFormat.allCases) func everyVersionHasAFixtureAndARowInTheManual(format: StoredFormat) throws
    {
        for version in 1...format.version {
            let path = Fixture.path(format, version: version)
            #expect(FilePaths.isFolder(path), "save what the writer writes in \(path), and open it in a test")
        }
        let page = try String(contentsOfFile: Repository.root + "/docs/compatibility.md", encoding: .utf8)
        #expect(page.contains("| `\(format)` | \(format.version) |"))
    }

    @Test(arguments: readers)
    func aNewerVersionIsRefusedAndNothingIsWritten(format: StoredFormat, file: String, command: String) throws {
        let fixture = try Fixture.newest(format)
        if format == .clientManifest { try fixture.folder.write("{}", to: "brickbook.json") }
        try fixture.raiseVersion(in: file)
        let before = try fixture.folder.files().map(fixture.folder.bytes)
        let outcome = try fixture.folder.run(command)
        #expect(outcome.status == 2)
        #expect(outcome.errors.contains(FilePaths.name(of: file) + ":"), "\(outcome.errors)")
        #expect(
            outcome.errors.contains("version 99") && outcome.errors.contains("upgrade Brickbook"), "\(outcome.errors)")
        #expect(try fixture.folder.files().map(fixture.folder.bytes) == before)
    }

    @Test(arguments: [#""1""#, "0", "1.5", "true"]) func aVersionIsAWholeNumber(written: String) throws {
        let outcome = try ScratchFolder(["brickbook.json": #"{"version": \#(written)}"#]).run("check")
        #expect(outcome.status == 2 && outcome.errors.contains("brickbook.json:1:13: error: the version is a whole"))
    }

    @Test func otherJSONAmongTranslationsMayHaveAVersionOfItsOwn() throws {
        let folder = try ScratchFolder(["a.json": #"{"en": {"a": "A"}}"#, "package.json": #"{"version": "2.1.0"}"#])
        #expect(try folder.run("strings show a --from . --language en").output == "A\n")
    }
}
