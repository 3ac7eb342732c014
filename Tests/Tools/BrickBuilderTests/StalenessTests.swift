import Foundation
import TestSupport
import Testing

#if os(Linux)
    /// Whatever becomes of a build, the next picture is that of the files as they are.
    @Suite(.serialized) struct StalenessTests {
        func project() throws -> ScratchFolder {
            try .sources(["Card.swift": cardStory("title()"), "Title.swift": #"func title() -> String { "v0" }"#])
        }

        /// A `swiftc` that runs `script` and then the real one.
        func path(withCompiler script: String, in folder: ScratchFolder) throws -> [String: String] {
            let real = try folder.shell("command -v swiftc").output.dropLast()
            try folder.write("#!/bin/sh\nreal='\(real)'\n\(script)\nexec \"$real\" \"$@\"\n", to: "bin/swiftc")
            try folder.shell("chmod +x bin/*")
            return ["PATH": folder["bin"] + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")]
        }

        @Test func aDamagedFileOfAnyKindIsMadeAgain() throws {
            let folder = try project()
            var random = SeededRandom(seed: 24)
            var version = 0
            #expect(try folder.spoken("Card/Plain").contains("v0"))
            for ending in [".so", "library.record", ".swift.o", ".priors", "Sources.record", "index.record", ".pcm"] {
                for name in folder.files(in: ".brickbook/build") where name.hasSuffix(ending) {
                    var bytes = try folder.bytes(".brickbook/build/" + name)
                    for _ in 0..<20 { bytes[random.int(0...bytes.count - 1)] ^= 0x55 }
                    try folder.write(bytes, to: ".brickbook/build/" + name)
                }
                #expect(try folder.spoken("Card/Plain").contains("v\(version)"), "\(ending)")
                try folder.edit("Sources/Title.swift", "v\(version)", "v\(version + 1)")
                version += 1
                #expect(try folder.spoken("Card/Plain").contains("v\(version)"), "\(ending)")
            }
            #expect(folder.files(in: ".brickbook/build").count { $0.hasSuffix(".so") } == 1)
        }

        @Test func editsWithinOneSecondAllCountAcrossModules() throws {
            let folder = try ScratchFolder([
                "brickbook.json": #"{"sources": ["Cards", "Tokens"]}"#,
                "Cards/Card.swift": "import Tokens\n" + cardStory("title()"),
            ])
            for version in 0..<6 {
                // A default argument is compiled into its caller.
                try folder.write(
                    #"public func title(_ text: String = "v\#(version)") -> String { text }"#, to: "Tokens/A.swift")
                #expect(try folder.spoken("Card/Plain").contains("v\(version)"))
            }
        }

        @Test func aKilledBuildLeavesNothingThatIsTrusted() throws {
            let folder = try project()
            #expect(try folder.spoken("Card/Plain").contains("v0"))
            // The objects are of the edited file, and the tool never hears of it.
            let killing = try path(
                withCompiler: #"[ "${*#*-output-file-map}" = "$*" ] || { "$real" "$@"; kill -9 $PPID; exit 1; }"#,
                in: folder)
            try folder.edit("Sources/Title.swift", "v0", "v1")
            #expect(try folder.run("layout Card/Plain", environment: killing).status == 128 + 9)
            try folder.edit("Sources/Title.swift", "v1", "v0")
            try folder.edit("Sources/Card.swift", "title()", #"title() + "!""#)
            #expect(try folder.spoken("Card/Plain").contains("v0!"))
        }

        @Test func twoRunsAtOnceBuildOnce() throws {
            let folder = try project()
            let outcome = try folder.shell(
                #"seq 3 | xargs -P 3 -I _ "$TOOL" layout Card/Plain --accessibility"#)
            #expect(outcome.output.matches(of: /v0/).count == 3, "\(outcome.errors)")
            #expect(outcome.errors.matches(of: /Building/).count == 1)
        }

        @Test func aFileThatIsSavedDuringABuildIsBuiltByTheNextRun() throws {
            let folder = try project()
            let saving = try path(
                withCompiler:
                    #"[ "${*#*-output-file-map}" = "$*" ] || sed -i s/v0/v1/ '\#(folder["Sources/Title.swift"])'"#,
                in: folder)
            #expect(try folder.spoken("Card/Plain", environment: saving).contains("v0"))
            #expect(try folder.spoken("Card/Plain").contains("v1"))
        }

        @Test func anotherSwiftHasTheKitCompiledOnceIntoTheCache() throws {
            let folder = try project()
            #expect(try folder.spoken("Card/Plain").contains("v0"))
            // This stands for SwiftPM, and "builds" the kit that the tests were built with.
            let built = URL(fileURLWithPath: Tool.path).deletingLastPathComponent().path
            try folder.write(
                """
                #!/bin/sh
                echo "$*" >> '\(folder["builds"])'
                mkdir -p "$5/release/Modules" && cd '\(built)' && cp brickbook BrickSwiftSource "$5/release"
                cp Modules/Brick*.swiftmodule "$5/release/Modules"
                """, to: "bin/swift")
            var environment = try path(
                withCompiler:
                    #"[ "$1" != -print-target-info ] || { "$real" "$1" | sed 's/Swift version/Other/'; exit; }"#,
                in: folder)
            environment["XDG_CACHE_HOME"] = folder[".cache"]

            let first = try folder.run("layout Card/Plain --accessibility", environment: environment)
            #expect(first.output.contains("v0") && first.errors.contains("Building Brickbook's kit for Other"))
            #expect(first.errors.contains("Building Card.swift and 1 more"), "the project is compiled again too")
            #expect(try folder.run("layout Card/Plain", environment: environment).errors.isEmpty)
            #expect(try folder.text("builds").count(where: \.isNewline) == 1)

            let module = try #require(folder.files().first { $0.hasSuffix("Modules/Bricks.swiftmodule") })
            try folder.write("damaged", to: module)
            #expect(try folder.spoken("Card/Plain", environment: environment).contains("v0"))
            #expect(try folder.text("builds").count(where: \.isNewline) == 2)
        }

        @Test func nothingIsWrittenThroughALinkInPlaceOfTheWorkFolder() throws {
            let folder = try project()
            let elsewhere = try ScratchFolder()
            try FileManager.default.createSymbolicLink(
                atPath: folder[".brickbook"], withDestinationPath: elsewhere.path)
            #expect(try folder.spoken("Card/Plain", environment: ["XDG_CACHE_HOME": folder[".cache"]]).contains("v0"))
            #expect(
                elsewhere.files().isEmpty
                    && folder.files(in: ".cache/brickbook/projects").contains { $0.hasSuffix(".so") })
        }
    }
#endif
