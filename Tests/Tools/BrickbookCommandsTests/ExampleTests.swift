import BrickRender
import TestSupport
import Testing

/// Builds the example package, as a user's project is built.
@Suite(.serialized) struct ExampleTests {
    func run(_ arguments: String...) throws -> Tool.Outcome {
        try Tool.run(arguments, in: Repository.root + "/Example", environment: ["BRICKBOOK_BUILD": "debug"])
    }

    @Test func swiftAndJSONStoriesCheckCleanly() throws {
        let outcome = try run("check", "--json")
        try #require(outcome.status == 0, "\(outcome.errors)")
        #expect(try outcome.json["diagnostics"] == [])
        #expect(try outcome.json["simulatorOnly"] == ["Avatar/Blurred"])
    }

    @Test func itsSnapshotsAreTheRecordedOnes() throws {
        try expectUnchanged(run("snapshot", "verify", "--json"))
    }

    /// Other fonts or libraries than the recorded ones excuse pixels that differ, and nothing else.
    private func expectUnchanged(_ outcome: Tool.Outcome) throws {
        try #require(outcome.status == 0 || outcome.status == 1, "\(outcome.errors)")
        let report = try outcome.json
        #expect(report["total"]?.number ?? 0 > 100)
        #expect(report["missing"] == 0 && report["damaged"] == 0 && report["stale"] == [], "\(outcome.output)")
        withKnownIssue("this machine has other fonts or libraries than the recording one", isIntermittent: true) {
            #expect(report["changed"] == 0 && outcome.status == 0, "\(outcome.output)")
        } when: {
            report["environmentChanges"] != []
        }
    }

    @Test(arguments: ["audit", "lint"]) func itHasNoFindings(command: String) throws {
        let outcome = try run(command, "--json")
        #expect(try outcome.status == 0 && outcome.json["findings"] == [], "\(outcome.output)\(outcome.errors)")
    }

    @Test func theGeneratedCodeIsUpToDate() throws {
        #expect(try run("generate", "--check").status == 0)
    }

    @Test func aSwiftStoryIsDocumentedWithItsCommentAndSource() throws {
        let site = try ScratchFolder()
        try #require(try run("docs", "-o", site.path).status == 0)
        let page = try site.text("components/ProjectCard.html")
        #expect(page.contains("<strong>16:9</strong>") && page.contains("story_Funded"))
        #expect(page.contains("Sources/Design/AcmeUI/Stories/ProjectStories.swift") && !page.contains(Repository.root))
        #expect(site.files(in: "images/ProjectCard").count == 7)
    }

    @Test func itsOwnTestsPass() throws {
        let outcome = try Tool.run(["test"], in: Repository.root + "/Example", program: "swift")
        #expect(outcome.status == 0 && outcome.output.contains("14 tests"), "\(outcome.output)\(outcome.errors)")
    }

    @Test(.enabled(if: LastRelease.hasHistory, "the clone lacks the last release"))
    func theLastReleasesExampleStillPassesItsTestsAndSnapshots() throws {
        let release = try LastRelease.checkout("Example")
        let manifest = try release.text("Example/Package.swift")
        try release.write(
            manifest.replacing(#""..""#, with: Repository.root.debugDescription), to: "Example/Package.swift")
        // The kit has been compiled in this folder already.
        let build = Repository.root + "/Example/.build"
        let tests = try Tool.run(["test", "--scratch-path", build], in: release["Example"], program: "swift")
        try #require(
            tests.status == 0 && tests.output.contains(/Test run with [1-9]\d+ tests/),
            "\(tests.output.suffix(4000))\(tests.errors.suffix(4000))")
        let catalog = build + "/debug/AcmeCatalog"
        for program in [catalog, Tool.path] {
            try expectUnchanged(Tool.run(["snapshot", "verify", "--json"], in: release["Example"], program: program))
        }
    }
}
