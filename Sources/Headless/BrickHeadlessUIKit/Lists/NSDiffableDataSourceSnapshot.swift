import Foundation

public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]

    public init() {}

    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }
    public var numberOfSections: Int { sectionIdentifiers.count }
    public var numberOfItems: Int { items.values.reduce(0) { $0 + $1.count } }

    public func itemIdentifiers(inSection section: SectionIdentifierType) -> [ItemIdentifierType] {
        items[section] ?? []
    }
    public func numberOfItems(inSection section: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: section).count
    }
    public func indexOfSection(_ section: SectionIdentifierType) -> Int? { sectionIdentifiers.firstIndex(of: section) }
    public func indexOfItem(_ item: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: item) }
    public func sectionIdentifier(containingItem item: ItemIdentifierType) -> SectionIdentifierType? {
        sectionIdentifiers.first { items[$0]?.contains(item) == true }
    }

    public mutating func appendSections(_ sections: [SectionIdentifierType]) { sectionIdentifiers += sections }
    public mutating func insertSections(_ sections: [SectionIdentifierType], beforeSection other: SectionIdentifierType)
    { sectionIdentifiers.insert(contentsOf: sections, at: indexOfSection(other) ?? 0) }

    public mutating func insertSections(_ sections: [SectionIdentifierType], afterSection other: SectionIdentifierType)
    {
        sectionIdentifiers.insert(contentsOf: sections, at: indexOfSection(other).map { $0 + 1 } ?? numberOfSections)
    }

    public mutating func deleteSections(_ sections: [SectionIdentifierType]) {
        sectionIdentifiers.removeAll(where: sections.contains)
        for section in sections { items[section] = nil }
    }

    public mutating func appendItems(_ new: [ItemIdentifierType], toSection section: SectionIdentifierType? = nil) {
        guard let home = section ?? sectionIdentifiers.last, sectionIdentifiers.contains(home) else {
            return HeadlessApp.fail("a snapshot has no such section to append items to")
        }
        if Set(new).count < new.count { HeadlessApp.fail("the items of a snapshot have to differ") }
        deleteItems(new)
        items[home, default: []] += new
    }

    public mutating func insertItems(_ new: [ItemIdentifierType], beforeItem other: ItemIdentifierType) {
        insert(new, beside: other, offset: 0)
    }
    public mutating func insertItems(_ new: [ItemIdentifierType], afterItem other: ItemIdentifierType) {
        insert(new, beside: other, offset: 1)
    }
    public mutating func moveItem(_ item: ItemIdentifierType, beforeItem other: ItemIdentifierType) {
        insertItems([item], beforeItem: other)
    }
    public mutating func moveItem(_ item: ItemIdentifierType, afterItem other: ItemIdentifierType) {
        insertItems([item], afterItem: other)
    }
    public mutating func deleteAllItems() { self = Self() }

    public mutating func deleteItems(_ old: [ItemIdentifierType]) {
        let gone = Set(old)
        items = items.mapValues { $0.filter { !gone.contains($0) } }
    }

    /// Applying a snapshot makes every cell anew.
    public mutating func reloadItems(_ items: [ItemIdentifierType]) {}
    public mutating func reconfigureItems(_ items: [ItemIdentifierType]) {}
    public mutating func reloadSections(_ sections: [SectionIdentifierType]) {}

    private mutating func insert(_ new: [ItemIdentifierType], beside other: ItemIdentifierType, offset: Int) {
        deleteItems(new)
        guard let section = sectionIdentifier(containingItem: other), let index = items[section]?.firstIndex(of: other)
        else {
            return HeadlessApp.fail("a snapshot has no such item to insert others beside")
        }
        items[section]?.insert(contentsOf: new, at: index + offset)
    }

    fileprivate func section(at index: Int) -> SectionIdentifierType? {
        sectionIdentifiers.indices.contains(index) ? sectionIdentifiers[index] : nil
    }
    fileprivate func items(at index: Int) -> [ItemIdentifierType] {
        section(at: index).map(itemIdentifiers(inSection:)) ?? []
    }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}

/// What the two diffable data sources share.
@MainActor @preconcurrency
open class _DiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject {
    public typealias _Snapshot = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    fileprivate var current: _Snapshot = _Snapshot()
    private let reload: () -> Void

    fileprivate init(reload: @escaping () -> Void) { self.reload = reload }

    open func snapshot() -> _Snapshot { current }
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        current.items(at: indexPath.section).dropFirst(max(0, indexPath.item)).first
    }
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { current.section(at: index) }
    open func index(for section: SectionIdentifierType) -> Int? { current.indexOfSection(section) }
    open func applySnapshotUsingReloadData(_ snapshot: _Snapshot, completion: (() -> Void)? = nil) {
        apply(snapshot, completion: completion)
    }

    open func indexPath(for item: ItemIdentifierType) -> IndexPath? {
        (0..<current.numberOfSections).lazy.compactMap { section in
            self.current.items(at: section).firstIndex(of: item).map { IndexPath(item: $0, section: section) }
        }.first
    }

    open func apply(_ snapshot: _Snapshot, animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
        current = snapshot
        reload()
        completion.map(AnimationEnds.queue)
    }
}

open class UITableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    _DiffableDataSource<SectionIdentifierType, ItemIdentifierType>,
    UITableViewDataSource
{
    public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

    open var defaultRowAnimation: UITableView.RowAnimation = .automatic
    private let cellProvider: CellProvider

    public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
        self.cellProvider = cellProvider
        super.init { [weak tableView] in tableView?.reloadData() }
        tableView.dataSource = self
    }

    open func numberOfSections(in tableView: UITableView) -> Int { current.numberOfSections }
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        current.items(at: section).count
    }
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
    open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
    open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { false }
    open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { false }
    open func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {}
    open func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {}

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        itemIdentifier(for: indexPath).flatMap { cellProvider(tableView, indexPath, $0) } ?? missing(UITableViewCell())
    }
}

open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    _DiffableDataSource<SectionIdentifierType, ItemIdentifierType>, UICollectionViewDataSource
{
    public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
    public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

    open var supplementaryViewProvider: SupplementaryViewProvider?
    private let cellProvider: CellProvider

    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        self.cellProvider = cellProvider
        super.init { [weak collectionView] in collectionView?.reloadData() }
        collectionView.dataSource = self
    }

    open func numberOfSections(in collectionView: UICollectionView) -> Int { current.numberOfSections }
    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        current.items(at: section).count
    }

    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        itemIdentifier(for: indexPath).flatMap { cellProvider(collectionView, indexPath, $0) }
            ?? missing(UICollectionViewCell())
    }

    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        supplementaryViewProvider?(collectionView, kind, indexPath) ?? missing(UICollectionReusableView())
    }
}

/// Ends the picture, as UIKit would end the app, and gives a view to go on with until then.
@MainActor func missing<View: UIView>(_ standIn: View) -> View {
    HeadlessApp.fail("a data source gave no '\(View.self)' where its view asked for one")
    return standIn
}
