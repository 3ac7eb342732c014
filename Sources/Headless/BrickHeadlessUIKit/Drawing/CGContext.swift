import BrickLayers
import Foundation

/// These three list their cases in the kit's order.
public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop
    case xor, plusLighter
}

public enum CGPathDrawingMode: Int32, Sendable {
    case fill, eoFill, stroke, fillStroke, eoFillStroke
}

public enum CGInterpolationQuality: Int32, Sendable {
    case `default`, none, low, medium, high
}

/// It paints nothing itself: it writes a display list, which the kit's painter draws with the rest of the picture.
public final class CGContext: @unchecked Sendable {
    struct State {
        var transform: CGAffineTransform = .identity
        var fillColor: BrickColor = .black
        var strokeColor: BrickColor = .black
        var stroke: LayerStroke = LayerStroke(width: 1)
        var alpha: Double = 1
        var blendMode: CGBlendMode = .normal
        var shadow: LayerShadow?
        /// Both in the coordinates that the context started with.
        var clips: [LayerShape] = []
        var masks: [DisplayList] = []
    }

    var state: State = State()
    let size: CGSize
    public var interpolationQuality: CGInterpolationQuality = .default {
        didSet { if interpolationQuality == .none { HeadlessApp.warn("images are always enlarged smoothly") } }
    }

    private var saved: [State] = []
    /// In the coordinates that the context started with, as each point is fixed when it is added.
    private var current: CGMutablePath = CGMutablePath()
    private var list: DisplayList = DisplayList()
    private var blends: Bool = false

    /// The painter gives a group a surface of its own only if it isn't opaque. This much doesn't show in 8 bits.
    private static let isolatingOpacity: Double = 0.9999

    init(size: CGSize) { self.size = size }

    /// All that has been drawn. A blend mode reaches only what is in it, and not the layers behind.
    var drawing: DisplayList {
        var whole = DisplayList()
        guard !list.items.isEmpty else { return whole }
        whole.group(opacity: blends ? Self.isolatingOpacity : 1) { $0 = DisplayList($0.items + list.items) }
        return whole
    }

    // MARK: State

