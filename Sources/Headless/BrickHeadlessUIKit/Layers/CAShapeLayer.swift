import BrickLayers
import Foundation

public enum CAShapeLayerLineCap: String, Sendable {
    case butt, round, square
}

public enum CAShapeLayerLineJoin: String, Sendable {
    case miter, round, bevel
}

public enum CAShapeLayerFillRule: String, Sendable {
    case nonZero, evenOdd
}

open class CAShapeLayer: CALayer {
    open var path: CGPath? { didSet { if path is CGMutablePath { path = path?.copy() } } }
    open var fillColor: CGColor? = UIColor.black.cgColor
    open var fillRule: CAShapeLayerFillRule = .nonZero
    open var strokeColor: CGColor?
    open var strokeStart: CGFloat = 0
    open var strokeEnd: CGFloat = 1
    open var lineWidth: CGFloat = 1
    open var lineCap: CAShapeLayerLineCap = .butt
    open var lineJoin: CAShapeLayerLineJoin = .miter
    open var miterLimit: CGFloat = 10 {
        didSet { if miterLimit != 10 { HeadlessApp.warn("strokes have a miter limit of 10") } }
    }
    open var lineDashPattern: [NSNumber]?
    open var lineDashPhase: CGFloat = 0

    override func addContent(to layer: inout Layer) {
        super.addContent(to: &layer)
        guard let path = path?.brick.applying(CGAffineTransform(translationX: -bounds.minX, y: -bounds.minY)) else {
            return
        }
        layer.drawingOverflow = nil
        if let fillColor {
            layer.drawing.add(.fill(.path(path, isEvenOdd: fillRule == .evenOdd), .color(fillColor.brick)))
        }
        guard let strokeColor, lineWidth > 0 else { return }
        let stroke = LayerStroke(
            width: Double(lineWidth), cap: LayerStroke.Cap(rawValue: lineCap.rawValue) ?? .butt,
            join: LayerStroke.Join(rawValue: lineJoin.rawValue) ?? .miter,
            dashes: lineDashPattern?.map(\.doubleValue) ?? [],
            dashPhase: Double(lineDashPhase))
        layer.drawing.add(
            .stroke(
                .path(path.trimmed(from: Double(strokeStart), to: Double(strokeEnd))), .color(strokeColor.brick), stroke
            ))
    }
}
