import BrickLayout
import Foundation

/// The distance between two anchors, as the item of a constraint. The solver gets it as a guide that spans the two.
final class AnchorOffset: NSObject {
    struct End {
        weak var item: NSObject?
        let attribute: NSLayoutConstraint.Attribute
    }

    let start: End
    let end: End

    init(from start: End, to end: End) {
        self.start = start
        self.end = end
    }

    var items: [AnyObject?] { [start.item, end.item] }

    /// The guide's edges that lie on the two anchors.
    @MainActor var edges: (start: LayoutAttribute, end: LayoutAttribute) {
        let attributes = [start, end].compactMap { $0.attribute.brick?.attribute }
        if !Set(attributes).isDisjoint(with: [.leading, .trailing]) { return (.leading, .trailing) }
        return Set(attributes).isSubset(of: [.left, .right, .centerX]) ? (.left, .right) : (.top, .bottom)
    }
}

extension NSLayoutXAxisAnchor {
    public func anchorWithOffset(to other: NSLayoutXAxisAnchor) -> NSLayoutDimension {
        NSLayoutDimension(AnchorOffset(from: end, to: other.end), .width)
    }
}

extension NSLayoutYAxisAnchor {
    public func anchorWithOffset(to other: NSLayoutYAxisAnchor) -> NSLayoutDimension {
        NSLayoutDimension(AnchorOffset(from: end, to: other.end), .height)
    }
}
