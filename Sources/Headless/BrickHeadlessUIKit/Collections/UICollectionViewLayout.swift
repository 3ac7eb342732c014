import BrickLayout
import Foundation

@MainActor @preconcurrency open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
    open var indexPath: IndexPath = IndexPath(item: 0, section: 0)
    open var frame: CGRect = .zero
    open var transform: CGAffineTransform = .identity
    open var alpha: CGFloat = 1
    open var zIndex: Int = 0
    open var isHidden: Bool = false
    open private(set) var representedElementKind: String?
    open private(set) var representedElementCategory: UICollectionView.ElementCategory = .cell

    /// The lengths that the view decides itself.
    var estimatedAxes: PerAxis<Bool> = PerAxis(false, false)
    /// What a list does to its row once that is in place.
    var finish: ((UIView) -> Void)?

    public override init() {}

    public convenience init(forCellWith indexPath: IndexPath) {
        self.init()
        self.indexPath = indexPath
    }

    public convenience init(forSupplementaryViewOfKind kind: String, with indexPath: IndexPath) {
        self.init(forCellWith: indexPath)
        representedElementKind = kind
        representedElementCategory = .supplementaryView
    }

    public convenience init(forDecorationViewOfKind kind: String, with indexPath: IndexPath) {
        self.init(forSupplementaryViewOfKind: kind, with: indexPath)
        representedElementCategory = .decorationView
    }

    open var size: CGSize {
        get { frame.size }
        set {
            frame = CGRect(
                x: center.x - newValue.width / 2, y: center.y - newValue.height / 2, width: newValue.width,
                height: newValue.height)
        }
    }

    open var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
    }

    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: size) }
        set { size = newValue.size }
    }

    open func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    func duplicate() -> UICollectionViewLayoutAttributes {
        let copy = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        copy.frame = frame
        copy.transform = transform
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        copy.representedElementKind = representedElementKind
        copy.representedElementCategory = representedElementCategory
        copy.estimatedAxes = estimatedAxes
        copy.finish = finish
        return copy
    }

    var element: CollectionElement { CollectionElement(path: indexPath, kind: representedElementKind) }
}

/// A cell, which has no kind, or a supplementary or a decoration view.
struct CollectionElement: Hashable {
    let path: IndexPath
    var kind: String?
}

@MainActor @preconcurrency open class UICollectionViewLayout: NSObject {
    open internal(set) weak var collectionView: UICollectionView?

    /// What views that size themselves have asked for.
    var fittedSizes: [CollectionElement: CGSize] = [:]
    /// What one of UIKit's own layouts has placed.
    var placed: (elements: [UICollectionViewLayoutAttributes], contentSize: CGSize) = ([], .zero)
    var isStale: Bool = true
    private(set) var decorationClasses: [String: UICollectionReusableView.Type] = [:]

    public override init() {}
    public required init?(coder: NSCoder) {}

    open var collectionViewContentSize: CGSize { prepared.contentSize }
    open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }
    open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

    open func prepare() { placed = place() }
    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind kind: String) {
        decorationClasses[kind] = viewClass as? UICollectionReusableView.Type
    }
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
    open func targetContentOffset(forProposedContentOffset offset: CGPoint) -> CGPoint { offset }
    open func targetContentOffset(forProposedContentOffset offset: CGPoint, withScrollingVelocity velocity: CGPoint)
        -> CGPoint
    { offset }

    open func invalidateLayout() {
        isStale = true
        collectionView?.layout.needsLayout = true
    }

    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        prepared.elements.filter { $0.frame.intersects(rect) }
    }
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        attributes(of: CollectionElement(path: indexPath))
    }

    open func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attributes(of: CollectionElement(path: indexPath, kind: kind))
    }

    func place() -> (elements: [UICollectionViewLayoutAttributes], contentSize: CGSize) { ([], .zero) }

    func prepareIfNeeded() {
        guard isStale, collectionView != nil else { return }
        isStale = false
        // UIKit's layouts work whether or not an override of `prepare` calls theirs.
        placed = ([], CGSize(width: -1, height: -1))
        prepare()
        if placed.contentSize.width < 0 { placed = place() }
    }

    private var prepared: (elements: [UICollectionViewLayoutAttributes], contentSize: CGSize) {
        prepareIfNeeded()
        return placed
    }

    private func attributes(of element: CollectionElement) -> UICollectionViewLayoutAttributes? {
        prepared.elements.first { $0.element == element }
    }
}
