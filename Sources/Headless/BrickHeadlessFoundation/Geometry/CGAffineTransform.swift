import BrickLayers
import Foundation

public struct CGAffineTransform: Equatable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    public static let identity: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1)

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    public init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }
    public init(rotationAngle angle: CGFloat) { self.init(LayerTransform.rotation(radians: Double(angle))) }

    private init(_ m: LayerTransform) {
        self.init(
            a: CGFloat(m.a), b: CGFloat(m.b), c: CGFloat(m.c), d: CGFloat(m.d), tx: CGFloat(m.tx), ty: CGFloat(m.ty))
    }

    package var matrix: LayerTransform {
        LayerTransform(a: Double(a), b: Double(b), c: Double(c), d: Double(d), tx: Double(tx), ty: Double(ty))
    }

    public var isIdentity: Bool { self == .identity }

    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform { Self(matrix.followed(by: next.matrix)) }
    public func inverted() -> CGAffineTransform { matrix.inverse.map(Self.init) ?? self }
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        Self(translationX: x, y: y).concatenating(self)
    }
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform { Self(scaleX: x, y: y).concatenating(self) }
    public func rotated(by angle: CGFloat) -> CGAffineTransform { Self(rotationAngle: angle).concatenating(self) }
}

extension CGPoint {
    public func applying(_ transform: CGAffineTransform) -> CGPoint { CGPoint(transform.matrix.apply(to: brick)) }
}

extension CGRect {
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        transform.isIdentity ? self : CGRect(transform.matrix.boundingBox(of: brick))
    }
}

extension CGRect {
    public func equalTo(_ other: CGRect) -> Bool { self == other }
}
