import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UIScrollViewDelegate: NSObjectProtocol {
    func scrollViewDidScroll(_ scrollView: UIScrollView)
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
    public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
    public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
    public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
    public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
}

/// Each kind of scroll view has a `delegate` of its own type. Swift can't override a property with another type, but it takes
/// the most specific of several protocol extensions.
@MainActor @preconcurrency public protocol _Scrolling: AnyObject {}

extension _Scrolling where Self: UIScrollView {
    public var delegate: (any UIScrollViewDelegate)? {
        get { scrollDelegate }
        set { scrollDelegate = newValue }
    }
}

open class UIScrollView: UIView, _Scrolling {
    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }

    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
    }

    public enum IndicatorStyle: Int, Sendable {
        case `default`, black, white
    }

    public struct DecelerationRate: Hashable, RawRepresentable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 0.998)
        public static let fast: Self = Self(rawValue: 0.99)
    }

    open var contentSize: CGSize = .zero
    open var contentInset: UIEdgeInsets = .zero { didSet { if contentInset != oldValue { setNeedsLayout() } } }
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic { didSet { setNeedsLayout() } }
    open var isScrollEnabled: Bool = true {
        didSet { if isScrollEnabled != oldValue { invalidateIntrinsicContentSize() } }
    }
    open var refreshControl: UIRefreshControl?
    open var zoomScale: CGFloat = 1 {
        didSet { if zoomScale != 1 { HeadlessApp.warn("a scroll view's zoom is left out") } }
    }
    /// These change only how it follows a finger, and what shows meanwhile.
    open var isPagingEnabled: Bool = false
    open var isDirectionalLockEnabled: Bool = false
    open var bounces: Bool = true
    open var bouncesZoom: Bool = true
    open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    open var scrollsToTop: Bool = true
    open var delaysContentTouches: Bool = true
    open var canCancelContentTouches: Bool = true
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var indicatorStyle: IndicatorStyle = .default
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var decelerationRate: DecelerationRate = .normal
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()

    weak var scrollDelegate: (any UIScrollViewDelegate)? { didSet { setNeedsLayout() } }
    /// Until it is given an offset, it rests at the start of its content.
    private var hasOwnOffset: Bool = false
    /// What `adjustedContentInsetDidChange` last told of.
    private var knownInset: UIEdgeInsets = .zero

    override func prepareStandardState() { layer.masksToBounds = true }

    open var isDragging: Bool { false }
    open var isTracking: Bool { false }
    open var isDecelerating: Bool { false }
    open var contentLayoutGuide: UILayoutGuide { layout.guide(.scrollContent) }
    open var frameLayoutGuide: UILayoutGuide { layout.guide(.scrollFrame) }

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set {
            hasOwnOffset = true
            scroll(to: newValue)
        }
    }

    open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
    open func flashScrollIndicators() {}
    open func touchesShouldCancel(in view: UIView) -> Bool { true }
    open func adjustedContentInsetDidChange() {}

    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        let visible = bounds.inset(by: adjustedContentInset)
        guard !visible.isEmpty else { return }
        let across = min(max(0, rect.maxX - visible.maxX), rect.minX - visible.minX)
        let down = min(max(0, rect.maxY - visible.maxY), rect.minY - visible.minY)
        if across != 0 || down != 0 { scrollWithinContent(to: CGPoint(x: bounds.minX + across, y: bounds.minY + down)) }
    }

    open var adjustedContentInset: UIEdgeInsets {
        var added = layout.safeArea
        switch contentInsetAdjustmentBehavior {
        case .always: break
        case .never: added = .zero
        case .automatic, .scrollableAxes:
            let isUnderBar =
                contentInsetAdjustmentBehavior == .automatic
                && ancestry.contains { $0.controller?.navigationController != nil }
            if !alwaysBounceHorizontal, contentSize.width <= bounds.width {
                added = BrickInsets(top: added.top, bottom: added.bottom)
            }
            if !alwaysBounceVertical, !isUnderBar, contentSize.height <= bounds.height {
                added = BrickInsets(left: added.left, right: added.right)
            }
        }
        return UIEdgeInsets(contentInset.brick.adding(added))
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if !hasOwnOffset { scroll(to: restingOffset) }
        guard adjustedContentInset != knownInset else { return }
        knownInset = adjustedContentInset
        adjustedContentInsetDidChange()
    }

    override var omissions: [String] {
        var found: [String] = []
        if refreshControl?.isRefreshing == true { found.append("the spinner of a refresh control is left out") }
        let bar = ancestry.lazy.compactMap { $0.controller?.navigationController }.first
        if isScrolledDown, bar?.isNavigationBarHidden == false {
            found.append("a navigation bar looks as it does while its content is at the top")
        }
        return found
    }

    var isScrolledDown: Bool { contentOffset.y > restingOffset.y }

    var restingOffset: CGPoint { CGPoint(x: -adjustedContentInset.left, y: -adjustedContentInset.top) }

    /// Whether constraints give its content size.
    var hasConstrainedContent: Bool { subviews.contains { !$0.translatesAutoresizingMaskIntoConstraints } }

    /// Along the axis that has more to show.
    func scroll(by distance: CGFloat) {
        guard isScrollEnabled else { return }
        let isSideways = contentSize.width - bounds.width > contentSize.height - bounds.height
        scrollDelegate?.scrollViewWillBeginDragging(self)
        scrollWithinContent(
            to: CGPoint(x: bounds.minX + (isSideways ? distance : 0), y: bounds.minY + (isSideways ? 0 : distance)))
        scrollDelegate?.scrollViewDidEndDragging(self, willDecelerate: true)
        scrollDelegate?.scrollViewDidEndDecelerating(self)
    }

    func scrollWithinContent(to offset: CGPoint) {
        let insets = adjustedContentInset
        contentOffset = CGPoint(
            x: max(-insets.left, min(offset.x, contentSize.width + insets.right - bounds.width)),
            y: max(-insets.top, min(offset.y, contentSize.height + insets.bottom - bounds.height)))
    }

    private func scroll(to offset: CGPoint) {
        guard offset != layer.bounds.origin else { return }
        layer.bounds.origin = offset
        setNeedsLayout()
        scrollDelegate?.scrollViewDidScroll(self)
    }
}

open class UIRefreshControl: UIControl {
    open private(set) var isRefreshing: Bool = false
    open var attributedTitle: NSAttributedString?

    open func beginRefreshing() { isRefreshing = true }
    open func endRefreshing() { isRefreshing = false }
}
