import BrickControls
import Foundation

/// It asks only for the rows down to the last one in sight, estimates the rest, and reuses no cell. Any update reloads it.
open class UITableView: UIScrollView {
    public enum Style: String, Sendable {
        case plain, grouped, insetGrouped
    }

    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle, automatic
    }

    public enum ScrollPosition: Int, Sendable {
        case none, top, middle, bottom
    }

    public nonisolated static let automaticDimension: CGFloat = -1

    open internal(set) var style: Style = .plain { didSet { layer.background = standardBackground } }
    open weak var dataSource: (any UITableViewDataSource)? { didSet { discardRows() } }
    open var rowHeight: CGFloat = automaticDimension { didSet { discardRows() } }
    open var sectionHeaderHeight: CGFloat = automaticDimension
    open var sectionFooterHeight: CGFloat = automaticDimension
    open var sectionHeaderTopPadding: CGFloat = automaticDimension
    open var estimatedRowHeight: CGFloat = automaticDimension
    open var estimatedSectionHeaderHeight: CGFloat = automaticDimension
    open var estimatedSectionFooterHeight: CGFloat = automaticDimension
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine { didSet { discardRows() } }
    open var separatorColor: UIColor? = .separator
    open var cellLayoutMarginsFollowReadableWidth: Bool = false {
        didSet {
            if cellLayoutMarginsFollowReadableWidth, traitCollection.horizontalSizeClass == .regular {
                HeadlessApp.warn("cells don't follow the readable width")
            }
        }
    }
    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var allowsSelectionDuringEditing: Bool = false
    open var allowsMultipleSelectionDuringEditing: Bool = false
    open var isEditing: Bool = false {
        didSet { if isEditing { HeadlessApp.warn("a table that is being edited is drawn as one that isn't") } }
    }
    open var tableHeaderView: UIView? { didSet { replace(oldValue, with: tableHeaderView) } }
    open var tableFooterView: UIView? { didSet { replace(oldValue, with: tableFooterView) } }
    open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView) } }
    open private(set) var indexPathsForSelectedRows: [IndexPath]?

    /// Nil for its cells' margin.
    var ownSeparatorInset: UIEdgeInsets?
    var cellMakers: [String: () -> UIView?] = [:]
    private var headerMakers: [String: () -> UIView?] = [:]
    private lazy var rows: TableRows = TableRows(of: self)

    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    public convenience init() { self.init(frame: .zero) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepareStandardState() {
        super.prepareStandardState()
        layer.background = standardBackground
        alwaysBounceVertical = true
    }

    private var standardBackground: UIColor { style == .plain ? .systemBackground : .systemGroupedBackground }

    open var separatorInset: UIEdgeInsets {
        get { ownSeparatorInset ?? UIEdgeInsets(top: 0, left: 15, bottom: 0, right: 0) }
        set { ownSeparatorInset = newValue }
    }

    // MARK: Cells

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        cellMakers[identifier] = (cellClass as? UITableViewCell.Type).map { type in
            { type.instantiate(style: .default, reuseIdentifier: identifier) }
        }
    }

    open func register(_ viewClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = (viewClass as? UITableViewHeaderFooterView.Type).map { type in
            { type.instantiate(reuseIdentifier: identifier) }
        }
    }

    open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        cellMakers[identifier] = nib?.firstView
    }
    open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = nib?.firstView
    }

    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        let cell = cellMakers[identifier]?() as? UITableViewCell
        cell?.reuseIdentifier = identifier
        return cell
    }

    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        let cell = dequeueReusableCell(withIdentifier: identifier)
        if cell == nil { HeadlessApp.fail("no cell is registered as '\(identifier)'") }
        cell?.frame.size.width = bounds.width
        return cell ?? UITableViewCell()
    }

    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
        headerMakers[identifier]?() as? UITableViewHeaderFooterView
    }

    open var numberOfSections: Int { max(0, dataSource?.numberOfSections(in: self) ?? 0) }
    open var indexPathsForVisibleRows: [IndexPath]? {
        filledRows.cells.filter { $0.value.frame.intersects(bounds) }.keys.sorted()
    }
    open var visibleCells: [UITableViewCell] { (indexPathsForVisibleRows ?? []).compactMap(cellForRow(at:)) }

    open func numberOfRows(inSection section: Int) -> Int {
        max(0, dataSource?.tableView(self, numberOfRowsInSection: section) ?? 0)
    }
    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { filledRows.cells[indexPath] }
    open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        filledRows.view(of: section, isHeader: true)
    }
    open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        filledRows.view(of: section, isHeader: false)
    }
    open func indexPath(for cell: UITableViewCell) -> IndexPath? { rows.cells.first { $0.value === cell }?.key }
    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        filledRows.cells.first { $0.value.frame.contains(point) }?.key
    }

    open func rectForRow(at indexPath: IndexPath) -> CGRect {
        rows.fill(through: indexPath)
        return rows.cells[indexPath]?.frame ?? .zero
    }

    private var filledRows: TableRows {
        rows.fill()
        return rows
    }

    // MARK: Updates

    open func reloadData() { discardRows() }
    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) { discardRows() }
    open func reconfigureRows(at indexPaths: [IndexPath]) { discardRows() }
    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) { discardRows() }
    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) { discardRows() }
    open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) { discardRows() }
    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) { discardRows() }
    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) { discardRows() }
    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) { discardRows() }
    open func beginUpdates() {}
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

    /// By itself it has the rows measured again.
    open func endUpdates() {
        rows.forgetHeights()
        setNeedsLayout()
    }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        updates?()
        endUpdates()
        if let completion { AnimationEnds.queue { completion(true) } }
    }

    private func discardRows() {
        rows.discard()
        layout.needsLayout = true
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        if let new { insert(new, at: new === backgroundView ? 0 : .max) }
        rows.forgetHeights()
        layout.needsLayout = true
    }

    // MARK: Selection and scrolling

    open var indexPathForSelectedRow: IndexPath? { indexPathsForSelectedRows?.first }

    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        for old in indexPathsForSelectedRows ?? [] where !allowsMultipleSelection || old == indexPath {
            deselectRow(at: old, animated: false)
        }
        guard let indexPath else { return }
        indexPathsForSelectedRows = (indexPathsForSelectedRows ?? []) + [indexPath]
        rows.cells[indexPath]?.setSelected(true, animated: false)
        if scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: false) }
    }

    open func deselectRow(at indexPath: IndexPath, animated: Bool) {
        let others = (indexPathsForSelectedRows ?? []).filter { $0 != indexPath }
        indexPathsForSelectedRows = others.isEmpty ? nil : others
        rows.cells[indexPath]?.setSelected(false, animated: false)
    }

    open func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        let row = rectForRow(at: indexPath)
        let insets = adjustedContentInset
        let room = bounds.height - insets.top - insets.bottom - row.height
        guard let share: CGFloat = [.top: 0, .middle: 0.5, .bottom: 1][position] else {
            return scrollRectToVisible(row, animated: false)
        }
        scrollWithinContent(to: CGPoint(x: bounds.minX, y: row.minY - insets.top - room * share))
    }

    func userSelects(_ cell: UITableViewCell) {
        guard allowsSelection, let path = indexPath(for: cell) else { return }
        for old in indexPathsForSelectedRows ?? [] where allowsMultipleSelection == (old == path) {
            deselectRow(at: old, animated: false)
            delegate?.tableView(self, didDeselectRowAt: old)
            if old == path { return }
        }
        selectRow(at: path, animated: false, scrollPosition: .none)
        SentActions.note("selected row \(path.row)", from: self)
        delegate?.tableView(self, didSelectRowAt: path)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        backgroundView?.frame = bounds
        rows.fill()
    }

    override var hasConstrainedContent: Bool { false }
}
