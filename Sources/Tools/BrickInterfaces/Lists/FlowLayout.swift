/// Fills a collection view as a `UICollectionViewFlowLayout` with one section does.
///
/// It works in the terms of a view that scrolls down: a line runs *across*, and lines follow each other *along*.
struct FlowLayout {
    private let collection: InterfaceObject
    private let layout: InterfaceObject?
    private let room: Room
    private let sample: SampleContent
    private let stage: Stage
    private let scrollsSideways: Bool

    init(_ collection: InterfaceObject, in room: Room, sample: SampleContent, on stage: Stage) {
        self.collection = collection
        self.room = room
        self.sample = sample
        self.stage = stage
        layout = collection.child("collectionViewLayout")
        scrollsSideways = layout?.text("scrollDirection") == "horizontal"
    }

    func filling(_ empty: PlacedView) throws(Diagnostic) -> PlacedView {
        var view = empty
        let rows = sample.takeRows(for: collection)
        let prototypes = collection.list("cells")
        let cells = try stage.cells(for: rows, prototypes: prototypes, of: collection, sample: sample) { cell in
            inner(size: itemSize(of: cell))
        }
        if rows == nil {
            view.layer.meaning.warnings.append(
                prototypes.isEmpty ? "the app's code supplies the cells" : "each prototype cell stands for its items")
        }
        if let name = layout?.customClass
            ?? (layout?.kind == "collectionViewFlowLayout" ? nil : "UICollectionViewLayout")
        {
            view.layer.meaning.warnings.append("a flow layout stands for '\(name)'")
        }

        var along = 0.0
        try addSupplement("sectionHeaderView", sizeKey: "headerReferenceSize", to: &view, at: &along)
        addCells(cells.map(\.view), to: &view, at: &along)
        try addSupplement("sectionFooterView", sizeKey: "footerReferenceSize", to: &view, at: &along)
        view.contentSize = turned(BrickSize(width: turned(room.size).width, height: along))
        return view
    }

    /// Swaps the axes for a view that scrolls sideways, which takes a size to this type's terms and also back.
    private func turned(_ size: BrickSize) -> BrickSize {
        scrollsSideways ? BrickSize(width: size.height, height: size.width) : size
    }

    private func point(across: Double, along: Double) -> BrickPoint {
        let place = turned(BrickSize(width: stage.grid.nearest(across), height: stage.grid.nearest(along)))
        return BrickPoint(x: place.width, y: place.height)
    }

    private func inner(size: BrickSize) -> Room {
        var inner = Room(size: BrickSize(width: max(0, size.width), height: max(0, size.height)))
        inner.tint = room.tint
        inner.isMirrored = room.isMirrored
        return inner
    }

    /// A cell that sizes itself, has a size of its own or comes from another file keeps its stored size.
    private func itemSize(of cell: InterfaceObject) -> BrickSize {
        let isOwn = cell.owner?.id == collection.id && cell.size("customSize") == nil
        let usesLayout = isOwn && layout?.flag("automaticEstimatedItemSize") != true
        let common = layout?.size("itemSize")
        return (usesLayout ? common : nil) ?? cell.storedFrame?.size ?? common ?? BrickSize(width: 50, height: 50)
    }

    private func addSupplement(_ key: String, sizeKey: String, to view: inout PlacedView, at along: inout Double)
        throws(Diagnostic)
    {
        guard let supplement = collection.child(key), let reference = layout?.size(sizeKey) else { return }
        let length = turned(reference).height
        guard length > 0 else { return }
        let size = turned(BrickSize(width: turned(room.size).width, height: length))
        view.add(try stage.place(supplement, in: inner(size: size), sample: sample), at: point(across: 0, along: along))
        along += length
    }

    private func addCells(_ cells: [PlacedView], to view: inout PlacedView, at along: inout Double) {
        guard !cells.isEmpty else { return }
        var insets = layout?.insets("sectionInset") ?? .zero
        if scrollsSideways {
            insets = BrickInsets(top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom)
        }
        let flow = FlowLines(
            sizes: cells.map { turned($0.size) }, breadth: turned(room.size).width - insets.left - insets.right,
            leastGap: layout?.length("minimumInteritemSpacing") ?? 0, lineGap: layout?.length("minimumLineSpacing") ?? 0
        )
        for (cell, frame) in zip(cells, flow.frames) {
            view.add(cell, at: point(across: insets.left + frame.x, along: along + insets.top + frame.y))
        }
        along += insets.top + flow.length + insets.bottom
    }
}
