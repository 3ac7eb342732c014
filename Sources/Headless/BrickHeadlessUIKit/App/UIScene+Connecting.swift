import Foundation

extension UIScene {
    /// No link and no activity opens the app of a picture.
    public final class ConnectionOptions: NSObject {
        public var urlContexts: Set<UIOpenURLContext> { [] }
        public var userActivities: Set<NSUserActivity> { [] }
    }
}

public final class UIOpenURLContext: NSObject {
    public let url: URL

    init(url: URL) { self.url = url }
}

/// No other device or app is there to continue one.
open class NSUserActivity: NSObject {
    public let activityType: String
    open var title: String?
    open var webpageURL: URL?
    open var userInfo: [AnyHashable: Any]?

    public init(activityType: String) { self.activityType = activityType }
}
