import BrickControls
import Foundation

/// Fills a table from the top down: its header, its sections and its footer.
@MainActor final class TableRows {
    private struct Edge: Hashable {
        let section: Int
        let isHeader: Bool
    }

    private unowned let table: UITableView
    private(set) var cells: [IndexPath: UITableViewCell] = [:]
    private var edges: [Edge: UIView] = [:]
    /// Those of the cells and of the sections' headers and footers, at `measuredWidth`.
    private var heights: [ObjectIdentifier: CGFloat] = [:]
    private var measuredWidth: CGFloat = 0
    /// A data source may ask the table for its cells while it makes one.
    private var isFilling: Bool = false
    private var y: CGFloat = 0

    /// Above and below a section of a grouped table that has no text there.
    private static let sectionGap: CGFloat = 17.5

    init(of table: UITableView) { self.table = table }

    func forgetHeights() { heights = [:] }

    func view(of section: Int, isHeader: Bool) -> UITableViewHeaderFooterView? {
        edges[Edge(section: section, isHeader: isHeader)] as? UITableViewHeaderFooterView
    }

    func discard() {
        for view in Array(cells.values) + edges.values { view.removeFromSuperview() }
        cells = [:]
        edges = [:]
        forgetHeights()
    }

    private var bars: BarMetrics { table.traitCollection.brick.look.bars }
    private var margin: CGFloat { CGFloat(bars.sideMargin(atWidth: Double(table.bounds.width))) }
    /// From the table's sides to those of its cells.
    private var inset: CGFloat { table.style == .insetGrouped ? margin + table.safeAreaInsets.left : 0 }
    private var pixel: CGFloat { 1 / table.traitCollection.displayScale }

    /// Down to the last row in sight, and to `wanted` in any case.
    func fill(through wanted: IndexPath? = nil) {
        guard !isFilling, table.bounds.width > 0 else { return }
        isFilling = true
        defer { isFilling = false }
        if measuredWidth != table.bounds.width { forgetHeights() }
        measuredWidth = table.bounds.width
        if table.dataSource?.sectionIndexTitles(for: table)?.isEmpty == false {
            HeadlessApp.warn("a table's index is left out")
        }
        y = 0
        appendEnd(table.tableHeaderView)
        for section in 0..<table.numberOfSections { appendSection(section, through: wanted) }
        appendEnd(table.tableFooterView)
        let size = CGSize(width: table.bounds.width, height: y)
        if table.contentSize != size { table.contentSize = size }
    }

    private func appendSection(_ section: Int, through wanted: IndexPath?) {
        let count = table.numberOfRows(inSection: section)
        func isNeeded(_ row: Int) -> Bool {
            y < table.bounds.maxY || wanted.map { IndexPath(row: row, section: section) <= $0 } == true
        }
        if isNeeded(0) { appendEdge(Edge(section: section, isHeader: true)) }
        defer { pinHeader(of: section) }
        for row in 0..<count {
            guard isNeeded(row) else {
                y +=
                    CGFloat(count - row)
                    * ([table.rowHeight, table.estimatedRowHeight].first { $0 > 0 } ?? CGFloat(bars.rowHeight))
                return
            }
            appendRow(at: IndexPath(row: row, section: section), isLast: row == count - 1)
        }
        if isNeeded(count) { appendEdge(Edge(section: section, isHeader: false)) }
    }

    /// In a plain table it stays in sight until its section's end, which has just been reached, pushes it out.
    private func pinHeader(of section: Int) {
        guard table.style == .plain, let header = edges[Edge(section: section, isHeader: true)] else { return }
        let top = min(table.bounds.minY + table.adjustedContentInset.top, y - header.frame.height)
        header.layer.zPosition = top > header.frame.minY ? 1 : 0
        header.frame.origin.y = max(header.frame.minY, top)
    }

    /// The table's own header or footer keeps its height.
    private func appendEnd(_ view: UIView?) {
        guard let view else { return }
        if view.translatesAutoresizingMaskIntoConstraints {
            view.frame = CGRect(x: 0, y: y, width: table.bounds.width, height: view.frame.height)
        }
        y += view.frame.height
    }

    private func appendEdge(_ edge: Edge) {
        let delegate = table.delegate
        let section = edge.section
        let asked =
            edge.isHeader
            ? delegate?.tableView(table, heightForHeaderInSection: section)
            : delegate?.tableView(table, heightForFooterInSection: section)
        let height = asked ?? (edge.isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight)
        let isGrouped = table.style != .plain
        let isFirst = edge.isHeader && y == 0
        guard height != 0 || isGrouped, let view = edges[edge] ?? makeView(for: edge) else {
            let gap = isFirst ? 2 * Self.sectionGap : Self.sectionGap
            if isGrouped { y += height > 0 ? height : gap }
            return
        }
        let isNew = edges.updateValue(view, forKey: edge) == nil
        if view.superview !== table { table.insert(view, at: .max) }
        if let part = view as? SystemPartView {
            let style = table.style.rawValue
            part.show(
                .sectionTitle(
                    title(of: edge) ?? "", isHeader: edge.isHeader, isFirst: isFirst, style: style,
                    margin: Double(inset + margin)), width: table.bounds.width)
            // A header's text keeps to its rows, and so does a footer's.
            let own = height > 0 && isGrouped ? height : part.bounds.height
            part.frame.origin = CGPoint(x: 0, y: y + (edge.isHeader ? own - part.bounds.height : 0))
            y += own
            return
        }
        if edge.isHeader, !isGrouped { y += table.sectionHeaderTopPadding < 0 ? 22 : table.sectionHeaderTopPadding }
        append(view, height: height > 0 ? height : nil)
        guard isNew else { return }
        if edge.isHeader {
            delegate?.tableView(table, willDisplayHeaderView: view, forSection: section)
        } else {
            delegate?.tableView(table, willDisplayFooterView: view, forSection: section)
        }
    }

