import BrickLayout
import Foundation

@MainActor @preconcurrency public final class UICollectionViewCompositionalLayoutConfiguration {
    public var scrollDirection: UICollectionView.ScrollDirection = .vertical
    public var interSectionSpacing: CGFloat = 0
    public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

    public init() {}
}

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
    NSCollectionLayoutSection?

open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    private struct Environment: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
        let contentSize: CGSize
        let effectiveContentSize: CGSize
        let traitCollection: UITraitCollection

        var container: any NSCollectionLayoutContainer { self }
    }

    open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }
    private let sectionProvider: UICollectionViewCompositionalLayoutSectionProvider

    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration =
            UICollectionViewCompositionalLayoutConfiguration()
    ) {
        self.sectionProvider = sectionProvider
        self.configuration = configuration
        super.init()
    }

    public convenience init(
        section: NSCollectionLayoutSection,
        configuration: UICollectionViewCompositionalLayoutConfiguration =
            UICollectionViewCompositionalLayoutConfiguration()
    ) {
        self.init(sectionProvider: { _, _ in section }, configuration: configuration)
    }

    public required init?(coder: NSCoder) { nil }

    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout { _, environment in
            .list(using: configuration, layoutEnvironment: environment)
        }
    }

    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }

    override func place() -> (elements: [UICollectionViewLayoutAttributes], contentSize: CGSize) {
        guard let view = collectionView else { return ([], .zero) }
        let room = view.bounds.inset(by: view.adjustedContentInset).size
        let environment = Environment(
            contentSize: view.bounds.size, effectiveContentSize: room, traitCollection: view.traitCollection)
        var placer = SectionPlacer(
            room: room, scrollsDown: configuration.scrollDirection == .vertical, fittedSizes: fittedSizes)
        placer.addBoundaries(configuration.boundarySupplementaryItems.filter(\.isAtStart), of: 0, insets: .zero)
        for index in 0..<view.numberOfSections {
            guard let section = sectionProvider(index, environment) else {
                HeadlessApp.fail("a compositional layout has no section for the index \(index)")
                break
            }
            if index > 0 { placer.along += configuration.interSectionSpacing }
            if let list = section.list, view.backgroundColor == .systemBackground {
                view.backgroundColor =
                    list.backgroundColor ?? (list.isGrouped ? .systemGroupedBackground : .systemBackground)
            }
            placer.add(section, at: index, itemCount: view.numberOfItems(inSection: index))
        }
        placer.addBoundaries(configuration.boundarySupplementaryItems.filter { !$0.isAtStart }, of: 0, insets: .zero)
        for element in placer.elements {
            element.frame = CGRect(view.traitCollection.brick.pixelGrid.aligned(element.frame.brick))
        }
        return (
            placer.elements,
            placer.scrollsDown
                ? CGSize(width: room.width, height: placer.along) : CGSize(width: placer.along, height: room.height)
        )
    }
}

/// Puts sections one after another.
@MainActor private struct SectionPlacer {
    /// An item or a group with its edge spacing, whose corner is at the origin.
    private struct Block {
        var size: CGSize
        var cells: [UICollectionViewLayoutAttributes]

        @MainActor func move(by offset: CGPoint) {
            for cell in cells { cell.frame = cell.frame.offsetBy(dx: offset.x, dy: offset.y) }
        }
    }

    let room: CGSize
    let scrollsDown: Bool
    let fittedSizes: [CollectionElement: CGSize]
    var along: CGFloat = 0
    private(set) var elements: [UICollectionViewLayoutAttributes] = []
    private var waiting: ArraySlice<IndexPath> = []

    init(room: CGSize, scrollsDown: Bool, fittedSizes: [CollectionElement: CGSize]) {
        self.room = room
        self.scrollsDown = scrollsDown
        self.fittedSizes = fittedSizes
    }

