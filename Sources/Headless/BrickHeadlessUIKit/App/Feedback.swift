import Foundation

/// Nothing that is felt shows in a picture.
@MainActor @preconcurrency open class UIFeedbackGenerator: NSObject {
    public override init() {}

    open func prepare() {}
}

open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackStyle: Int, Sendable {
        case light, medium, heavy, soft, rigid
    }

    public convenience init(style: FeedbackStyle) { self.init() }

    open func impactOccurred() {}
    open func impactOccurred(intensity: CGFloat) {}
}

open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    open func selectionChanged() {}
}

open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackType: Int, Sendable {
        case success, warning, error
    }

    open func notificationOccurred(_ type: FeedbackType) {}
}

/// It starts empty in each picture.
public final class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    public var string: String?
    public var url: URL?
    public var image: UIImage?

    public var hasStrings: Bool { string != nil }
}
