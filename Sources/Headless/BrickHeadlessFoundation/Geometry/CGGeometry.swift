import Foundation

public struct CGVector: Hashable, Sendable {
    public var dx: CGFloat
    public var dy: CGFloat

    public static let zero: CGVector = CGVector(dx: 0, dy: 0)

    public init(dx: CGFloat, dy: CGFloat) {
        self.dx = dx
        self.dy = dy
    }
}

public let CGRectZero: CGRect = .zero
public let CGSizeZero: CGSize = .zero
public let CGPointZero: CGPoint = .zero

public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}
public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

extension CGPoint {
    public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
    public func equalTo(_ other: CGSize) -> Bool { self == other }

    public func applying(_ transform: CGAffineTransform) -> CGSize {
        CGSize(width: transform.a * width + transform.c * height, height: transform.b * width + transform.d * height)
    }
}

extension CGFloat {
    public init(truncating number: NSNumber) { self.init(number.doubleValue) }
}

extension NSValue {
    public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }
    public convenience init(cgSize: CGSize) { self.init(size: cgSize) }
    public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }

    public var cgRectValue: CGRect { rectValue }
    public var cgSizeValue: CGSize { sizeValue }
    public var cgPointValue: CGPoint { pointValue }
}

extension Double {
    /// A value of `Any` that Objective-C would take as a number.
    package init?(anyNumber value: Any?) {
        guard let number = (value as? CGFloat).map(Double.init) ?? (value as? NSNumber)?.doubleValue else { return nil }
        self = number
    }

    package var clampedToUnit: Double { isNaN ? 0 : min(max(self, 0), 1) }
}
