import BrickLayers
import Foundation

/// An app's delegate is compiled and never made: `brickbookSetUp` does its work.
@MainActor @preconcurrency public protocol UIApplicationDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UISceneDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol UIWindowSceneDelegate: UISceneDelegate {}

public final class UIApplication: UIResponder {
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    public struct LaunchOptionsKey: Hashable, Sendable {}
    public struct OpenURLOptionsKey: Hashable, Sendable {}
    public struct OpenExternalURLOptionsKey: Hashable, Sendable {}

    public static let shared: UIApplication = UIApplication()

    public var isIdleTimerDisabled: Bool = false
    public var applicationIconBadgeNumber: Int = 0
    /// A picture has a window of its own. This one answers for the screen and its unsafe edges.
    public private(set) lazy var keyWindow: UIWindow? = UIWindow(frame: UIScreen.main.bounds)
    let scene: UIWindowScene = UIWindowScene()

    public var delegate: (any UIApplicationDelegate)? { nil }
    public var applicationState: State { .active }
    public var windows: [UIWindow] { [keyWindow].compactMap(\.self) }
    public var connectedScenes: Set<UIScene> { [scene] }
    public var statusBarOrientation: UIInterfaceOrientation { .current }
    public var statusBarFrame: CGRect {
        CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: CGFloat(HeadlessApp.current.safeArea.top))
    }
    public var preferredContentSizeCategory: UIContentSizeCategory {
        UITraitCollection.screen.preferredContentSizeCategory
    }

    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UITraitCollection.screen.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }

    /// No other app is installed.
    public func canOpenURL(_ url: URL) -> Bool { ["http", "https"].contains(url.scheme) }
    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) { completionHandler?(false) }

    public nonisolated static let openSettingsURLString: String = "app-settings:"
    /// These are never posted.
    public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
        "UIApplicationDidBecomeActiveNotification")
    public nonisolated static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
    public nonisolated static let willTerminateNotification: Notification.Name = .init(
        "UIApplicationWillTerminateNotification")
    public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = .init(
        "UIApplicationDidReceiveMemoryWarningNotification")
    public nonisolated static let significantTimeChangeNotification: Notification.Name = .init(
        "UIApplicationSignificantTimeChangeNotification")
}

open class UIScene: UIResponder {
    public enum ActivationState: Int, Sendable {
        case foregroundActive, foregroundInactive, background, unattached
    }

    open var activationState: ActivationState { .foregroundActive }
    open var delegate: (any UISceneDelegate)? { nil }
}

public final class UISceneSession: NSObject {}

open class UIWindowScene: UIScene {
    open var windows: [UIWindow] { UIApplication.shared.windows }
    open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
    open var screen: UIScreen { .main }
    open var interfaceOrientation: UIInterfaceOrientation { .current }
    open var traitCollection: UITraitCollection { .screen }
    open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

@MainActor @preconcurrency public final class UIStatusBarManager: NSObject {
    public var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
}

open class UIWindow: UIView {
    public struct Level: Hashable, RawRepresentable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 0)
        public static let statusBar: Self = Self(rawValue: 1000)
        public static let alert: Self = Self(rawValue: 2000)

        public static func + (lhs: Self, rhs: CGFloat) -> Self { Self(rawValue: lhs.rawValue + rhs) }
    }

    open var windowLevel: Level = .normal

    open var rootViewController: UIViewController? {
        didSet {
            oldValue?.viewIfLoaded?.removeFromSuperview()
            guard let view = rootViewController?.view else { return }
            // A window gives its root view its size, whatever that view says of constraints.
            view.translatesAutoresizingMaskIntoConstraints = true
            view.frame = bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            insert(view, at: 0)
        }
    }

    public convenience init() { self.init(frame: UIScreen.main.bounds) }
    public convenience init(windowScene: UIWindowScene) { self.init(frame: UIScreen.main.bounds) }

    override func prepareStandardState() { layout.outerSafeArea = HeadlessApp.current.safeArea }

    open var windowScene: UIWindowScene? { UIApplication.shared.scene }
    open var screen: UIScreen { .main }
    open var isKeyWindow: Bool { self === UIApplication.shared.keyWindow }

    open func makeKey() {}
    open func resignKey() {}
    open func makeKeyAndVisible() { isHidden = false }
}
