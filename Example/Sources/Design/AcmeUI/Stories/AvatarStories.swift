import BrickStories

#if canImport(UIKit)
    import UIKit
#endif

/// A round badge with a name's initials.
enum AvatarStories {
    /// For a byline and for the profile.
    static func story_Sizes() -> Brick {
        Brick.row(spacing: style.spacing.medium, alignment: .center) {
            avatar("Lumen Works")
            avatar("Sample User", size: .large)
        }
    }

    static func story_Byline() -> Brick { byline("Lumen Works").width(343) }

    #if canImport(UIKit)
        /// Behind a blur, which only UIKit can draw.
        @MainActor static func story_Blurred() -> UIView {
            UIVisualEffectView(effect: UIBlurEffect(style: .regular))
        }
    #endif
}
