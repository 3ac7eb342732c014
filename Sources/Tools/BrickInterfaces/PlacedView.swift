/// A view with its frame and all that is inside it.
struct PlacedView: Sendable {
    /// What a view of a file was solved from, which only outlines and the inspector ask for.
    struct Origin: Sendable {
        let graph: LayoutGraph
        let node: Int
        let baselines: @Sendable () -> [Double]
    }

    var layer: Layer
    /// The object's id in its file; nil for a part that UIKit adds, such as a separator.
    var id: String?
    var contentSize: BrickSize?
    var origin: Origin?
    private(set) var children: [PlacedView] = []
    /// This view and all inside it.
    private(set) var count: Int = 1
    /// The levels from this view down to the innermost.
    private(set) var depth: Int = 1
    private var childNames: DistinctNames = DistinctNames()

    init(_ layer: Layer, id: String? = nil) {
        self.layer = layer
        self.id = id
    }

    /// A plain rectangle.
    init(_ name: String, frame: BrickRect, color: BrickColor? = nil) {
        self.init(Layer(name, frame: frame))
        layer.backgroundColor = color
        layer.drawingOverflow = 0
        layer.meaning.className = "UIView"
    }

    /// A part of a layer tree, such as a bar that was made of bricks.
    init(_ tree: LayerTree, at index: Int = 0) {
        self.init(tree[index])
        for child in tree.children(of: index) { add(PlacedView(tree, at: child)) }
    }

    var name: String { layer.meaning.name }
    var size: BrickSize { layer.frame.size }

    /// Adds a view in front, with a number after its name if a sibling has that name.
    mutating func add(_ child: PlacedView) {
        var child = child
        child.layer.meaning.name = childNames.claim(child.name)
        count += child.count
        depth = max(depth, child.depth + 1)
        children.append(child)
    }

    /// Adds a view at a place that counts from the leading edge.
    mutating func add(_ child: PlacedView, at origin: BrickPoint) {
        var child = child
        let frame = BrickRect(origin: origin, size: child.size)
        child.layer.frame = layer.meaning.isRightToLeft ? frame.mirrored(inWidth: size.width) : frame
        add(child)
    }

    func layer(_ content: LaidOutTree.LayerContent, id: String) -> Layer {
        guard let origin else { return layer }
        var described = layer
        switch content {
        case .drawingAndBaselines: described.meaning.baselines = origin.baselines()
        case .constraints(ofID: id): described.meaning.constraints = origin.graph.constraintTexts(of: origin.node)
        default: break
        }
        return described
    }

    var json: JSON {
        let content = contentSize.map { size in
            let rounded = BrickRect(size: size).json
            return JSON(members: [("width", rounded["width"]), ("height", rounded["height"])])
        }
        return JSON(members: [
            ("name", JSON(name)), ("id", id.map { JSON($0) }), ("frame", layer.frame.json), ("contentSize", content),
            ("children", JSON(children.map(\.json))),
        ])
    }
}
