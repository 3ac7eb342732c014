// swift-format-ignore-file
// What BrickStoriesPlugin writes for BadgeStories.swift, less sources and positions. StoryIndexSourceTests compares them.
import BrickFoundation
import BrickStories

public enum AcmeUIStoryIndex {
    @MainActor public static var components: [ComponentStories] { _findStories() }
}

@MainActor private func _findStories() -> [ComponentStories] {
    var _found: [ComponentStories] = []
    _found.append(BrickStories.ComponentStories("Badge", summary: "", position: .unknown, stories: []))
    _found[_found.count - 1].stories.append(.init(discovered: "Brick", summary: "", source: "", position: .unknown) { BadgeStories.story_Brick() })
    _found[_found.count - 1].stories.append(.init(simulatorOnly: "Controller", summary: "", source: "", position: .unknown) { BadgeStories.story_Controller() })
    _found[_found.count - 1].stories.append(.init(simulatorOnly: "SwiftUI", summary: "", source: "", position: .unknown) { BadgeStories.story_SwiftUI() })
    _found[_found.count - 1].stories.append(.init(simulatorOnly: "View", summary: "", source: "", position: .unknown) { try BadgeStories.story_View() })
    return _found
}
