import BrickLayout
import Foundation

/// It makes only the views in sight, and reuses the cells that have scrolled out of it. A reload makes new ones.
open class UICollectionView: UIScrollView {
    public enum ScrollDirection: Int, Sendable {
        case vertical, horizontal
    }

    public enum ElementCategory: UInt, Sendable {
        case cell, supplementaryView, decorationView
    }

    public struct ScrollPosition: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let top: Self = Self(rawValue: 1)
        public static let centeredVertically: Self = Self(rawValue: 2)
        public static let bottom: Self = Self(rawValue: 4)
        public static let left: Self = Self(rawValue: 8)
        public static let centeredHorizontally: Self = Self(rawValue: 16)
        public static let right: Self = Self(rawValue: 32)
    }

    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        fileprivate let nib: UINib?
        fileprivate let handler: (Cell, IndexPath, Item) -> Void

        public init(cellNib: UINib? = nil, handler: @escaping (Cell, IndexPath, Item) -> Void) {
            nib = cellNib
            self.handler = handler
        }
    }

    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        fileprivate let kind: String
        fileprivate let handler: (Supplementary, String, IndexPath) -> Void

        public init(elementKind: String, handler: @escaping (Supplementary, String, IndexPath) -> Void) {
            kind = elementKind
            self.handler = handler
        }
    }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    open weak var dataSource: (any UICollectionViewDataSource)? { didSet { discardViews() } }
    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            collectionViewLayout.collectionView = self
            collectionViewLayout.invalidateLayout()
        }
    }
    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var isPrefetchingEnabled: Bool = true
    open var dragInteractionEnabled: Bool = false
    open var backgroundView: UIView? {
        didSet {
            if oldValue !== backgroundView { oldValue?.removeFromSuperview() }
            if let backgroundView { insert(backgroundView, at: 0) }
        }
    }
    open private(set) var indexPathsForSelectedItems: [IndexPath]? = []

    /// By the kind, which is empty for a cell, and the identifier.
    var makers: [[String]: () -> UIView?] = [:]
    private var views: [CollectionElement: UICollectionReusableView] = [:]
    /// By their identifiers, the last to leave at the end.
    private var spareCells: [String: [UICollectionViewCell]] = [:]
    /// Nil outside `performBatchUpdates`.
    private var batch: ItemChanges?
    private var filledRoom: (size: CGSize, insets: UIEdgeInsets)?
    private var isFilling: Bool = false

    /// Each round fits the views in sight, which may bring others into sight.
    private static let fittingRounds: Int = 50

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
    }

    public override convenience init(frame: CGRect) {
        self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout())
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(coder: coder)
    }

    override func prepareStandardState() {
        super.prepareStandardState()
        layer.background = .systemBackground
        collectionViewLayout.collectionView = self
    }

    // MARK: Cells

    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        register(cellClass, forSupplementaryViewOfKind: "", withReuseIdentifier: identifier)
    }
    open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        makers[["", identifier]] = nib?.firstView
    }
    open func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String) {
        makers[[kind, identifier]] = nib?.firstView
    }

    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        makers[[kind, identifier]] = (viewClass as? UIView.Type).map { type in { type.instantiate(frame: .zero) } }
    }

    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        guard let spare = spareCells[identifier]?.popLast() else {
            return dequeueReusableSupplementaryView(ofKind: "", withReuseIdentifier: identifier, for: indexPath)
                as? UICollectionViewCell ?? UICollectionViewCell()
        }
        if spare.isSelected { spare.isSelected = false }
        spare.prepareForReuse()
        if let frame = collectionViewLayout.layoutAttributesForItem(at: indexPath)?.frame { spare.frame = frame }
        return spare
    }

    open func dequeueReusableSupplementaryView(
        ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        guard let view = makers[[kind, identifier]]?() as? UICollectionReusableView else {
            HeadlessApp.fail("no view is registered as '\(identifier)'")
            return UICollectionReusableView()
        }
        view.reuseIdentifier = identifier
        if kind.isEmpty, let frame = collectionViewLayout.layoutAttributesForItem(at: indexPath)?.frame {
            view.frame = frame
        }
        return view
    }

    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        let cell = registration.nib?.firstView() as? Cell ?? Cell.instantiate(frame: .zero)
        if let item { registration.handler(cell, indexPath, item) }
        return cell
    }

    public func dequeueConfiguredReusableSupplementary<View>(
        using registration: SupplementaryRegistration<View>, for indexPath: IndexPath
    ) -> View {
        let view = View.instantiate(frame: .zero)
        registration.handler(view, registration.kind, indexPath)
        return view
    }

    open var numberOfSections: Int { max(0, dataSource?.numberOfSections(in: self) ?? 0) }
    open var indexPathsForVisibleItems: [IndexPath] { views.keys.filter { $0.kind == nil }.map(\.path).sorted() }
    open var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(cellForItem(at:)) }

    open func numberOfItems(inSection section: Int) -> Int {
        max(0, dataSource?.collectionView(self, numberOfItemsInSection: section) ?? 0)
    }
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        views[CollectionElement(path: indexPath)] as? UICollectionViewCell
    }
    open func supplementaryView(forElementKind kind: String, at indexPath: IndexPath) -> UICollectionReusableView? {
        views[CollectionElement(path: indexPath, kind: kind)]
    }
    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { views.first { $0.value === cell }?.key.path }
    open func indexPathForItem(at point: CGPoint) -> IndexPath? {
        views.first { $0.key.kind == nil && $0.value.frame.contains(point) }?.key.path
    }
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        collectionViewLayout.layoutAttributesForItem(at: indexPath)
    }

    // MARK: Updates

    open func reloadData() {
        indexPathsForSelectedItems = []
        discardViews()
    }

    open func reloadItems(at indexPaths: [IndexPath]) { discardViews() }
    open func reconfigureItems(at indexPaths: [IndexPath]) { discardViews() }
    open func insertItems(at indexPaths: [IndexPath]) { changeItems { $0.inserted += indexPaths } }
    open func deleteItems(at indexPaths: [IndexPath]) { changeItems { $0.deleted += indexPaths } }
    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        changeItems { $0.moved[indexPath] = newIndexPath }
    }
    open func reloadSections(_ sections: IndexSet) { discardViews() }
    open func insertSections(_ sections: IndexSet) { discardViews() }
    open func deleteSections(_ sections: IndexSet) { discardViews() }
    open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
        collectionViewLayout = layout
    }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        inBatch { updates?() }
        if let completion { AnimationEnds.queue { completion(true) } }
    }

    private func changeItems(_ change: (inout ItemChanges) -> Void) {
        inBatch {
            var changes = batch ?? ItemChanges()
            change(&changes)
            batch = changes
        }
    }

    private func inBatch(_ updates: () -> Void) {
        guard batch == nil else { return updates() }
        batch = ItemChanges()
        updates()
        if let batch, !batch.isEmpty { renumberCells(after: batch) }
        batch = nil
        collectionViewLayout.fittedSizes = [:]
        collectionViewLayout.invalidateLayout()
    }

    /// A cell stays with its item. Other views are asked for again.
    private func renumberCells(after changes: ItemChanges) {
        let before = views
        views = [:]
        for (element, view) in before {
            if element.kind == nil, let path = changes.destination(of: element.path) {
                views.updateValue(view, forKey: CollectionElement(path: path))?.removeFromSuperview()
            } else {
                view.removeFromSuperview()
            }
        }
        indexPathsForSelectedItems = indexPathsForSelectedItems?.compactMap(changes.destination)
    }

    private func discardViews() {
        for view in views.values { view.removeFromSuperview() }
        views = [:]
        spareCells = [:]
        collectionViewLayout.fittedSizes = [:]
        collectionViewLayout.invalidateLayout()
    }

    // MARK: Selection and scrolling

    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        for old in indexPathsForSelectedItems ?? [] where !allowsMultipleSelection || old == indexPath {
            deselectItem(at: old, animated: false)
        }
        guard let indexPath else { return }
        indexPathsForSelectedItems?.append(indexPath)
        cellForItem(at: indexPath)?.isSelected = true
        if !scrollPosition.isEmpty { scrollToItem(at: indexPath, at: scrollPosition, animated: false) }
    }

    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        indexPathsForSelectedItems?.removeAll { $0 == indexPath }
        cellForItem(at: indexPath)?.isSelected = false
    }

    open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        guard !bounds.isEmpty, let item = layoutAttributesForItem(at: indexPath).map({ directed($0.frame) }) else {
            return
        }
        contentSize = collectionViewLayout.collectionViewContentSize
        guard !position.isEmpty else { return scrollRectToVisible(item, animated: false) }
        let insets = adjustedContentInset
        let room = bounds.inset(by: insets).size
        func share(_ places: [ScrollPosition]) -> CGFloat? {
            places.firstIndex(where: position.contains).map { CGFloat($0) / 2 }
        }
        scrollWithinContent(
            to: CGPoint(
                x: share([.left, .centeredHorizontally, .right]).map {
                    item.minX - insets.left - (room.width - item.width) * $0
                } ?? bounds.minX,
                y: share([.top, .centeredVertically, .bottom]).map {
                    item.minY - insets.top - (room.height - item.height) * $0
                } ?? bounds.minY))
    }

    func userSelects(_ cell: UICollectionViewCell) {
        guard allowsSelection, let path = indexPath(for: cell),
            delegate?.collectionView(self, shouldSelectItemAt: path) != false
        else { return }
        for old in indexPathsForSelectedItems ?? [] where allowsMultipleSelection == (old == path) {
            deselectItem(at: old, animated: false)
            delegate?.collectionView(self, didDeselectItemAt: old)
            if old == path { return }
        }
        selectItem(at: path, animated: false, scrollPosition: [])
        SentActions.note("selected item \(path.item)", from: self)
        delegate?.collectionView(self, didSelectItemAt: path)
    }

    // MARK: Layout

    override var hasConstrainedContent: Bool { false }

    private var isFlipped: Bool { layout.isMirrored && collectionViewLayout.flipsHorizontallyInOppositeLayoutDirection }
    private var flippedWidth: CGFloat { max(contentSize.width, bounds.inset(by: adjustedContentInset).width) }

    /// In right-to-left the content starts at its right end.
    override var restingOffset: CGPoint {
        CGPoint(
            x: isFlipped ? flippedWidth + adjustedContentInset.right - bounds.width : super.restingOffset.x,
            y: super.restingOffset.y)
    }

    /// Between the layout's coordinates and the view's, in either direction.
    private func directed(_ rect: CGRect) -> CGRect {
        isFlipped ? CGRect(rect.brick.mirrored(inWidth: Double(flippedWidth))) : rect
    }

    open override func layoutSubviews() {
        guard !isFilling, batch == nil else { return }
        isFilling = true
        defer { isFilling = false }
        let arrangement = collectionViewLayout
        if filledRoom?.size.width != bounds.width { arrangement.fittedSizes = [:] }
        if filledRoom?.size != bounds.size || filledRoom?.insets != adjustedContentInset
            || arrangement.shouldInvalidateLayout(forBoundsChange: bounds)
        {
            arrangement.isStale = true
        }
        filledRoom = (bounds.size, adjustedContentInset)
        for _ in 0..<Self.fittingRounds {
            arrangement.prepareIfNeeded()
            if contentSize != arrangement.collectionViewContentSize {
                contentSize = arrangement.collectionViewContentSize
            }
            super.layoutSubviews()
            show(bounds.isEmpty ? [] : arrangement.layoutAttributesForElements(in: directed(bounds)) ?? [])
            if !arrangement.isStale { break }
        }
        backgroundView?.frame = bounds
    }

    private func show(_ all: [UICollectionViewLayoutAttributes]) {
        let shown = all.filter { !$0.isHidden && directed($0.frame).intersects(bounds) }
        let wanted = Set(shown.map(\.element))
        for element in views.keys.filter({ !wanted.contains($0) }).sorted(by: { $0.path < $1.path }) { retire(element) }
        for attributes in shown {
            let isNew = views[attributes.element] == nil
            guard let view = views[attributes.element] ?? makeView(for: attributes) else { continue }
            views[attributes.element] = view
            if view.superview !== self { insert(view, at: .max) }
            view.transform = .identity
            view.frame = directed(attributes.frame)
            view.transform = attributes.transform
            view.alpha = attributes.alpha
            view.layer.zPosition = CGFloat(attributes.zIndex)
            view.apply(attributes)
            attributes.finish?(view)
            if attributes.estimatedAxes != PerAxis(false, false),
                collectionViewLayout.fittedSizes[attributes.element] == nil
            {
                collectionViewLayout.fittedSizes[attributes.element] =
                    view.preferredLayoutAttributesFitting(attributes.duplicate()).size
                collectionViewLayout.isStale = true
            }
            guard isNew, attributes.representedElementCategory == .cell, let cell = view as? UICollectionViewCell else {
                continue
            }
            if indexPathsForSelectedItems?.contains(attributes.indexPath) == true { cell.isSelected = true }
            delegate?.collectionView(self, willDisplay: cell, forItemAt: attributes.indexPath)
        }
    }

    private func retire(_ element: CollectionElement) {
        let view = views.removeValue(forKey: element)
        view?.removeFromSuperview()
        guard element.kind == nil, let cell = view as? UICollectionViewCell else { return }
        delegate?.collectionView(self, didEndDisplaying: cell, forItemAt: element.path)
        if let identifier = cell.reuseIdentifier { spareCells[identifier, default: []].append(cell) }
    }

    private func makeView(for attributes: UICollectionViewLayoutAttributes) -> UICollectionReusableView? {
        guard let kind = attributes.representedElementKind else {
            return dataSource?.collectionView(self, cellForItemAt: attributes.indexPath)
        }
        guard attributes.representedElementCategory == .decorationView else {
            return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: attributes.indexPath)
        }
        return collectionViewLayout.decorationClasses[kind]?.instantiate(frame: .zero)
            ?? missing(UICollectionReusableView())
    }
}
