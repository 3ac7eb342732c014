import BrickLayers
import Foundation

public enum CATextLayerAlignmentMode: String, Sendable {
    case natural, left, right, center, justified
}

public enum CATextLayerTruncationMode: Sendable {
    case none, start, end, middle
}

open class CATextLayer: CALayer {
    /// A `String` or an `NSAttributedString`.
    open var string: Any?
    /// A `UIFont`, a `CGFont`, or a font's name.
    open var font: Any?
    open var fontSize: CGFloat = 36
    open var foregroundColor: CGColor? = UIColor.white.cgColor
    open var isWrapped: Bool = false
    open var alignmentMode: CATextLayerAlignmentMode = .natural
    open var truncationMode: CATextLayerTruncationMode = .none

    override func addContent(to layer: inout Layer) {
        super.addContent(to: &layer)
        let face =
            font as? UIFont
            ?? UIFont(brick: .named(font as? String ?? (font as? CGFont)?.postScriptName ?? "Helvetica", size: 1))
        let defaults = TextDefaults(
            font: face.withSize(fontSize), color: foregroundColor.map(UIColor.init(cgColor:)) ?? .clear)
        var block = (string as? NSAttributedString).map(defaults.block) ?? defaults.block(string as? String ?? "")
        block.alignment = BrickTextAlignment(rawValue: alignmentMode.rawValue) ?? .natural
        block.numberOfLines = isWrapped ? 0 : 1
        block.lineBreakMode =
            [.start: .byTruncatingHead, .end: .byTruncatingTail, .middle: .byTruncatingMiddle][truncationMode]
            ?? .byClipping
        let bounds = layer.bounds
        layer.drawing.group(clip: .rect(bounds)) { $0.add(.text(TextDrawing(block, in: bounds, placement: .top))) }
    }
}
