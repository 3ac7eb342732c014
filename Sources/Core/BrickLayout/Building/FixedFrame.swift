import BrickFoundation

/// The place of a view that has a frame and an autoresizing mask in place of constraints.
package struct FixedFrame: Hashable, Sendable {
    /// The parts that grow and shrink with the parent, with the raw values of `UIView.AutoresizingMask`.
    package struct Mask: OptionSet, Hashable, Sendable {
        package let rawValue: UInt

        package init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        package static var flexibleLeftMargin: Mask { Mask(rawValue: 1) }
        package static var flexibleWidth: Mask { Mask(rawValue: 2) }
        package static var flexibleRightMargin: Mask { Mask(rawValue: 4) }
        package static var flexibleTopMargin: Mask { Mask(rawValue: 8) }
        package static var flexibleHeight: Mask { Mask(rawValue: 16) }
        package static var flexibleBottomMargin: Mask { Mask(rawValue: 32) }
    }

    /// A fixed frame with the node that has it, and the alignment insets of that node and of its parent.
    struct Placement {
        var node: Int
        var fixedFrame: FixedFrame
        var insets: BrickInsets
        var parentInsets: BrickInsets
    }

    /// The frame while the parent has `parentSize`. Its x counts from the left in every language.
    package var frame: BrickRect
    package var parentSize: BrickSize
    package var mask: Mask

    package init(_ frame: BrickRect, inParentOfSize parentSize: BrickSize, mask: Mask = []) {
        self.frame = frame
        self.parentSize = parentSize
        self.mask = mask
    }

    /// The frame once the parent has another size.
    package func frame(inParentOfSize size: BrickSize) -> BrickRect {
        let across = sharesOfGrowth(along: .horizontal)
        let down = sharesOfGrowth(along: .vertical)
        let growth = BrickSize(width: size.width - parentSize.width, height: size.height - parentSize.height)
        return BrickRect(
            x: frame.x + across.gap * growth.width, y: frame.y + down.gap * growth.height,
            width: max(0, frame.width + across.view * growth.width),
            height: max(0, frame.height + down.view * growth.height))
    }

    /// How much of the parent's growth goes to the gap before the view, and how much to the view.
    ///
    /// The flexible parts share it in proportion to their lengths, or equally if none of them has a length.
    func sharesOfGrowth(along axis: LayoutAxis) -> (gap: Double, view: Double) {
        let start = frame.start(along: axis)
        let length = frame.size.length(along: axis)
        let lengths = [start, length, parentSize.length(along: axis) - start - length]
        let parts: [Mask] =
            switch axis {
            case .horizontal: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin]
            case .vertical: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin]
            }
        var weights = zip(parts, lengths).map { part, length in mask.contains(part) ? max(0, length) : 0 }
        if weights.reduce(0, +) < LinearSystem.tolerance {
            weights = parts.map { part in mask.contains(part) ? 1 : 0 }
        }
        let total = weights.reduce(0, +)
        guard total > 0 else { return (0, 0) }
        return (weights[0] / total, weights[1] / total)
    }
}
