import BrickFoundation
import Foundation

/// Between Core Graphics' geometry and the kit's.
extension CGPoint {
    package init(_ point: BrickPoint) { self.init(x: point.x, y: point.y) }
    package var brick: BrickPoint { BrickPoint(x: Double(x), y: Double(y)) }
}

extension CGSize {
    package init(_ size: BrickSize) { self.init(width: size.width, height: size.height) }
    package var brick: BrickSize { BrickSize(width: Double(width), height: Double(height)) }
}

extension CGRect {
    package init(_ rect: BrickRect) { self.init(origin: CGPoint(rect.origin), size: CGSize(rect.size)) }
    package var brick: BrickRect { BrickRect(origin: standardized.origin.brick, size: standardized.size.brick) }
}
