import BrickControls
import Foundation

/// The view of a navigation controller or a tab bar controller: one child's view, and a bar over it.
final class ContainerView: UIView {
    private(set) weak var shown: UIViewController?
    private let arrange: (ContainerView) -> Void

    init(bar: UIView, arrange: @escaping (ContainerView) -> Void) {
        self.arrange = arrange
        super.init(frame: .zero)
        clipsToBounds = true
        addSubview(bar)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        arrange(self)
        super.layoutSubviews()
    }

    /// With `keepsLast`, the view that was shown stays for a transition to take away.
    func show(_ controller: UIViewController, keepsLast: Bool = false) {
        if !keepsLast, shown !== controller, shown?.viewIfLoaded?.superview === self {
            shown?.view.removeFromSuperview()
        }
        shown = controller
        controller.view.frame = bounds
        insert(controller.view, at: 0)
    }

    /// Puts the child's view under a bar that reaches this far in from an edge, or else beside it.
    func cover(_ edge: UIRectEdge, by length: CGFloat?, isOpaque: Bool) {
        guard let shown else { return }
        let goesUnder =
            shown.edgesForExtendedLayout.contains(edge) && (!isOpaque || shown.extendedLayoutIncludesOpaqueBars)
        let covered = Double(length ?? 0)
        let unsafe = edge == .top ? layout.safeArea.top : layout.safeArea.bottom
        func insets(_ amount: Double) -> BrickInsets {
            edge == .top ? BrickInsets(top: amount) : BrickInsets(bottom: amount)
        }
        shown.view.frame = goesUnder ? bounds : bounds.inset(by: UIEdgeInsets(insets(covered)))
        shown.barInsets = insets(goesUnder ? max(0, covered - unsafe) : 0)
    }
}
