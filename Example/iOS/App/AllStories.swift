#if canImport(SwiftUI)
    import AcmeUI
    import BrickUIKit
    import SwiftUI

    struct AllStories: PreviewProvider {
        static var previews: some View { StoryPreviews(AcmeUIStoryIndex.components) }
    }
#endif
