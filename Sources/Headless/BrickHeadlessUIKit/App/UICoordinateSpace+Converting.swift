import Foundation

extension UIScreen: UICoordinateSpace {
    public var coordinateSpace: any UICoordinateSpace { self }
}

/// A window lies at the screen's origin, and a view converts to its window's coordinates when it is given no other view.
extension UICoordinateSpace {
    @_disfavoredOverload public func convert(_ rect: CGRect, to space: any UICoordinateSpace) -> CGRect {
        let onScreen = (self as? UIView)?.layer.convert(rect, to: nil) ?? rect
        return (space as? UIView)?.layer.convert(onScreen, from: nil) ?? onScreen
    }

    @_disfavoredOverload public func convert(_ rect: CGRect, from space: any UICoordinateSpace) -> CGRect {
        space.convert(rect, to: self)
    }
}