    mutating func add(_ section: NSCollectionLayoutSection, at index: Int, itemCount: Int) {
        let insets = UIEdgeInsets(section.contentInsets.brick)
        let ofBoundaries = section.supplementariesFollowContentInsets ? insets : .zero
        let start = along
        // The first section of a grouped list has the gap of two above it.
        if index == 0, section.list?.isGrouped == true { along += 17.5 }
        addBoundaries(section.boundarySupplementaryItems.filter(\.isAtStart), of: index, insets: ofBoundaries)
        let container = CGRect(origin: .zero, size: room).inset(
            by: scrollsDown
                ? UIEdgeInsets(top: 0, left: insets.left, bottom: 0, right: insets.right)
                : UIEdgeInsets(top: insets.top, left: 0, bottom: insets.bottom, right: 0)
        ).size
        let goesDown = scrollsDown == (section.orthogonalScrollingBehavior == .none)
        var corner = CGPoint(x: insets.left + (scrollsDown ? 0 : along), y: insets.top + (scrollsDown ? along : 0))
        var end = scrollsDown ? corner.y : corner.x
        let first = elements.count
        waiting = (0..<itemCount).map { IndexPath(item: $0, section: index) }[...]
        while let block = block(of: section.group, in: container), !block.cells.isEmpty {
            if section.orthogonalScrollingBehavior == .groupPagingCentered, elements.count == first {
                corner.x = (room.width - block.size.width) / 2
            }
            block.move(by: corner)
            elements += block.cells
            end = max(end, scrollsDown ? corner.y + block.size.height : corner.x + block.size.width)
            if goesDown {
                corner.y += block.size.height + section.interGroupSpacing
            } else {
                corner.x += block.size.width + section.interGroupSpacing
            }
        }
        if let list = section.list { Self.finishRows(Array(elements[first...]), as: list) }
        along = end + (scrollsDown ? insets.bottom : insets.right)
        addBoundaries(section.boundarySupplementaryItems.filter { !$0.isAtStart }, of: index, insets: ofBoundaries)
        for item in section.decorationItems {
            let attributes = UICollectionViewLayoutAttributes(
                forDecorationViewOfKind: item.elementKind, with: IndexPath(item: 0, section: index))
            let whole =
                scrollsDown
                ? CGRect(x: 0, y: start, width: room.width, height: along - start)
                : CGRect(x: start, y: 0, width: along - start, height: room.height)
            attributes.frame = whole.inset(by: UIEdgeInsets(item.contentInsets.brick))
            attributes.zIndex = min(item.zIndex, -1)
            elements.append(attributes)
        }
    }

    mutating func addBoundaries(
        _ items: [NSCollectionLayoutBoundarySupplementaryItem], of section: Int, insets: UIEdgeInsets
    ) {
        if !scrollsDown, !items.isEmpty {
            return HeadlessApp.warn("the headers and footers of a layout that scrolls sideways are left out")
        }
        let container = CGSize(width: room.width - insets.left - insets.right, height: room.height)
        var tallest: CGFloat = 0
        for item in items {
            let attributes = UICollectionViewLayoutAttributes(
                forSupplementaryViewOfKind: item.elementKind, with: IndexPath(item: 0, section: section))
            let block = leaf(item, as: attributes, size: item.layoutSize.size(in: container))
            let isCentered = item.alignment == .top || item.alignment == .bottom
            block.move(
                by: CGPoint(x: insets.left + (isCentered ? (container.width - block.size.width) / 2 : 0), y: along))
            attributes.zIndex = item.zIndex
            elements.append(attributes)
            tallest = max(tallest, block.size.height)
        }
        along += tallest
    }

    /// Nil once no item is left. `size` is that of an item whose group decides its length.
    private mutating func block(of item: NSCollectionLayoutItem, in container: CGSize, size given: CGSize? = nil)
        -> Block?
    {
        guard let path = waiting.first else { return nil }
        let size = given ?? item.layoutSize.size(in: container)
        var block: Block
        if let group = item as? NSCollectionLayoutGroup {
            block = filled(group, size: size)
        } else {
            waiting.removeFirst()
            block = leaf(item, as: UICollectionViewLayoutAttributes(forCellWith: path), size: size)
        }
        guard let edges = item.edgeSpacing?.insets else { return block }
        block.move(by: CGPoint(x: edges.left, y: edges.top))
        block.size = CGSize(block.size.brick.padded(by: edges.brick))
        return block
    }

    /// An item's insets count for nothing along an axis where it sizes itself.
    private func leaf(_ item: NSCollectionLayoutItem, as attributes: UICollectionViewLayoutAttributes, size: CGSize)
        -> Block
    {
        let estimated = PerAxis(item.layoutSize.widthDimension.isEstimated, item.layoutSize.heightDimension.isEstimated)
        let fitted = fittedSizes[attributes.element] ?? size
        let own = CGSize(
            width: estimated.horizontal ? fitted.width : size.width,
            height: estimated.vertical ? fitted.height : size.height)
        let insets = item.contentInsets
        attributes.estimatedAxes = estimated
        attributes.frame = CGRect(origin: .zero, size: own).inset(
            by: UIEdgeInsets(
                top: estimated.vertical ? 0 : insets.top, left: estimated.horizontal ? 0 : insets.leading,
                bottom: estimated.vertical ? 0 : insets.bottom,
                right: estimated.horizontal ? 0 : insets.trailing))
        return Block(size: own, cells: [attributes])
    }

