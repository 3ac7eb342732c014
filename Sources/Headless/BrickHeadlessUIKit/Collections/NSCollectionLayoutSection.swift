import Foundation

@MainActor @preconcurrency public final class NSCollectionLayoutDimension {
    private enum Kind {
        case fractionalWidth, fractionalHeight, absolute, estimated
    }

    public let dimension: CGFloat
    private let kind: Kind

    private init(_ kind: Kind, _ dimension: CGFloat) {
        self.kind = kind
        self.dimension = dimension
    }

    public static func fractionalWidth(_ share: CGFloat) -> NSCollectionLayoutDimension {
        Self(.fractionalWidth, share)
    }
    public static func fractionalHeight(_ share: CGFloat) -> NSCollectionLayoutDimension {
        Self(.fractionalHeight, share)
    }
    public static func absolute(_ length: CGFloat) -> NSCollectionLayoutDimension { Self(.absolute, length) }
    public static func estimated(_ length: CGFloat) -> NSCollectionLayoutDimension { Self(.estimated, length) }

    public var isEstimated: Bool { kind == .estimated }
    var isFractional: Bool { kind == .fractionalWidth || kind == .fractionalHeight }

    func length(in container: CGSize) -> CGFloat {
        dimension * ([.fractionalWidth: container.width, .fractionalHeight: container.height][kind] ?? 1)
    }
}

@MainActor @preconcurrency public final class NSCollectionLayoutSize {
    public let widthDimension: NSCollectionLayoutDimension
    public let heightDimension: NSCollectionLayoutDimension

    public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
        self.widthDimension = widthDimension
        self.heightDimension = heightDimension
    }

    func size(in container: CGSize) -> CGSize {
        CGSize(width: widthDimension.length(in: container), height: heightDimension.length(in: container))
    }
}

@MainActor @preconcurrency public final class NSCollectionLayoutSpacing {
    public let spacing: CGFloat
    public let isFlexible: Bool

    private init(_ spacing: CGFloat, isFlexible: Bool) {
        self.spacing = spacing
        self.isFlexible = isFlexible
    }

    public static func fixed(_ spacing: CGFloat) -> NSCollectionLayoutSpacing { Self(spacing, isFlexible: false) }
    public static func flexible(_ least: CGFloat) -> NSCollectionLayoutSpacing { Self(least, isFlexible: true) }
}

@MainActor @preconcurrency public final class NSCollectionLayoutEdgeSpacing {
    let insets: UIEdgeInsets

    public init(
        leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
        bottom: NSCollectionLayoutSpacing?
    ) {
        if [leading, top, trailing, bottom].contains(where: { $0?.isFlexible == true }) {
            HeadlessApp.warn("a flexible edge spacing is drawn at its least")
        }
        insets = UIEdgeInsets(
            top: top?.spacing ?? 0, left: leading?.spacing ?? 0, bottom: bottom?.spacing ?? 0,
            right: trailing?.spacing ?? 0)
    }
}

@MainActor @preconcurrency open class NSCollectionLayoutItem: NSObject {
    public let layoutSize: NSCollectionLayoutSize
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var edgeSpacing: NSCollectionLayoutEdgeSpacing?

    public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }
}

open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    public let subitems: [NSCollectionLayoutItem]
    open var interItemSpacing: NSCollectionLayoutSpacing?

    let isHorizontal: Bool
    /// Nil for as many as fit. Items that are counted either share the group's length, or keep their own.
    let repeats: (count: Int, sharesLength: Bool)?

    private init(
        _ size: NSCollectionLayoutSize, isHorizontal: Bool, _ subitems: [NSCollectionLayoutItem],
        repeats: (count: Int, sharesLength: Bool)? = nil
    ) {
        if subitems.isEmpty || repeats?.count ?? 1 < 1 {
            HeadlessApp.fail("a group of a compositional layout has no items")
        }
        self.subitems = subitems
        self.isHorizontal = isHorizontal
        self.repeats = repeats
        super.init(layoutSize: size)
    }

    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: true, subitems)
    }

    public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: false, subitems)
    }

    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: true, [subitem], repeats: (count, true))
    }

    public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: false, [subitem], repeats: (count, true))
    }

    public static func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: true, [repeatingSubitem], repeats: (count, false))
    }

    public static func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup {
        NSCollectionLayoutGroup(layoutSize, isHorizontal: false, [repeatingSubitem], repeats: (count, false))
    }
}

