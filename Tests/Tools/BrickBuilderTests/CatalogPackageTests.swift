import Foundation
import TestSupport
import Testing

#if os(Linux)
    /// Projects with `swift.catalog`, which the tool compiles against its own kit.
    @Suite(.serialized) struct CatalogPackageTests {
        func package(dependencies: String = "", targets: String = "", uses: String = "") throws -> ScratchFolder {
            try ScratchFolder([
                "brickbook.json": #"{"swift": {"catalog": "Catalog"}, "variants": ["default", "dark"]}"#,
                "Package.swift": """
                // swift-tools-version: 6.2
                import PackageDescription
                let package = Package(
                    name: "Mine",
                    dependencies: [.package(name: "Brickbook", path: \(Repository.root.debugDescription)), \(dependencies)],
                    targets: [
                        \(targets)
                        .executableTarget(
                            name: "Catalog", dependencies: [.product(name: "BrickbookCommands", package: "Brickbook"), \(uses)],
                            plugins: [.plugin(name: "BrickStoriesPlugin", package: "Brickbook")])
                    ])
                """,
                "Sources/Catalog/main.swift":
                    "import BrickbookCommands\nBrickbook.run(stories: StoryIndex.components)\n",
                "Sources/Catalog/Card.swift": cardStory(#""Fine""#),
            ])
        }

        @Test func theStarterPackageIsDrawnWithoutCompilingTheKit() throws {
            let folder = try ScratchFolder()
            try #require(try folder.run("init --swift --kit", Repository.root).status == 0)
            let written = folder.files()
            let outcome = try folder.run("snapshot record")
            #expect(outcome.status == 0 && outcome.errors.count(where: \.isNewline) == 1, "\(outcome.errors)")
            #expect(try folder.spoken("Badge/Unread").contains("3 new messages"))
            #expect(folder.files().filter { !$0.hasPrefix(".brickbook/") && !$0.hasPrefix("Snapshots/") } == written)
            #expect(!folder.files().contains { $0.contains("BrickLayout") })

            try folder.write(jsonStory, to: "Text.stories.json")
            let bare = try folder.run("snapshot record", environment: ["PATH": folder.path])
            #expect(bare.status == 2 && folder.files(in: "Snapshots/Text").count == 7)
        }

        @Test func itsClassesHoldForJSONStoriesAndStartAnewForEachPicture() throws {
            let folder = try package()
            try folder.write(
                """
                import BrickbookCommands
                enum Ring { static let side: Double = Traits.current.interfaceStyle == .dark ? 20 : 10 }
                var registry = BrickRegistry()
                registry.register(class: "Ring", size: { _ in BrickSize(width: Ring.side, height: Ring.side) }) { _, _ in }
                registry.register(class: "Broken") { _, _ in fatalError("unfinished") }
                Brickbook.run(stories: StoryIndex.components, registry: registry)
                """, to: "Sources/Catalog/main.swift")
            try folder.write(
                """
                {"stories": [{"name": "Ring", "brick": {"targetClass": "Ring"}},
                             {"name": "Broken", "width": 9, "height": 9, "brick": {"targetClass": "Broken"}}]}
                """, to: "Own.stories.json")
            let outcome = try folder.run("snapshot record")
            #expect(
                outcome.errors.contains(/main.swift:5:\d+: error: the story 'Broken' trapped: unfinished/),
                "\(outcome.errors)")
            // A PNG file has its width in bytes 16 to 19.
            let widths = try ["default", "dark"].map { try folder.bytes("Snapshots/Own/Ring__\($0)@3x.png")[19] }
            #expect(widths == [30, 60])

            // Without the classes, the pictures would be wrong.
            try folder.shell("rm -r Snapshots")
            #expect(try folder.run("snapshot record", environment: ["PATH": folder.path]).status == 2)
            #expect(folder.files(in: "Snapshots").isEmpty)
        }

        @Test func aMainThatStartsAThreadOrTrapsTakesNothingDown() throws {
            let folder = try package()
            try folder.edit(
                "Sources/Catalog/main.swift", "Brickbook.run",
                "import Foundation\nThread.detachNewThread { sleep(1000) }\nBrickbook.run")
            #expect(try folder.spoken("Card/Plain").contains("Fine"))
            try folder.edit(
                "Sources/Catalog/main.swift", "Brickbook.run", "precondition(1 > Int(getpid()))\nBrickbook.run")
            let outcome = try folder.run("layout Card/Plain")
            #expect(
                outcome.status == 2 && outcome.errors.contains(/main.swift:4:\d+: error: the project's set-up trapped/))
        }

        @Test func aDependencyIsFetchedBelowTheWorkFolder() throws {
            let other = try ScratchFolder([
                "Words/Package.swift": """
                // swift-tools-version: 5.9
                import PackageDescription
                let package = Package(
                    name: "Words", products: [.library(name: "Words", targets: ["Words"])], targets: [.target(name: "Words")])
                """,
                "Words/Sources/Words/Words.swift": #"public let word = "first""#,
            ])
            let commit =
                "git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Release && git tag"
            try other.shell(
                "cd Words; git init -q; \(commit) 1.0.0; sed -i s/first/second/ Sources/Words/*; \(commit) 2.0.0")
            let folder = try package(
                dependencies: #".package(url: "file://\#(other["Words"])", exact: "1.0.0")"#, uses: #""Words""#)
            try folder.write("import Words\n" + cardStory("word"), to: "Sources/Catalog/Card.swift")
            #expect(try folder.spoken("Card/Plain").contains("first"))
            try folder.edit("Package.swift", #"exact: "1.0.0""#, #"from: "2.0.0""#)
            #expect(try folder.spoken("Card/Plain").contains("second"))
            #expect(!folder.files().contains { $0 == "Package.resolved" || $0.hasPrefix(".build") })
        }

        @Test func aPackageWithCIsLeftToSwiftPM() throws {
            let folder = try package(targets: #".target(name: "CSums"),"#, uses: #""CSums""#)
            try folder.write("int one(void) { return 1; }", to: "Sources/CSums/sums.c")
            // A real build would compile the kit.
            let real = try folder.shell("command -v swift").output.dropLast()
            try folder.write(
                """
                #!/bin/sh
                [ "$1" = build ] || exec '\(real)' "$@"
                mkdir -p "$5/release" && printf '#!/bin/sh\\necho "catalog: $*"' > "$5/release/Catalog"
                chmod +x "$5/release/Catalog"
                """, to: "bin/swift")
            try folder.shell("chmod +x bin/swift")
            let path = folder["bin"] + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")
            let outcome = try folder.run("snapshot verify", environment: ["PATH": path])
            #expect(outcome.errors.hasPrefix("Building Catalog with SwiftPM, as the target 'CSums' has 'sums.c'"))
            #expect(outcome.output == "catalog: snapshot verify\n")
            #expect(folder.files().contains(".brickbook/build/swiftpm/release/Catalog"))
        }
    }
#endif
