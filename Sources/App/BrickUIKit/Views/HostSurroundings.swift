#if canImport(UIKit)
    import BrickScreens
    import UIKit

    /// What the host takes from the app around it. These are a phone's answers, and the tool has others for its pictures.
    @MainActor struct HostSurroundings {
        static var current: HostSurroundings = HostSurroundings()

        var hasNib: @MainActor (_ name: String, Bundle) -> Bool = { name, bundle in
            bundle.path(forResource: name, ofType: "nib") != nil
        }
        /// What shows in place of a remote image. Without one, the image is fetched.
        var storedImage: @MainActor (BrickImage) -> UIImage? = { _ in nil }
        /// Whether a list measures the rows ahead on another thread.
        var measuresAhead: Bool = true
    }
#endif
