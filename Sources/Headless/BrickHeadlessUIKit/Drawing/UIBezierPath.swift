import BrickLayers
import Foundation

extension UIRectCorner {
    func radii(_ radius: CGFloat) -> CornerRadii {
        func of(_ corner: UIRectCorner) -> Double { contains(corner) && radius > 0 ? Double(radius) : 0 }
        return CornerRadii(
            topLeft: of(.topLeft), topRight: of(.topRight), bottomRight: of(.bottomRight), bottomLeft: of(.bottomLeft))
    }
}

open class UIBezierPath: NSObject, NSCopying {
    open var lineWidth: CGFloat = 1
    open var lineCapStyle: CGLineCap = .butt
    open var lineJoinStyle: CGLineJoin = .miter
    open var usesEvenOddFillRule: Bool = false
    open var flatness: CGFloat = 0.6
    open var miterLimit: CGFloat = 10 {
        didSet { if miterLimit != 10 { HeadlessApp.warn("strokes have a miter limit of 10") } }
    }

    private var path: CGMutablePath = CGMutablePath()
    private var dashes: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

    public override init() {}

    public convenience init(cgPath: CGPath) {
        self.init()
        self.cgPath = cgPath
    }

    public convenience init(rect: CGRect) { self.init(cgPath: CGPath(rect: rect, transform: nil)) }
    public convenience init(ovalIn rect: CGRect) { self.init(cgPath: CGPath(ellipseIn: rect, transform: nil)) }

    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(
            roundedRect: rect, byRoundingCorners: .allCorners,
            cornerRadii: CGSize(width: cornerRadius, height: cornerRadius))
    }

    /// Its corners are continuous curves, unlike a layer's by default.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        self.init(
            cgPath: CGPath(
                BrickPath(RoundedRect(rect.brick, radii: corners.radii(cornerRadii.width), curve: .continuous))))
    }

    public convenience init(
        arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    open var cgPath: CGPath {
        get { CGPath(path.brick) }
        set { path = CGMutablePath(newValue.brick) }
    }

    open var isEmpty: Bool { path.isEmpty }
    open var bounds: CGRect { path.boundingBoxOfPath }
    open var currentPoint: CGPoint { path.currentPoint }

    open func move(to point: CGPoint) { path.move(to: point) }
    open func addLine(to point: CGPoint) { path.addLine(to: point) }
    open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }
    open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) { path.addQuadCurve(to: end, control: controlPoint) }
    open func close() { path.closeSubpath() }
    open func removeAllPoints() { path = CGMutablePath() }
    open func append(_ other: UIBezierPath) { path.addPath(other.path) }
    open func apply(_ transform: CGAffineTransform) { path = CGMutablePath(path.brick.applying(transform)) }
    open func reversing() -> UIBezierPath { UIBezierPath(cgPath: CGPath(path.brick.reversed)) }
    open func contains(_ point: CGPoint) -> Bool { path.contains(point, using: rule) }

    open func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: !clockwise)
    }

    open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dashes = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : count)), phase)
    }

    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = UIBezierPath(cgPath: path)
        copy.lineWidth = lineWidth
        copy.lineCapStyle = lineCapStyle
        copy.lineJoinStyle = lineJoinStyle
        copy.usesEvenOddFillRule = usesEvenOddFillRule
        copy.dashes = dashes
        return copy
    }

    open func fill() { fill(with: .normal, alpha: 1) }
    open func stroke() { stroke(with: .normal, alpha: 1) }
    open func fill(with blendMode: CGBlendMode, alpha: CGFloat) { paint(blendMode, alpha) { $0.fillPath(using: rule) } }

    open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
        paint(blendMode, alpha) { context in
            context.setLineWidth(lineWidth)
            context.setLineCap(lineCapStyle)
            context.setLineJoin(lineJoinStyle)
            context.setLineDash(phase: dashes.phase, lengths: dashes.lengths)
            context.strokePath()
        }
    }

    open func addClip() {
        UIGraphicsGetCurrentContext()?.addPath(path)
        UIGraphicsGetCurrentContext()?.clip(using: rule)
    }

    private var rule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func paint(_ blendMode: CGBlendMode, _ alpha: CGFloat, _ body: (CGContext) -> Void) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.saveGState()
        if blendMode != .normal { context.setBlendMode(blendMode) }
        context.state.alpha *= Double(alpha)
        context.beginPath()
        context.addPath(path)
        body(context)
        context.restoreGState()
    }
}
