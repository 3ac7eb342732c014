#if canImport(UIKit) && canImport(SwiftUI)
    import BrickStories
    import SwiftUI
    import UIKit

    /// As the body of a `PreviewProvider`, one named Xcode preview for each story.
    public struct StoryPreviews: View {
        private let entries: [StoryCatalog.Entry]

        /// Previews of all the stories of these components.
        public init(_ stories: [ComponentStories]) { entries = stories.catalogEntries }

        /// One preview for each story.
        public var body: some View {
            ForEach(entries, id: \.id) { entry in StoryPreview(story: entry.story).previewDisplayName(entry.id) }
        }
    }

    private struct StoryPreview: UIViewControllerRepresentable {
        let story: Story

        func makeUIViewController(context: Context) -> StoryController { StoryController(story) }
        func updateUIViewController(_ controller: StoryController, context: Context) {}
    }
#endif
