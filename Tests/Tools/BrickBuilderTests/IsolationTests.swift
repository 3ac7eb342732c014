import BrickRender
import Foundation
import TestSupport
import Testing

#if os(Linux)
    /// A team's code runs in workers, each of which makes one picture.
    @Suite(.serialized) struct IsolationTests {
        static let statics = """
            import BrickStories
            import Foundation

            enum Texts {
                static let title = Strings.hello()
                static let size = Traits.current.contentSize.rawValue
            }
            final class Theme {
                static let shared = Theme()
                var uses = 0
                var name = "none"
            }
            func brickbookSetUp() { Theme.shared.name += " then " + Traits.current.language }

            func line() -> Brick {
                Theme.shared.uses += 1
                let defaults = UserDefaults.standard.integer(forKey: "uses") + 1
                UserDefaults.standard.set(defaults, forKey: "uses")
                UserDefaults.standard.synchronize()
                let folders = [.cachesDirectory, .documentDirectory].map { FileManager.default.urls(for: $0, in: .userDomainMask)[0] }
                let files = folders.map { (try? Data().write(to: $0.appendingPathComponent("seen"), options: .withoutOverwriting)) != nil }
                let stored = UserDefaults.standard.integer(forKey: "uses")
                return Brick.label("\\(Texts.title) \\(Texts.size) \\(Theme.shared.uses) \\(stored) \\(files) \\(Theme.shared.name)")
            }

            enum AStories { static func story_One() -> Brick { line() } }
            enum BStories { static func story_One() -> Story { let brick = line(); return Story { brick } } }
            // Listing this reads the static.
            let values = ComponentStories("C", summary: Texts.title) { Story("One") { line() } }
            """

        @Test func staticsStartAnewInAnyOrderFilterAndShard() throws {
            let expected = ["default": "Hello default", "lang.de": "Hallo default", "xxxl": "Hello xxxl"]
            func settings(_ variants: [String]) -> String {
                #""strings": ["Strings"], "generate": [{"target": "Sources"}], "variants": \#(variants)"#
            }
            let folder = try ScratchFolder.sources(
                ["Stories.swift": Self.statics], settings: settings(expected.keys.sorted()))
            try folder.write(#"{"en": {"hello": "Hello"}, "de": {"hello": "Hallo"}}"#, to: "Strings/all.json")
            let home = try ScratchFolder()
            let outcome = try folder.run(
                "snapshot record", environment: ["HOME": home.path, "XDG_CACHE_HOME": folder[".cache"]])
            try #require(outcome.status == 0, "\(outcome.errors)")
            for story in ["A/One", "B/One", "C/One"] {
                for (variant, start) in expected {
                    let language = variant == "lang.de" ? "de" : "en"
                    let text = try folder.recorded(story, variant)
                    #expect(text.contains("\(start) 1 1 [true, true] none then \(language)"), "\(story) \(variant)")
                }
            }
            #expect(home.files().isEmpty)

            var random = SeededRandom(seed: 24)
            var order = expected.keys.sorted()
            for flags in ["", "--jobs 1", "--filter C/", "--filter B/One", "--shard 1/2", "--shard 2/2"] {
                let next = order.shuffled(using: &random)
                try folder.edit("brickbook.json", "\(order)", "\(next)")
                order = next
                #expect(try folder.run("snapshot verify " + flags).status == 0, "\(flags) \(order)")
            }
        }

        static let faults = """
            import BrickStories
            import Foundation

            func deeper(_ level: Int) -> Int { deeper(level + 1) + 1 }
            var zero = 0
            enum FaultStories {
                static func story_Fatal() -> Brick { fatalError("no theme") }
                static func story_Nil() -> Brick { Brick.label([String]().first!) }
                static func story_Index() -> Brick { Brick.label(["a"][zero + 1]) }
                static func story_Overflow() -> Brick { Brick.label("\\(Int.max - zero + 1)") }
                static func story_Recursion() -> Brick { Brick.label("\\(deeper(0))") }
                static func story_Exit() -> Brick { print("Goodbye"); exit(0) }
                static func story_Hang() -> Brick { while true { usleep(1000) } }
                static func story_Early() -> Story { preconditionFailure() }
                static func story_Dark() -> Brick { precondition(Traits.current.interfaceStyle != .dark); return Brick.label("Light") }
                static func story_Fine() -> Brick { print("::error::printed"); return Brick.label("Fine") }
            }
            """

        @Test func aTrapOrAHangIsReportedByNameAndLineAndTheRestAreDrawn() throws {
            let folder = try ScratchFolder.sources(
                ["Faults.swift": Self.faults], settings: #""variants": ["default", "dark"]"#)
            let outcome = try folder.run("snapshot record --json", environment: ["BRICKBOOK_STORY_SECONDS": "4"])
            #expect(outcome.status == 2)
            let problems = try #require(try JSON(parsing: outcome.output)["diagnostics"]?.array)
            #expect(problems.allSatisfy { $0["file"]?.string?.hasSuffix("Sources/Faults.swift") == true })
            #expect(
                problems.map { "\($0["line"] ?? 0) \($0["message"]?.string ?? "")" } == [
                    "4 the story 'Fault/Recursion' trapped: a bad memory access, as endless recursion makes",
                    "7 the story 'Fault/Fatal' trapped: no theme",
                    "8 the story 'Fault/Nil' trapped: Unexpectedly found nil while unwrapping an Optional value",
                    "9 the story 'Fault/Index' trapped: Index out of range",
                    "10 the story 'Fault/Overflow' trapped: arithmetic overflow",
                    "12 the story 'Fault/Exit' ended its process: Goodbye",
                    "13 the story 'Fault/Hang' ran for longer than the limit of 4 seconds",
                    "14 the story 'Fault/Early' trapped: Fatal error",
                    "15 the story 'Fault/Dark' trapped: Precondition failed",
                ])
            #expect(
                folder.files(in: "Snapshots/Fault").filter { $0.hasSuffix(".png") } == [
                    "Dark__default@3x.png", "Fine__dark@3x.png", "Fine__default@3x.png",
                ])
            #expect(outcome.errors.contains("printed") && !outcome.errors.contains("\n::error"))
        }

        @Test func aSetUpThatFailsIsReportedOnce() throws {
            let folder = try ScratchFolder.sources([
                "Card.swift": cardStory(#""Fine""#),
                "SetUp.swift": "private func brickbookSetUp() throws {\n    fatalError(\"no key\")\n}",
            ])
            let outcome = try folder.run("snapshot verify")
            #expect(outcome.status == 2 && outcome.errors.matches(of: /error/).count == 1, "\(outcome.errors)")
            #expect(outcome.errors.contains(/SetUp.swift:2:\d+: error: the project's set-up trapped: no key/))
            try folder.write("enum App { static func brickbookSetUp() {} }", to: "Sources/SetUp.swift")
            #expect(
                try folder.run("check").errors.contains("SetUp.swift:1:24: error: 'brickbookSetUp' can't be called"))
        }

        @Test func aStoryGetsNoNetworkFromAnySession() throws {
            let server = try LocalServer { _, connection in connection.reply(200, "secret") }
            let folder = try ScratchFolder.sources([
                "Card.swift": cardStory("outcomes"),
                "Fetch.swift": """
                import Foundation
                import FoundationNetworking
                let outcomes = fetch(.shared) + fetch(URLSession(configuration: .ephemeral))
                func fetch(_ session: URLSession) -> String {
                    var result = ""
                    let done = DispatchSemaphore(value: 0)
                    session.dataTask(with: URL(string: "\(server.origin)")!) { _, _, error in
                        result = error is URLError ? "offline " : "online "
                        done.signal()
                    }.resume()
                    done.wait()
                    return result
                }
                """,
            ])
            #expect(try folder.spoken("Card/Plain", environment: ["no_proxy": "*"]).contains("offline offline"))
            #expect(server.requests.isEmpty)
        }

        @Test func aThreadCanWaitForAStaticThatTheStoryIsMaking() throws {
            let folder = try ScratchFolder.sources([
                "Card.swift": cardStory("Slow.text + Slow.seenByOther()"),
                "Slow.swift": """
                import BrickStories
                import Foundation
                let done = DispatchSemaphore(value: 0)
                var seen = ""
                enum Slow {
                    static let text: String = {
                        DispatchQueue.global().async { seen = Slow.text + Traits.current.language; done.signal() }
                        usleep(200_000)
                        return "made "
                    }()
                    static func seenByOther() -> String { done.wait(); return seen }
                }
                """,
            ])
            #expect(try folder.spoken("Card/Plain", "--language de").contains("made made de"))
        }
    }
#endif