public enum NSRectAlignment: Int, Sendable {
    case top, topLeading, bottom, bottomLeading
}

open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
    public let elementKind: String
    public let alignment: NSRectAlignment
    open var pinToVisibleBounds: Bool = false
    open var zIndex: Int = 1

    public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
        self.elementKind = elementKind
        self.alignment = alignment
        super.init(layoutSize: layoutSize)
    }

    var isAtStart: Bool { alignment == .top || alignment == .topLeading }
}

public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    public let elementKind: String
    public var zIndex: Int = -1

    private init(kind: String) {
        elementKind = kind
        super.init(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    }

    public static func background(elementKind: String) -> NSCollectionLayoutDecorationItem { Self(kind: elementKind) }
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

public struct UICollectionLayoutListConfiguration {
    public enum Appearance: Sendable {
        case plain, grouped, insetGrouped, sidebar, sidebarPlain
    }

    public enum HeaderMode: Sendable {
        case none, supplementary
    }

    public typealias FooterMode = HeaderMode

    public let appearance: Appearance
    public var showsSeparators: Bool = true
    public var backgroundColor: UIColor?
    public var headerMode: HeaderMode = .none
    public var footerMode: FooterMode = .none
    public var headerTopPadding: CGFloat? {
        didSet { if headerTopPadding != nil { HeadlessApp.warn("a list's 'headerTopPadding' is left out") } }
    }
    public var leadingSwipeActionsConfigurationProvider: ((IndexPath) -> UISwipeActionsConfiguration?)?
    public var trailingSwipeActionsConfigurationProvider: ((IndexPath) -> UISwipeActionsConfiguration?)?

    public init(appearance: Appearance) { self.appearance = appearance }

    var isGrouped: Bool { appearance == .grouped || appearance == .insetGrouped }
}

@MainActor @preconcurrency public final class NSCollectionLayoutSection {
    public var contentInsets: NSDirectionalEdgeInsets = .zero
    public var interGroupSpacing: CGFloat = 0
    public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    public var decorationItems: [NSCollectionLayoutDecorationItem] = []
    public var supplementariesFollowContentInsets: Bool = true
    /// Such a section is drawn at its start.
    public var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none

    let group: NSCollectionLayoutGroup
    private(set) var list: UICollectionLayoutListConfiguration?

    public init(group: NSCollectionLayoutGroup) { self.group = group }

    public static func list(
        using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        let row = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: row, subitems: [NSCollectionLayoutItem(layoutSize: row)]))
        section.list = configuration
        let edges: [(UICollectionLayoutListConfiguration.HeaderMode, String, NSRectAlignment)] = [
            (configuration.headerMode, UICollectionView.elementKindSectionHeader, .top),
            (configuration.footerMode, UICollectionView.elementKindSectionFooter, .bottom),
        ]
        section.boundarySupplementaryItems = edges.filter { $0.0 != .none }.map {
            NSCollectionLayoutBoundarySupplementaryItem(layoutSize: row, elementKind: $1, alignment: $2)
        }
        guard configuration.isGrouped else { return section }
        let margin = layoutEnvironment.traitCollection.brick.look.bars.sideMargin(
            atWidth: Double(layoutEnvironment.container.contentSize.width))
        let side = configuration.appearance == .insetGrouped ? CGFloat(margin) : 0
        section.contentInsets = NSDirectionalEdgeInsets(
            top: configuration.headerMode == .none ? 17.5 : 0, leading: side,
            bottom: configuration.footerMode == .none ? 17.5 : 0, trailing: side)
        return section
    }
}

@MainActor @preconcurrency public protocol NSCollectionLayoutContainer {
    var contentSize: CGSize { get }
    var effectiveContentSize: CGSize { get }
}

@MainActor @preconcurrency public protocol NSCollectionLayoutEnvironment {
    var container: any NSCollectionLayoutContainer { get }
    var traitCollection: UITraitCollection { get }
}
