import AcmeUI
import BrickUIKitTesting
import XCTest

final class StoryTests: XCTestCase {
    @MainActor func testFramesAndHeightsAreBrickbooks() throws {
        try verifyFrames(of: AcmeUIStoryIndex.components + ComponentStories.all(in: .main))
    }

    @MainActor func testSnapshots() throws {
        let stories = try AcmeUIStoryIndex.components + ComponentStories.all(in: .main)
        SimulatorSnapshots(variants: ["default", "dark", "xxxl", "rtl"]).verify(stories)
    }
}