    private func makeView(for edge: Edge) -> UIView? {
        let delegate = table.delegate
        let own =
            edge.isHeader
            ? delegate?.tableView(table, viewForHeaderInSection: edge.section)
            : delegate?.tableView(table, viewForFooterInSection: edge.section)
        return own ?? (title(of: edge)?.isEmpty == false ? SystemPartView() : nil)
    }

    private func title(of edge: Edge) -> String? {
        let source = table.dataSource
        return edge.isHeader
            ? source?.tableView(table, titleForHeaderInSection: edge.section)
            : source?.tableView(table, titleForFooterInSection: edge.section)
    }

    /// Without a height it sizes itself.
    private func append(_ view: UIView, height: CGFloat?) {
        let width = max(0, table.bounds.width - 2 * inset)
        view.frame.size.width = width
        let own = height ?? heights[ObjectIdentifier(view)] ?? view.fittingHeight(atWidth: width)
        heights[ObjectIdentifier(view)] = own
        view.frame = CGRect(x: inset, y: y, width: width, height: own)
        y += own
    }

    private func appendRow(at path: IndexPath, isLast: Bool) {
        guard let cell = cells[path] ?? table.dataSource?.tableView(table, cellForRowAt: path) else { return }
        let isNew = cells.updateValue(cell, forKey: path) == nil
        if isNew { adopt(cell, at: path) }
        let height = table.delegate?.tableView(table, heightForRowAt: path) ?? table.rowHeight
        append(cell, height: height < 0 ? nil : height)
        if table.style == .insetGrouped { cell.roundCorners(top: path.row == 0, bottom: isLast) }
        if table.separatorStyle != .none { addSeparators(to: cell, isFirst: path.row == 0, isLast: isLast) }
        if isNew { table.delegate?.tableView(table, willDisplay: cell, forRowAt: path) }
    }

    private func adopt(_ cell: UITableViewCell, at path: IndexPath) {
        cell.standardColor = table.style == .plain ? .systemBackground : .secondarySystemGroupedBackground
        if cell.backgroundColor == nil, cell.backgroundConfiguration == nil {
            cell.layer.background = cell.standardColor
        }
        cell.sideMargin = Double(margin)
        cell.separatorHeight = table.separatorStyle == .none ? 0 : pixel
        cell.indentationLevel = max(
            cell.indentationLevel, table.delegate?.tableView(table, indentationLevelForRowAt: path) ?? 0)
        table.insert(cell, at: .max)
        cell.setSelected(table.indexPathsForSelectedRows?.contains(path) == true, animated: false)
    }

    private func addSeparators(to cell: UITableViewCell, isFirst: Bool, isLast: Bool) {
        let color = table.separatorColor
        if table.style == .grouped, isFirst {
            cell.setSeparator(named: "topSeparator", color: color, insets: .zero, isAtTop: true)
        }
        guard table.style == .plain || !isLast else {
            if table.style == .grouped { cell.setSeparator(named: "separator", color: color, insets: .zero) }
            return
        }
        let imageRoom =
            (cell.contentConfiguration as? UIListContentConfiguration)?.image == nil ? cell.standard.textIndent : 40
        let standard = UIEdgeInsets(
            top: 0, left: cell.directionalLayoutMargins.leading + imageRoom, bottom: 0, right: bars.floats ? margin : 0)
        cell.setSeparator(
            named: "separator", color: color, insets: cell.ownSeparatorInset ?? table.ownSeparatorInset ?? standard)
    }
}

/// What a row of a table and one of a list share.
extension UIView {
    /// Its left inset is the leading one.
    func setSeparator(named name: String, color: UIColor?, insets: UIEdgeInsets, isAtTop: Bool = false) {
        let line = layer.children.first { $0.name == name } ?? CALayer()
        let pixel = 1 / traitCollection.displayScale
        line.name = name
        line.background = color
        line.zPosition = 1
        line.frame = CGRect(
            x: layout.isMirrored ? insets.right : insets.left, y: isAtTop ? 0 : bounds.height - pixel,
            width: max(0, bounds.width - insets.left - insets.right), height: pixel)
        if line.superlayer == nil { layer.addSublayer(line) }
    }

    func roundCorners(top: Bool, bottom: Bool) {
        layer.cornerRadius = CGFloat(traitCollection.brick.look.bars.sectionRadius)
        layer.cornerCurve = .continuous
        layer.maskedCorners = [
            top ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : [],
            bottom ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [],
        ]
        layer.masksToBounds = true
    }
}
