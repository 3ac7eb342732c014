import BrickControls
import Foundation

public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover

    var isSheet: Bool { [.automatic, .pageSheet, .formSheet, .popover].contains(self) }
}

public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

/// It is told only of a user's swipes, which the catalog doesn't have for views.
@MainActor @preconcurrency public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// An app's own subclass would never be asked, so this isn't open.
@MainActor @preconcurrency public class UIPresentationController: NSObject {
    public private(set) unowned var presentedViewController: UIViewController
    public weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

    init(presentedViewController: UIViewController, presenting: UIViewController?) {
        self.presentedViewController = presentedViewController
    }
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let up: Self = Self(rawValue: 1)
    public static let down: Self = Self(rawValue: 2)
    public static let left: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let any: Self = Self(rawValue: 15)
}

public final class UIPopoverPresentationController: UIPresentationController {
    public var sourceView: UIView?
    public var sourceRect: CGRect = .zero
    public var barButtonItem: UIBarButtonItem?
    public var permittedArrowDirections: UIPopoverArrowDirection = .any
    public var backgroundColor: UIColor?
}

public final class UISheetPresentationController: UIPresentationController {
    @MainActor public final class Detent {
        public struct Identifier: Hashable, RawRepresentable, Sendable {
            public let rawValue: String

            public init(rawValue: String) { self.rawValue = rawValue }
            public init(_ rawValue: String) { self.rawValue = rawValue }

            public static let medium: Self = Self("medium")
            public static let large: Self = Self("large")
        }

        public struct Context {
            public let maximumDetentValue: CGFloat
            public let containerTraitCollection: UITraitCollection
        }

        public let identifier: Identifier
        /// Without the unsafe edge at the bottom.
        fileprivate let height: (Context) -> CGFloat?

        private init(_ identifier: Identifier, height: @escaping (Context) -> CGFloat?) {
            self.identifier = identifier
            self.height = height
        }

        public static func large() -> Detent { Detent(.large) { $0.maximumDetentValue } }
        public static func medium() -> Detent { Detent(.medium) { 0.56 * $0.maximumDetentValue } }

        public static func custom(identifier: Identifier? = nil, resolver: @escaping (Context) -> CGFloat?) -> Detent {
            Detent(identifier ?? Identifier(UUID().uuidString), height: resolver)
        }
    }

    public var detents: [Detent] = [.large()]
    public var selectedDetentIdentifier: Detent.Identifier?
    public var largestUndimmedDetentIdentifier: Detent.Identifier?
    public var prefersGrabberVisible: Bool = false
    public var preferredCornerRadius: CGFloat?
    public var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
    public var prefersEdgeAttachedInCompactHeight: Bool = false {
        didSet {
            if prefersEdgeAttachedInCompactHeight, UITraitCollection.screen.verticalSizeClass == .compact {
                HeadlessApp.warn("a sheet fills a screen of compact height")
            }
        }
    }
    public var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false

    public func animateChanges(_ changes: () -> Void) { changes() }
    public func invalidateDetents() { presentedViewController.viewIfLoaded?.superview?.setNeedsLayout() }

    /// It opens at its lowest detent, unless one is selected.
    func height(upTo most: CGFloat, under traits: UITraitCollection) -> CGFloat {
        let context = Detent.Context(maximumDetentValue: most, containerTraitCollection: traits)
        let selected = detents.first { $0.identifier == selectedDetentIdentifier }?.height(context)
        return min(most, selected ?? detents.compactMap { $0.height(context) }.min() ?? most)
    }
}

/// Holds a presented controller's view over all that is on the screen.
final class PresentationView: UIView {
    let presented: UIViewController
    private let grabber: UIView = UIView()

    init(presenting controller: UIViewController, over screen: UIView) {
        presented = controller
        super.init(frame: screen.bounds)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        layer.zPosition = 1000
        if controller.modalPresentationStyle == .custom {
            HeadlessApp.warn("a custom presentation is drawn as one that fills the screen")
        }
        if isSheet, traitCollection.horizontalSizeClass == .regular {
            HeadlessApp.warn("a sheet or a popover is drawn as on a phone")
        }
        addSubview(controller.view)
        screen.insert(self, at: .max)
    }

    required init?(coder: NSCoder) { nil }

    private var isSheet: Bool {
        presented.modalPresentationStyle.isSheet && !(presented is UIAlertController)
            && traitCollection.verticalSizeClass != .compact
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        let view: UIView = presented.view
        let sheet = presented.ownPresentationController
        let isDimmed = presented is UIAlertController || (isSheet && sheet.largestUndimmedDetentIdentifier == nil)
        backgroundColor =
            isDimmed ? UIColor { UIColor(white: 0, alpha: $0.userInterfaceStyle == .dark ? 0.48 : 0.2) } : nil
        if presented.modalPresentationStyle == .fullScreen { backgroundColor = .black }
        guard isSheet else { return view.frame = bounds }
        let insets = superview?.safeAreaInsets ?? .zero
        let height =
            sheet.height(upTo: bounds.height - insets.top - 10 - insets.bottom, under: traitCollection).rounded()
            + insets.bottom
        view.frame = CGRect(x: 0, y: bounds.height - height, width: bounds.width, height: height)
        view.layer.cornerRadius = sheet.preferredCornerRadius ?? (traitCollection.brick.look.bars.floats ? 38 : 10)
        view.layer.cornerCurve = .continuous
        view.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
        view.clipsToBounds = true
        guard sheet.prefersGrabberVisible else { return }
        grabber.frame = CGRect(x: bounds.midX - 18, y: view.frame.minY + 5, width: 36, height: 5)
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = 2.5
        addSubview(grabber)
    }
}
