import BrickStories
import SwiftUI

@MainActor enum BadgeStories {
    static func story_Brick() -> Brick { .label("a brick") }

    static func story_Controller() -> UIViewController { UINavigationController() }

    static func story_SwiftUI() -> some View { Text("in SwiftUI") }

    static func story_View() throws -> UILabel {
        let label = UILabel()
        label.text = "a view in " + Traits.current.language
        return label
    }
}
