import BrickControls
import Foundation

open class UIStackView: UIView {
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public nonisolated static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    public nonisolated static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    open var isBaselineRelativeArrangement: Bool = false {
        didSet {
            if isBaselineRelativeArrangement {
                HeadlessApp.warn("a stack's spacing is measured between edges, and not between baselines")
            }
        }
    }
    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { layout.invalidate() } }
    open var distribution: Distribution = .fill { didSet { layout.invalidate() } }
    open var alignment: Alignment = .fill { didSet { layout.invalidate() } }
    open var spacing: CGFloat = 0 { didSet { layout.invalidate() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { layout.invalidate() } }
    open private(set) var arrangedSubviews: [UIView] = [] { didSet { layout.invalidate() } }

    private var customSpacings: [ObjectIdentifier: CGFloat] = [:] { didSet { layout.invalidate() } }

    public override init(frame: CGRect) { super.init(frame: frame) }

    /// Unlike a plain view's, it can't fail.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        (coder as? NibCoder)?.decode(self)
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }
    open func insertArrangedSubview(_ view: UIView, at index: Int) { arrange(view, at: index) }
    /// It stays a subview.
    open func removeArrangedSubview(_ view: UIView) { forget(view) }

    open func customSpacing(after view: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(view)] ?? Self.spacingUseDefault
    }

    /// As in UIKit, this does nothing for a view that isn't arranged yet.
    open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {
        guard arrangedSubviews.contains(view) else { return }
        customSpacings[ObjectIdentifier(view)] = spacing == Self.spacingUseDefault ? nil : spacing
    }

    private func arrange(_ view: UIView, at index: Int) {
        if view.superview !== self { insert(view, at: .max) }
        view.translatesAutoresizingMaskIntoConstraints = false
        arrangedSubviews.removeAll { $0 === view }
        arrangedSubviews.insert(view, at: min(max(index, 0), arrangedSubviews.count))
    }

    override var standardMargins: BrickInsets { .zero }

    override func forget(_ subview: UIView) {
        arrangedSubviews.removeAll { $0 === subview }
        customSpacings[ObjectIdentifier(subview)] = nil
    }

    /// The graph knows a custom spacing by its view's name, and views may share one.
    static func nameInGraph(of view: UIView, at index: Int) -> String { "\(view.layout.name)[\(index)]" }

    func arrangement(margins: BrickInsets) -> Arrangement {
        var spacings: [String: Double] = [:]
        for (index, view) in arrangedSubviews.enumerated() {
            spacings[Self.nameInGraph(of: view, at: index)] = customSpacings[ObjectIdentifier(view)].map(Self.points)
        }
        let stack = StackArrangement(
            axis: axis == .horizontal ? .horizontal : .vertical, spacing: Self.points(spacing),
            alignment: brickAlignment,
            distribution: StackDistribution.allCases[distribution.rawValue], customSpacing: spacings)
        return Arrangement(
            kind: .stack(stack), padding: isLayoutMarginsRelativeArrangement ? margins : .zero, position: .unknown)
    }

    private static func points(_ spacing: CGFloat) -> Double { spacing == spacingUseSystem ? 8 : Double(spacing) }

    private var brickAlignment: StackAlignment {
        switch alignment {
        case .fill: .fill
        case .leading: .leading
        case .center: .center
        case .trailing: .trailing
        case .firstBaseline: axis == .horizontal ? .firstBaseline : .leading
        case .lastBaseline: axis == .horizontal ? .lastBaseline : .leading
        }
    }
}
