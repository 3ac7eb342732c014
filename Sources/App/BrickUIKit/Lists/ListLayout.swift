#if canImport(UIKit)
    import BrickScreens
    import UIKit

    /// Places the rows of a `ListView` where `ListGeometry` says.
    final class ListLayout: UICollectionViewLayout {
        private(set) var list: ListContent?
        private var geometry: ListGeometry?
        /// Whether the next layout shows the last row, as that of a chat does unless the user has scrolled away.
        private var goesToEnd: Bool = true
        private var visible: Range<Int> = 0..<0
        private var prefetch: (rows: Range<Int>, task: Task<Void, Never>)?

        override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
        override var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

        /// Nil at the very start, where new rows are to come into sight.
        var firstVisibleRow: Int? {
            let isAtStart = extent(of: collectionView?.bounds ?? .zero).lower <= 0
            return isAtStart ? nil : visible.first
        }

        /// Nil unless the list pages.
        var page: Int? {
            guard list?.isPaged == true, let bounds = collectionView?.bounds else { return nil }
            let (lower, upper) = extent(of: bounds)
            return upper > lower ? max(0, Int((lower / (upper - lower)).rounded())) : nil
        }

        /// `anchor` is a row that is to stay where it is on the screen.
        func show(_ new: ListContent, keeping anchor: (old: Int, new: Int)?) {
            let before = anchor.flatMap { geometry?.frame(ofRow: $0.old) }
            goesToEnd = new.opensAtEnd && (goesToEnd || isAtEnd)
            prefetch?.task.cancel()
            list = new
            geometry = nil
            prefetch = nil
            // The old numbers mean other rows now, or none, and the next layout pass may come after another update.
            visible = anchor.map { $0.new..<$0.new + 1 } ?? 0..<0
            makeGeometry()
            if let anchor, let before, let after = geometry?.frame(ofRow: anchor.new) { shift(from: before, to: after) }
            invalidateLayout()
        }

        override func prepare() {
            super.prepare()
            makeGeometry()
            if goesToEnd { scrollToEnd() }
            guard let bounds = collectionView?.bounds, let list else { return }
            // Lines above the screen that turn out unlike their estimates must not move what is on it.
            let anchor = firstVisibleRow.flatMap { $0 < list.rowCount ? $0 : nil }
            let before = anchor.flatMap { geometry?.frame(ofRow: $0) }
            let (lower, upper) = extent(of: bounds)
            let screenLength = upper - lower
            _ = geometry?.rows(from: lower - screenLength, to: upper + screenLength)
            if let anchor, let before, let after = geometry?.frame(ofRow: anchor) { shift(from: before, to: after) }
            let shown = extent(of: collectionView?.bounds ?? bounds)
            visible = geometry?.rows(from: shown.lower, to: shown.upper) ?? 0..<0
            if HostSurroundings.current.measuresAhead { measureAhead(in: list) }
        }

        /// Measures the next 200 rows off the main thread, once those in sight come within 20 of the last batch's end.
        private func measureAhead(in list: ListContent) {
            let soonInSight = min(visible.upperBound + 20, list.rowCount - 1)
            guard let across = geometry?.across, prefetch?.rows.contains(soonInSight) != true else { return }
            let ahead = visible.upperBound..<visible.upperBound + 200
            let lengths = BrickViews.lengths
            prefetch?.task.cancel()
            let task = Task { _ = await lengths.lengths(ofRows: ahead, in: list, across: across) }
            prefetch = (ahead, task)
        }

        override var collectionViewContentSize: CGSize {
            guard let geometry else { return .zero }
            let length = geometry.contentLength
            let across = geometry.across
            return geometry.list.axis == .vertical
                ? CGSize(width: across, height: length) : CGSize(width: length, height: across)
        }

        override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
            let (lower, upper) = extent(of: rect)
            return geometry?.rows(from: lower, to: upper).compactMap {
                layoutAttributesForItem(at: IndexPath(listRow: $0))
            }
        }

        override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
            guard indexPath.item < list?.rowCount ?? 0, let frame = geometry?.frame(ofRow: indexPath.item) else {
                return nil
            }
            let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
            attributes.frame = CGRect(frame)
            return attributes
        }

        override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

        private func makeGeometry() {
            guard var list, let view = collectionView else { return }
            let room = view.bounds.inset(by: view.adjustedContentInset)
            let across = Double(list.axis == .vertical ? room.width : room.height)
            if list.isPaged {
                list.pageLength = Double(list.axis == .vertical ? view.bounds.height : view.bounds.width)
            }
            if geometry?.across != across || geometry?.list.pageLength != list.pageLength {
                geometry = across > 0 ? ListGeometry(list, across: across, lengths: BrickViews.lengths) : nil
            }
        }

        /// Where the content stands when its end is just in sight.
        private var endOffset: Double? {
            guard let geometry, let view = collectionView else { return nil }
            let inset = view.adjustedContentInset
            let isVertical = geometry.list.axis == .vertical
            let room = isVertical ? view.bounds.height - inset.bottom : view.bounds.width - inset.right
            return max(-Double(isVertical ? inset.top : inset.left), geometry.contentLength - Double(room))
        }

        private var isAtEnd: Bool {
            guard let endOffset, let bounds = collectionView?.bounds else { return false }
            return extent(of: bounds).lower >= endOffset - 1
        }

        private func scrollToEnd() {
            guard let view = collectionView, let estimate = geometry?.contentLength else { return }
            goesToEnd = false
            // The last rows have to be measured before the end is known.
            let (lower, upper) = extent(of: view.bounds)
            _ = geometry?.rows(from: estimate - 2 * (upper - lower), to: .infinity)
            guard let endOffset else { return }
            if list?.axis == .horizontal { view.contentOffset.x = endOffset } else { view.contentOffset.y = endOffset }
            visible = 0..<0
        }

        private func shift(from before: BrickRect, to after: BrickRect) {
            guard before.origin != after.origin, let offset = collectionView?.contentOffset else { return }
            collectionView?.contentOffset =
                list?.axis == .vertical
                ? CGPoint(x: offset.x, y: offset.y + after.y - before.y)
                : CGPoint(x: offset.x + after.x - before.x, y: offset.y)
        }

        private func extent(of rect: CGRect) -> (lower: Double, upper: Double) {
            list?.axis == .horizontal ? (Double(rect.minX), Double(rect.maxX)) : (Double(rect.minY), Double(rect.maxY))
        }
    }

    extension IndexPath {
        init(listRow: Int) { self.init(item: listRow, section: 0) }
    }
#endif
