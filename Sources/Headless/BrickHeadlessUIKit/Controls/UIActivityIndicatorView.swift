import BrickControls
import Foundation

open class UIActivityIndicatorView: UIView {
    public enum Style: Sendable {
        case medium, large, whiteLarge, white, gray
    }

    open var style: Style = .medium { didSet { invalidateIntrinsicContentSize() } }
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var color: UIColor!
    open var hidesWhenStopped: Bool = true { didSet { updateHiding() } }
    open private(set) var isAnimating: Bool = false { didSet { updateHiding() } }

    public override init(frame: CGRect) { super.init(frame: frame) }

    public init(style: Style) {
        self.style = style
        super.init(frame: .zero)
        sizeToFit()
    }

    public convenience init() { self.init(frame: .zero) }

    /// Unlike a plain view's, it can't fail.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        (coder as? NibCoder)?.decode(self)
    }

    override func prepareStandardState() { updateHiding() }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    /// It hides as any view does, so a stack closes up around it.
    private func updateHiding() { isHidden = hidesWhenStopped && !isAnimating }

    override var control: (any Control)? {
        var control = ActivityIndicatorControl()
        control.size = style == .large || style == .whiteLarge ? .large : .medium
        control.isAnimating = isAnimating
        control.hidesWhenStopped = hidesWhenStopped
        control.color = resolved(color) ?? (style == .white || style == .whiteLarge ? .white : control.color)
        return control
    }
}
