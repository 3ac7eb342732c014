import BrickControls
import Foundation

/// It lists its cases as `BaselineAdjustment` names them.
public enum UIBaselineAdjustment: String, Sendable {
    case alignBaselines, alignCenters, none
}

open class UILabel: UIView, UIContentSizeCategoryAdjusting {
    open var numberOfLines: Int = 1 { didSet { textDidChange() } }
    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet { if preferredMaxLayoutWidth != oldValue { textDidChange() } }
    }
    open var isEnabled: Bool = true
    open var isHighlighted: Bool = false
    open var highlightedTextColor: UIColor?
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumScaleFactor: CGFloat = 0
    open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { textDidChange() } }
    open var shadowColor: UIColor?
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1)
    open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
    open var allowsDefaultTighteningForTruncation: Bool = false {
        didSet {
            if allowsDefaultTighteningForTruncation {
                HeadlessApp.warn("a label's text isn't tightened before it is cut short")
            }
        }
    }

    var styled: StyledText = StyledText(lineBreakMode: .byTruncatingTail) { didSet { textDidChange() } }
    /// Where `drawText(in:)` was last told to draw; nil if an override hasn't called it.
    private var drawnRect: CGRect?
    /// A button draws the text of its own label.
    weak var owner: UIButton?

    override func prepareStandardState() {
        isUserInteractionEnabled = false
        contentMode = .redraw
    }

    open var text: String? {
        get { styled.text }
        set { if newValue != styled.text || styled.isAttributed { styled.text = newValue } }
    }

    open var attributedText: NSAttributedString? {
        get { styled.attributedText }
        set { styled.attributedText = newValue }
    }

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var font: UIFont! {
        get { styled.font }
        set { styled.font = newValue ?? .systemFont(ofSize: 17) }
    }

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var textColor: UIColor! {
        get { styled.color ?? .label }
        set { styled.color = newValue }
    }

    open var textAlignment: NSTextAlignment {
        get { styled.alignment }
        set { styled.alignment = newValue }
    }

    open var lineBreakMode: NSLineBreakMode {
        get { styled.lineBreakMode }
        set { styled.lineBreakMode = newValue }
    }

    private func textDidChange() {
        (owner ?? self).invalidateIntrinsicContentSize()
        layer.setNeedsDisplay()
    }

    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
        var label = label
        label.text.numberOfLines = max(0, lines)
        let wraps = lines != 1 && bounds.width > 0 && Double(bounds.width) < Limits.length
        let size = label.metrics(width: wraps ? Double(bounds.width) : nil, in: controlEnvironment).size
        return CGRect(
            origin: bounds.origin,
            size: CGSize(
                width: min(CGFloat(size.horizontal ?? 0), max(0, bounds.width)), height: CGFloat(size.vertical ?? 0)))
    }

    open override var intrinsicContentSize: CGSize {
        let own = preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : layout.wrappingWidth.map { CGFloat($0) }
        return fitting(numberOfLines == 1 ? nil : own)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        fitting(numberOfLines != 1 && size.width > 0 ? size.width : nil)
    }

    private func fitting(_ width: CGFloat?) -> CGSize {
        let far = CGFloat(Limits.length) * 2
        return textRect(
            forBounds: CGRect(x: 0, y: 0, width: min(width ?? far, far), height: far),
            limitedToNumberOfLines: numberOfLines
        ).size
    }

    open func drawText(in rect: CGRect) { drawnRect = rect }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    open override func draw(_ layer: CALayer, in context: CGContext) {
        drawnRect = nil
        super.draw(layer, in: context)
    }

    var shrinking: TextDrawing.Shrinking? {
        guard adjustsFontSizeToFitWidth else { return nil }
        return TextDrawing.Shrinking(
            minimumScale: Double(minimumScaleFactor).clampedToUnit,
            baselineAdjustment: BaselineAdjustment(rawValue: baselineAdjustment.rawValue) ?? .alignCenters)
    }

    private var label: LabelControl {
        var block = styled.block(in: self, adjustsFont: adjustsFontForContentSizeCategory)
        block.numberOfLines = max(0, numberOfLines)
        var label = LabelControl(block)
        label.isEnabled = isEnabled
        if isHighlighted { label.highlightColor = resolved(highlightedTextColor) }
        label.shrinking = shrinking
        label.shadow = resolved(shadowColor).map {
            TextDrawing.Shadow(
                color: $0, offset: BrickPoint(x: Double(shadowOffset.width), y: Double(shadowOffset.height)))
        }
        return label
    }

    override var control: (any Control)? { label }

    override var omissions: [String] {
        guard !lineBreakStrategy.contains(.pushOut), bounds.height > 1.5 * styled.font.lineHeight else { return [] }
        return ["a label avoids a last line of one word, whatever its 'lineBreakStrategy'"]
    }

    override func controlMetrics(width: Double?) -> ContentMetrics? {
        guard numberOfLines != 1 else { return super.controlMetrics(width: nil) }
        guard preferredMaxLayoutWidth > 0 else { return super.controlMetrics(width: width) }
        var metrics = super.controlMetrics(width: Double(preferredMaxLayoutWidth))
        metrics?.wraps = false
        return metrics
    }

    override func drawControl(_ control: any Control, in layer: inout Layer) {
        if let owner { return owner.draw(part: .title, in: &layer) }
        guard let drawnRect else { return }
        layer.drawing = control.drawing(in: RoundedRect(drawnRect.brick), environment: controlEnvironment)
        layer.drawingOverflow = drawnRect == bounds ? control.drawingOverflow(for: layer.frame.size) : nil
    }
}
