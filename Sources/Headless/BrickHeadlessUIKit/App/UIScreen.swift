import BrickLayers
import Foundation

@MainActor @preconcurrency public final class UIScreen: NSObject {
    public static let main: UIScreen = UIScreen()

    /// The variant's device, or else a phone of 390 by 844 points.
    public var bounds: CGRect { CGRect(origin: .zero, size: CGSize(HeadlessApp.current.screenSize)) }
    public var nativeBounds: CGRect {
        CGRect(
            x: 0, y: 0, width: min(bounds.width, bounds.height) * scale,
            height: max(bounds.width, bounds.height) * scale)
    }
    public var scale: CGFloat { traitCollection.displayScale }
    public var nativeScale: CGFloat { scale }
    public var traitCollection: UITraitCollection { .screen }
}

public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }

    static var current: Self {
        HeadlessApp.current.screenSize.width > HeadlessApp.current.screenSize.height ? .landscapeLeft : .portrait
    }
}

public typealias UIDeviceOrientation = UIInterfaceOrientation

/// The variant says how the device is held, whatever a controller supports.
public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let portrait: Self = Self(rawValue: 2)
    public static let portraitUpsideDown: Self = Self(rawValue: 4)
    public static let landscapeRight: Self = Self(rawValue: 8)
    public static let landscapeLeft: Self = Self(rawValue: 16)
    public static let landscape: Self = [.landscapeLeft, .landscapeRight]
    public static let allButUpsideDown: Self = [.portrait, .landscape]
    public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]
}

@MainActor @preconcurrency public final class UIDevice: NSObject {
    public static let current: UIDevice = UIDevice()
    public nonisolated static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")

    public var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.screen.userInterfaceIdiom }
    public var orientation: UIDeviceOrientation { .current }
    public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
    public var name: String { model }
    public var systemName: String { "iOS" }
    public var systemVersion: String { _isAvailable(iOS: 26) ? "26.0" : "18.6" }
    public var identifierForVendor: UUID? { UUID(uuidString: "00000000-0000-4000-8000-000000000000") }
}