    private mutating func filled(_ group: NSCollectionLayoutGroup, size: CGSize) -> Block {
        let insets = UIEdgeInsets(group.contentInsets.brick)
        let inner = CGRect(origin: .zero, size: size).inset(by: insets).size
        let length: WritableKeyPath<CGSize, CGFloat> = group.isHorizontal ? \.width : \.height
        let gap = group.interItemSpacing?.spacing ?? 0
        func dimension(of item: NSCollectionLayoutItem) -> NSCollectionLayoutDimension {
            group.isHorizontal ? item.layoutSize.widthDimension : item.layoutSize.heightDimension
        }

        // Shares of the group are shares of what its gaps leave.
        let shares =
            group.subitems.allSatisfy { dimension(of: $0).isFractional }
            ? group.subitems.reduce(0) { $0 + $1.layoutSize.size(in: inner)[keyPath: length] } : 0
        let fitting =
            shares > 0 ? group.subitems.count * max(1, Int(min(1000, inner[keyPath: length] / shares + 0.001))) : nil
        let count = group.repeats?.count ?? fitting
        let squeeze = count.map { max(0, 1 - CGFloat($0 - 1) * gap / max(1, inner[keyPath: length])) } ?? 1
        var blocks: [Block] = []
        var used = -gap
        while !group.subitems.isEmpty, blocks.count < count ?? .max {
            let item = group.subitems[blocks.count % group.subitems.count]
            var own = item.layoutSize.size(in: inner)
            if group.repeats?.sharesLength == true, let count {
                own[keyPath: length] = inner[keyPath: length] / CGFloat(count)
            }
            if shares > 0 || group.repeats?.sharesLength == true { own[keyPath: length] *= squeeze }
            let before = waiting
            guard let next = block(of: item, in: inner, size: own) else { break }
            let mustFit =
                count == nil
                && (dimension(of: group).isEstimated ? blocks.count >= group.subitems.count : !blocks.isEmpty)
            if mustFit,
                dimension(of: group).isEstimated
                    || used + gap + next.size[keyPath: length] > inner[keyPath: length] + 0.001
            {
                waiting = before
                break
            }
            blocks.append(next)
            used += gap + next.size[keyPath: length]
        }

        let spare =
            group.interItemSpacing?.isFlexible == true && blocks.count > 1
            ? max(0, inner[keyPath: length] - used) / CGFloat(blocks.count - 1) : 0
        var corner = CGPoint(x: insets.left, y: insets.top)
        var content = CGSize.zero
        for block in blocks {
            block.move(by: corner)
            content = CGSize(
                width: max(content.width, corner.x + block.size.width),
                height: max(content.height, corner.y + block.size.height))
            if group.isHorizontal {
                corner.x += block.size.width + gap + spare
            } else {
                corner.y += block.size.height + gap + spare
            }
        }
        let own = CGSize(
            width: group.layoutSize.widthDimension.isEstimated ? content.width + insets.right : size.width,
            height: group.layoutSize.heightDimension.isEstimated ? content.height + insets.bottom : size.height)
        return Block(size: own, cells: blocks.flatMap(\.cells))
    }

    private static func finishRows(
        _ rows: [UICollectionViewLayoutAttributes], as list: UICollectionLayoutListConfiguration
    ) {
        for (index, row) in rows.enumerated() {
            let isLast = index == rows.count - 1
            row.finish = { view in
                guard let cell = view as? UICollectionViewListCell else { return }
                if cell.backgroundConfiguration == nil {
                    cell.layer.background =
                        cell.backgroundColor ?? (list.isGrouped ? .secondarySystemGroupedBackground : .systemBackground)
                }
                if list.appearance == .insetGrouped { cell.roundCorners(top: index == 0, bottom: isLast) }
                guard list.showsSeparators, !isLast || list.appearance != .insetGrouped else { return }
                let imageRoom: CGFloat =
                    (cell.contentConfiguration as? UIListContentConfiguration)?.image == nil ? 0 : 40
                let start = isLast && list.isGrouped ? 0 : cell.directionalLayoutMargins.leading + imageRoom
                cell.setSeparator(
                    named: "separator", color: .separator,
                    insets: UIEdgeInsets(top: 0, left: start, bottom: 0, right: 0))
            }
        }
    }
}
