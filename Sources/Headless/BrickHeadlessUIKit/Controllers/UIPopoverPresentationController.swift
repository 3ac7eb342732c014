import Foundation

@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let up: Self = Self(rawValue: 1)
    public static let down: Self = Self(rawValue: 2)
    public static let left: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let any: Self = Self(rawValue: 15)
}

/// At a compact width it is a sheet, unless its delegate says otherwise.
public final class UIPopoverPresentationController: UIPresentationController {
    public var sourceView: UIView?
    /// Null for all of the view.
    public var sourceRect: CGRect = .null
    public var barButtonItem: UIBarButtonItem?
    public var permittedArrowDirections: UIPopoverArrowDirection = .any
    public var backgroundColor: UIColor?
    public private(set) lazy var adaptiveSheetPresentationController: UISheetPresentationController =
        UISheetPresentationController(presentedViewController: presentedViewController, presenting: nil)

    private static let arrowLength: CGFloat = 13
    private static let screenMargin: CGFloat = 10
    private static let standardSize: CGSize = CGSize(width: 320, height: 480)

    override func arrange(in container: UIView) {
        let traits = container.traitCollection
        let isCompact = traits.horizontalSizeClass != .regular
        let adapted = isCompact ? delegate?.adaptivePresentationStyle(for: self, traitCollection: traits) : .some(.none)
        switch adapted ?? .automatic {
        case .none, .popover: float(in: container)
        case .fullScreen, .overFullScreen: super.arrange(in: container)
        default: adaptiveSheetPresentationController.arrange(in: container)
        }
    }

    private func float(in container: UIView) {
        HeadlessApp.warn("a popover is drawn above or below its source, without its arrow and its shadow")
        let view: UIView = presentedViewController.view
        view.frame = floatingFrame(in: container)
        view.layer.cornerRadius = 13
        view.layer.cornerCurve = .continuous
        view.clipsToBounds = true
        if view.backgroundColor == nil { view.backgroundColor = backgroundColor ?? .secondarySystemBackground }
    }

    private func floatingFrame(in container: UIView) -> CGRect {
        let safe = container.bounds.inset(by: container.safeAreaInsets)
        let room = safe.insetBy(dx: Self.screenMargin, dy: Self.screenMargin)
        let preferred = presentedViewController.preferredContentSize
        let width = min(room.width, preferred.width > 0 ? preferred.width : Self.standardSize.width)
        let height = min(room.height, preferred.height > 0 ? preferred.height : Self.standardSize.height)

        let source = source(in: container) ?? CGRect(x: room.midX, y: room.midY, width: 0, height: 0)
        let below = source.maxY + Self.arrowLength
        let goesBelow = permittedArrowDirections.contains(.up) && below + height <= room.maxY
        let beside = goesBelow ? below : source.minY - Self.arrowLength - height
        let top = permittedArrowDirections.isEmpty ? source.midY - height / 2 : beside
        return CGRect(
            x: max(room.minX, min(source.midX - width / 2, room.maxX - width)).rounded(),
            y: max(room.minY, min(top, room.maxY - height)).rounded(), width: width, height: height)
    }

    private func source(in container: UIView) -> CGRect? {
        if let bar = barButtonItem?.bar { return bar.convert(bar.bounds, to: container) }
        return sourceView.map { $0.convert(sourceRect.isNull ? $0.bounds : sourceRect, to: container) }
    }
}
