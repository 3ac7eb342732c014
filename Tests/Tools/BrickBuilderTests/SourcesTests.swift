import BrickBuilder
import BrickProject
import BrickRender
import Foundation
import TestSupport
import Testing

#if os(Linux)
    @Suite(.serialized) struct SourcesTests {
        @Test func theStarterIsDrawnQuietlyAndNamesNoPathOfTheMachine() throws {
            let folder = try ScratchFolder()
            let start = try folder.run("init --swift")
            let written = folder.files()
            #expect(try written.allSatisfy { try !folder.text($0).contains(Repository.root) })
            let first = try folder.run("snapshot record")
            #expect(
                first.status == 0 && first.errors.wholeMatch(of: /Building Badge.swift and 1 more… [\d.]+ s\n/) != nil)
            #expect((start.output + first.errors + first.output).count(where: \.isNewline) <= 20)
            #expect(folder.files(in: "Snapshots/Badge").count == 7)
            #expect(folder.files().filter { !$0.hasPrefix(".brickbook/") && !$0.hasPrefix("Snapshots/") } == written)

            let second = try folder.run("snapshot verify")
            #expect(second.status == 0 && second.errors.isEmpty)
            // The translations are compiled in.
            try folder.edit("Strings/en.json", "new messages", "letters")
            #expect(try folder.spoken("Badge/Unread").contains("3 letters"))
        }

        @Test func anEditIsDrawnEvenIfTheFileKeepsItsTimeAndSize() throws {
            let folder = try ScratchFolder.sources([
                "Card.swift": cardStory("title"), "Title.swift": #"let title = "One""#,
            ])
            #expect(try folder.spoken("Card/Plain").contains("One"))
            try folder.shell(
                "cp -p Sources/Title.swift old; sed -i s/One/Two/ Sources/Title.swift; touch -r old Sources/Title.swift"
            )
            let outcome = try folder.run("layout Card/Plain --accessibility")
            #expect(outcome.output.contains("Two") && outcome.errors.hasPrefix("Building Title.swift… "))

            try folder.shell("rm Sources/Title.swift")
            #expect(try folder.run("layout Card/Plain").errors.contains("cannot find 'title' in scope"))
        }

        @Test func aSyntaxErrorAppearsOnceAndTheJSONStoriesGoOn() throws {
            let folder = try ScratchFolder.sources(["Card.swift": cardStory(#""Fine""#), "Other.swift": ""])
            try folder.write(jsonStory, to: "Text.stories.json")
            try #require(try folder.run("snapshot record").status == 0)
            try folder.write("let é: = 1\n", to: "Sources/Other.swift")
            try folder.edit("Text.stories.json", "JSON", "Changed")

            let outcome = try folder.run("snapshot record --prune")
            #expect(outcome.status == 2)
            #expect(outcome.errors.matches(of: /error/).count == 1, "\(outcome.errors)")
            #expect(outcome.errors.contains("\nSources/Other.swift:1:8: error: expected type\n"))
            #expect(
                try folder.recorded("Text/One").contains("Changed") && folder.recorded("Card/Plain").contains("Fine"))
            #expect(try folder.run("render Card/Plain -o a.png").status == 2)
            #expect(try !folder.run("snapshot verify --filter Card").errors.contains("no story matches"))

            try folder.write("", to: "Sources/Other.swift")
            #expect(try folder.run("snapshot verify").status == 0)
        }

        @Test func whatNeedsNoSwiftStoryBuildsNothing() throws {
            let folder = try ScratchFolder.sources(["Card.swift": cardStory("broken")])
            try folder.write(jsonStory, to: "Text.stories.json")
            for line in [
                "render Text/One -o a.png", "snapshot record --filter Text", "check Text.stories.json", "manifest",
            ] {
                let outcome = try folder.run(line)
                #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(line): \(outcome.errors)")
            }
            #expect(!FileManager.default.fileExists(atPath: folder[".brickbook/build"]))
            // Both stories have an n.
            #expect(try folder.run("snapshot record --filter n").errors.contains("cannot find 'broken'"))
        }

        @Test func withoutSwiftTheMessageSaysWhatToInstall() throws {
            let folder = try ScratchFolder.sources(["Card.swift": cardStory(#""Fine""#)])
            try folder.write(jsonStory, to: "Text.stories.json")
            let outcome = try folder.run("snapshot record", environment: ["PATH": folder.path])
            #expect(
                outcome.status == 2 && outcome.errors.contains("brickbook.json:1:14: error: Swift stories need Swift"))
            #expect(outcome.errors.contains("install Swift 6.2 or later"))
            #expect(try folder.recorded("Text/One").contains("JSON"))
        }

        @Test func foldersAreModulesInTheOrderOfTheirImports() throws {
            let folder = try ScratchFolder([
                "brickbook.json": #"{"sources": ["App \"作品\"", "Tokens", "Bricks"]}"#,
                "Tokens/A/Text.swift": "\u{FEFF}public let greeting = \"Hello\"\r\n",
                "Tokens/B/Text.swift": "public var counter = 0  // An error in Swift 6 mode.",
                "Bricks/Unused.swift": "struct Story {}",
                "App \"作品\"/Type.swift":
                    "/// The **card**.\nenum CardStories {}\n/// No component.\nenum UserStories {}",
                "App \"作品\"/main.swift": "fatalError()",
                "App \"作品\"/Card.swift": """
                import Bricks
                import Tokens

                extension CardStories {
                    #if DEBUG
                    static func story_Plain(name: String = "Ada") -> Brick { Brick.label("\\(greeting), \\(name)") }
                    #endif
                }
                """,
            ])
            #expect(try folder.spoken("Card/Plain").contains("Hello, Ada"))
            try #require(try folder.run("docs -o Site").status == 0)
            let page = try folder.text("Site/components/Card.html")
            #expect(
                page.contains("<strong>card</strong>") && page.contains("story_Plain") && !page.contains(folder.path))
            #expect(folder.files(in: "Site/components") == ["Card.html"])

            try folder.edit("Tokens/A/Text.swift", "greeting = \"Hello\"", "greeting = 42")
            #expect(try folder.spoken("Card/Plain").contains("42, Ada"))
            try folder.edit("App \"作品\"/Card.swift", "(greeting)", "(nothing)")
            #expect(
                try folder.run("check").errors.contains("\nApp \"作品\"/Card.swift:6:77: error: cannot find 'nothing'"))
        }

        @Test func aPackageStandsForItsLibrariesAndTheirBundles() throws {
            let folder = try ScratchFolder([
                "brickbook.json": #"{"sources": ["Kit/Package.swift"]}"#,
                "Kit/Package.swift": """
                // swift-tools-version: 6.2
                import PackageDescription
                let package = Package(
                    name: "Kit", defaultLocalization: "en", platforms: [.iOS(.v17)],
                    products: [.library(name: "Cards", targets: ["Cards"])],
                    targets: [
                        .target(name: "Names", resources: [.copy("name.txt")]),
                        .target(
                            name: "Cards", dependencies: ["Names"],
                            swiftSettings: [.define("PHONE", .when(platforms: [.iOS])), .defaultIsolation(MainActor.self)]),
                        .testTarget(name: "CardsTests", dependencies: ["Cards"]),
                    ])
                """,
                "Kit/Sources/Names/name.txt": "Ada",
                "Kit/Sources/Names/Name.swift": """
                import Foundation
                package func name() throws -> String {
                    try String(contentsOf: Bundle.module.url(forResource: "name", withExtension: "txt")!, encoding: .utf8)
                }
                """,
                "Kit/Sources/Cards/de.lproj/Localizable.strings": #""hello" = "Hallo";"#,
                "Kit/Sources/Cards/Card.swift": """
                import Bricks
                import Names
                var shown = 0
                #if PHONE
                enum CardStories { static func story_Plain() throws -> Brick { Brick.label(try name()) } }
                #endif
                """,
                "Kit/Tests/CardsTests/Tests.swift": "not Swift",
            ])
            #expect(try folder.spoken("Card/Plain").contains("Ada"))
            try folder.write("Grace", to: "Kit/Sources/Names/name.txt")
            #expect(try folder.spoken("Card/Plain").contains("Grace"))
            #expect(try folder.run("strings show hello --language de --bundle Cards").output == "Hallo\n")
            #expect(!folder.files().contains { $0.hasPrefix("Kit/.") || $0.hasSuffix(".resolved") })
        }

        @Test func anXcodeProjectStandsForItsTargetsForIOS() throws {
            let folder = try ScratchFolder([
                "brickbook.json": #"{"sources": ["App.xcodeproj"]}"#,
                "App.xcodeproj/project.pbxproj": """
                { rootObject = P; objects = {
                    P = { isa = PBXProject; targets = (A, T); mainGroup = G; };
                    G = { isa = PBXGroup; children = (F, U); sourceTree = "<group>"; };
                    F = { isa = PBXFileSystemSynchronizedRootGroup; path = App; sourceTree = "<group>"; };
                    U = { isa = PBXFileSystemSynchronizedRootGroup; path = Tests; sourceTree = "<group>"; };
                    A = { isa = PBXNativeTarget; name = "My App"; productType = "com.apple.product-type.application";
                        fileSystemSynchronizedGroups = (F); buildConfigurationList = L; };
                    T = { isa = PBXNativeTarget; name = Tests; productType = "com.apple.product-type.bundle.unit-test";
                        fileSystemSynchronizedGroups = (U); };
                    L = { isa = XCConfigurationList; buildConfigurations = (D); };
                    D = { isa = XCBuildConfiguration; name = Debug;
                        buildSettings = { SWIFT_VERSION = 5.0; SWIFT_ACTIVE_COMPILATION_CONDITIONS = "DEBUG BETA"; }; };
                }; }
                """,
                "App/App.swift":
                    "@main struct App { static func main() { fatalError() } }\n#if BETA\nlet title = #fileID\n#endif",
                "App/Card.swift": cardStory("title"),
                "Tests/Tests.swift": "not Swift",
            ])
            #expect(try folder.spoken("Card/Plain").contains("My_App/App.swift"))
        }
    }
#endif

@Suite struct SourceSettingsTests {
    @Test func onAMacTheMessageGivesTheContainersCommand() throws {
        let folder = try ScratchFolder.sources(["Card.swift": cardStory(#""Fine""#)])
        var problems = Diagnostics()
        let project = try #require(Project(root: folder.path, diagnostics: &problems))
        let builder = SwiftBuilder(project, progress: BuildProgress(isTerminal: false) { _ in }, platform: .mac)
        #expect(builder.build(diagnostics: &problems) == nil)
        let command = #"docker run --rm --platform linux/amd64 -v "$PWD":/project brickbook snapshot record"#
        #expect(problems.all.count == 1 && problems.all.first?.hint?.contains(command) == true)
        #expect(try String(contentsOfFile: Repository.root + "/docs/install.md", encoding: .utf8).contains(command))
    }

    @Test(arguments: [
        (#"{"sources": ["Nowhere"]}"#, "1:14: error: 'Nowhere' doesn't exist"),
        (#"{"sources": ["Sources/A.swift"]}"#, "1:14: error: 'Sources/A.swift' is not a folder of Swift"),
        (#"{"sources": [["Sources"]]}"#, "1:14: error: expected a path"),
        (#"{"sources": "Sources", "swift": {"catalog": "C"}}"#, "1:45: error: a project has either"),
    ])
    func aWrongEntryIsAnErrorAtItsPlace(settings: String, message: String) throws {
        let outcome = try ScratchFolder(["brickbook.json": settings, "Sources/A.swift": ""]).run("check")
        #expect(outcome.status == 2 && outcome.errors.contains(message), "\(outcome.errors)")
    }
}