    public func saveGState() { saved.append(state) }
    public func restoreGState() { state = saved.popLast() ?? state }
    public var ctm: CGAffineTransform { state.transform }
    public func concatenate(_ transform: CGAffineTransform) {
        state.transform = transform.concatenating(state.transform)
    }
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }
    public func setFillColor(_ color: CGColor) { state.fillColor = color.brick }
    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.brick }
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }
    public func setLineWidth(_ width: CGFloat) { state.stroke.width = Double(width) }
    public func setLineCap(_ cap: CGLineCap) { state.stroke.cap = LayerStroke.Cap.allCases[Int(cap.rawValue)] }
    public func setLineJoin(_ join: CGLineJoin) { state.stroke.join = LayerStroke.Join.allCases[Int(join.rawValue)] }
    public func setAlpha(_ alpha: CGFloat) { state.alpha = Double(alpha).clampedToUnit }
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }
    public func setAllowsAntialiasing(_ allows: Bool) { setShouldAntialias(allows) }
    public func setShouldAntialias(_ smooths: Bool) { if !smooths { HeadlessApp.warn("edges are always smoothed") } }

    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        state.stroke.dashes = lengths.map(Double.init)
        state.stroke.dashPhase = Double(phase)
    }

    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
        state.shadow = color.map {
            LayerShadow(
                color: $0.brick, opacity: 1, offset: BrickPoint(x: Double(offset.width), y: Double(offset.height)),
                radius: Double(blur) / 2)
        }
    }

    // MARK: Paths

    public func beginPath() { current = CGMutablePath() }
    public func closePath() { current.closeSubpath() }
    public func move(to point: CGPoint) { current.move(to: point, transform: ctm) }
    public func addLine(to point: CGPoint) { current.addLine(to: point, transform: ctm) }
    public func addLines(between points: [CGPoint]) { current.addLines(between: points, transform: ctm) }
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        current.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
    }
    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        current.addQuadCurve(to: end, control: control, transform: ctm)
    }
    public func addRect(_ rect: CGRect) { current.addRect(rect, transform: ctm) }
    public func addEllipse(in rect: CGRect) { current.addEllipse(in: rect, transform: ctm) }
    public func addPath(_ path: CGPath) { current.addPath(path, transform: ctm) }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        current.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: ctm)
    }

    public func clip(using rule: CGPathFillRule = .winding) {
        state.clips.append(.path(current.brick, isEvenOdd: rule == .evenOdd))
        beginPath()
    }

    public func clip(to rect: CGRect) {
        state.clips.append(.path(CGPath(rect: rect, transform: nil).brick.applying(ctm)))
    }

    public func clip(to rect: CGRect, mask: CGImage) {
        var drawn = DisplayList()
        drawn.group(transform: ctm.matrix) { $0 = DisplayList($0.items + Self.items(of: mask, in: rect)) }
        state.masks.append(drawn)
    }

    // MARK: Painting

    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
    public func strokePath() { drawPath(using: .stroke) }
    public func fill(_ rect: CGRect) { paint(CGPath(rect: rect, transform: nil).brick, .fill) }
    public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }
    public func stroke(_ rect: CGRect) { paint(CGPath(rect: rect, transform: nil).brick, .stroke) }
    public func fillEllipse(in rect: CGRect) { paint(CGPath(ellipseIn: rect, transform: nil).brick, .fill) }
    public func strokeEllipse(in rect: CGRect) { paint(CGPath(ellipseIn: rect, transform: nil).brick, .stroke) }
    public func clear(_ rect: CGRect) { add([.fill(.rect(rect.brick), .color(.black))], blendMode: .clear) }
    public func draw(_ image: CGImage, in rect: CGRect) { add(Self.items(of: image, in: rect)) }

    public func strokeLineSegments(between points: [CGPoint]) {
        for start in stride(from: 0, to: points.count - 1, by: 2) {
            paint(BrickPath(through: points[start...start + 1].map(\.brick)), .stroke)
        }
    }

    public func drawPath(using mode: CGPathDrawingMode) {
        paint(current.brick.applying(ctm.inverted()), mode)
        beginPath()
    }

    public func makeImage() -> CGImage? { UIImage(drawing: drawing, size: size)?.cgImage }

    /// Core Graphics has its images stand on their heads in UIKit's coordinates.
    private static func items(of image: CGImage, in rect: CGRect) -> [DisplayList.Item] {
        guard let brick = image.source.brick else { return [] }
        var list = DisplayList()
        list.group(transform: LayerTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: Double(rect.minY + rect.maxY))) {
            list in
            list.add(.image(ImageDrawing(brick, in: rect.brick, tint: .black)))
        }
        return list.items
    }

    private func paint(_ path: BrickPath, _ mode: CGPathDrawingMode) {
        let shape = LayerShape.path(path, isEvenOdd: mode == .eoFill || mode == .eoFillStroke)
        var items: [DisplayList.Item] = []
        if mode != .stroke {
            if let shadow = state.shadow { items.append(.shadow(shadow, of: shape)) }
            items.append(.fill(shape, .color(state.fillColor)))
        }
        if mode != .fill, mode != .eoFill, state.stroke.width > 0 {
            items.append(.stroke(shape, .color(state.strokeColor), state.stroke))
        }
        add(items)
    }

    /// Adds items that are in the present coordinates, under all of the state.
    func add(_ items: [DisplayList.Item], alpha: Double = 1, blendMode: CGBlendMode = .normal) {
        if state.shadow != nil, !items.contains(where: \.isShadow) {
            HeadlessApp.warn("of what a context draws, only filled paths have a shadow")
        }
        let mode = LayerBlendMode.allCases[Int((blendMode == .normal ? state.blendMode : blendMode).rawValue)]
        var content = DisplayList()
        content.group(transform: ctm.matrix) { $0 = DisplayList($0.items + items) }
        for mask in state.masks {
            let inner = content
            content = DisplayList()
            content.group(opacity: Self.isolatingOpacity) { list in
                list = inner
                list.group(blendMode: .destinationIn) { $0 = mask }
            }
        }
        // Core Graphics blends only where it paints, and a group is blended all over its clip.
        var clips = state.clips
        if mode != .normal, let area = Self.area(of: items) { clips.append(.path(area.applying(ctm))) }
        let painted = content
        content = DisplayList()
        content.group(opacity: (state.alpha * alpha).clampedToUnit, blendMode: mode) {
            $0 = DisplayList($0.items + painted.items)
        }
        for clip in clips {
            let inner = content
            content = DisplayList()
            content.group(clip: clip) { $0 = inner }
        }
        blends = blends || mode != .normal
        for item in content.items { list.add(item) }
    }

    private static func area(of items: [DisplayList.Item]) -> BrickPath? {
        switch items.last {
        case .fill(.path(let path, _), _): path
        case .fill(.rounded(let shape), _): BrickPath(shape)
        case .image(let drawing): BrickPath(drawing.rect)
        default: nil
        }
    }
}

extension DisplayList.Item {
    fileprivate var isShadow: Bool {
        if case .shadow = self { true } else { false }
    }
}
