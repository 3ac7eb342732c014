import BrickFoundation
import TestSupport
import Testing

#if os(Linux)
    private let partOfAnApp = [
        (
            name: "Atlas.swift",
            text: """
            import Cartography
            import UIKit

            func makeAtlas() -> ChartView { ChartView() }
            """
        ),
        (
            name: "Trip.swift",
            text: """
            import UIKit

            final class TripView: UILabel {
                func share() { presentEverywhere(self) }
            }

            enum TripStories {
                static func story_Title() -> UIView {
                    let view = TripView()
                    view.text = "Lisbon"
                    return view
                }

                static func story_Atlas() -> UIView { makeAtlas() }
            }
            """
        ),
    ]

    @Test func aClassWhoseSuperclassIsMissingTakesOnlyItsUsersAlong() throws {
        let files = (1...5).map {
            (
                "Map\($0).swift",
                "import Cartography\nfinal class Map\($0): ChartView {}\nfunc map\($0)() -> Map\($0) { .init() }"
            )
        }
        let stories = """
            import UIKit
            enum TripStories {
                static func story_Plain() -> UIView { UIView(frame: CGRect(x: 0, y: 0, width: 5, height: 5)) }
                static func story_Map() -> UIView { map1() }
                static func story_Named() -> UIView { UIView(frame: CGRect(x: 0, y: 0, width: Route.stops, height: 5)) }
            }
            class Screen: UIViewController {}
            final class Transcript: Screen {
                init(title: String) { super.init() }
                required init?(coder: NSCoder) { nil }
            }
            final class Route {
                static let stops = 3
                let name: String
                init(map: Map2) { name = "" }
            }
            """
        let folder = try ScratchFolder.sources(Dictionary(uniqueKeysWithValues: files + [("Trip.swift", stories)]))
        let report = try JSON(parsing: folder.run("coverage --json").output)
        #expect(report["stories"] == ["whole": 2, "partial": 0, "failed": 1])
        #expect(report["missing"]?.array?.map { [$0["name"], $0["uses"]] } == [["Cartography", 6]])
    }

    /// A project that imports a framework which isn't here, and calls a function that is nowhere.
    @Suite(.serialized, SharedProject(files: partOfAnApp))
    struct LeftOutTests {
        let folder: ScratchFolder

        init() throws {
            folder = try SharedProject.folder
        }

        @Test func aStoryThatRunsNothingMissingIsDrawn() throws {
            #expect(try folder.spoken("Trip/Title").contains("Lisbon"))
        }

        @Test func aStoryThatIsLeftOutFailsAtItsLineAndNamesTheCause() throws {
            #expect(try folder.run("snapshot record").status == 2)
            #expect(try folder.recorded("Trip/Title").contains("Lisbon"))

            let outcome = try folder.run("snapshot verify")
            #expect(outcome.status == 2)
            #expect(outcome.errors.contains("Trip.swift:14:43: error: cannot find 'makeAtlas'"), "\(outcome.errors)")
            #expect(outcome.errors.contains(/Atlas.swift:4:21: note: .*'ChartView'/), "\(outcome.errors)")
            #expect(try folder.run("snapshot verify --filter Trip/Title").status == 0)
        }

        @Test func coverageListsWhatIsLeftOutAndWhatIsWantedMost() throws {
            let outcome = try folder.run("coverage --json")
            try #require(outcome.status == 0, "\(outcome.errors)")
            let report = try JSON(parsing: outcome.output)
            #expect(report["stories"] == ["whole": 1, "partial": 0, "failed": 1])
            #expect(report["failedStories"]?.array?.map { $0["story"] } == ["Trip/Atlas"])
            #expect(report["partialStories"] == [])

            let missing = try #require(report["missing"]?.array)
            #expect(missing.map { $0["name"] } == ["Cartography", "presentEverywhere"])
            #expect(missing.map { $0["uses"] } == [2, 1])

            let files = try #require(report["files"]?["leftOut"]?.array)
            #expect(report["files"]?["built"] == 0)
            #expect(files.map { $0["path"] } == ["Sources/Atlas.swift", "Sources/Trip.swift"])
            let errors = try #require(files.last?["errors"]?.array)
            #expect(errors.map { $0["line"] } == [4, 14])
            #expect(errors.map { $0["followsFromAnother"] } == [false, true])
        }
    }
#endif
