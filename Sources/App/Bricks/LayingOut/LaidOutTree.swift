/// A resolved tree with a frame for every brick. It is a plain value, made on any thread and without views.
public struct LaidOutTree: Sendable {
    /// What was laid out.
    public let tree: ResolvedTree
    package private(set) var result: LayoutResult
    let prepared: PreparedLayout
    let request: LayoutRequest
    /// What was solved, if other trees have since been inserted.
    private var base: Boxed<LaidOutTree>?
    /// What went wrong in the steps that led to this picture.
    package var problemsOfPlaying: [Diagnostic] = []
    /// The screen's own tree, where this one shows a single screen inside a device's safe area.
    package var insetScreen: ResolvedTree?

    /// `earlier` is the result from before the content of `prepared.changed` was other.
    init(_ tree: ResolvedTree, prepared: PreparedLayout, request: LayoutRequest, earlier: LayoutResult? = nil)
        throws(Diagnostic)
    {
        self.tree = tree
        self.prepared = prepared
        self.request = request
        func wrap(_ node: Int, _ width: Double) -> ContentMetrics {
            StyledBrick(tree, at: node).metrics(width: width, measurer: prepared.measurer)
        }
        if let earlier, let changed = prepared.changed, tree.elements[0].rareKeys[.heightResolver] == nil,
            let patched = prepared.graph.patching(
                earlier, changed: changed, request: request, content: prepared.content, wrap: wrap)
        {
            result = patched
            return
        }
        result = try prepared.graph.solve(request, content: prepared.content, wrap: wrap)
        guard request.size.vertical == nil, let height = try resolvedHeight() else { return }
        var fitted = request
        fitted.size.vertical = height
        result = try prepared.graph.solve(fitted, content: prepared.content, wrap: wrap)
    }

    init(_ tree: ResolvedTree, result: LayoutResult, over solved: LaidOutTree) {
        self.tree = tree
        self.result = result
        prepared = solved.prepared
        request = solved.request
        base = solved.base ?? Boxed(solved)
    }

    /// The tree as it was solved, before anything was inserted: its lists are empty.
    package var withoutRows: LaidOutTree { base?.value ?? self }
    package var measurer: any ContentMeasurer { prepared.measurer }

    /// The outermost brick, from which every frame can be reached.
    public var root: LaidOutBrick { LaidOutBrick(layout: self, index: 0) }
    /// The bricks that have an outlet, by its name; of several with one name, the first.
    public var outlets: [String: LaidOutBrick] {
        let named = tree.elements.indices.compactMap { index in
            tree.elements[index].rareKeys[.outlet].map { ($0, LaidOutBrick(layout: self, index: index)) }
        }
        return Dictionary(named) { first, _ in first }
    }

    /// The root's size.
    public var size: BrickSize { result.frames[0].size }

    /// An error for each required constraint that was dropped, with the others that it conflicts with.
    public var conflicts: [Diagnostic] { result.conflicts }
    /// A warning for each position or size that the constraints leave open.
    public var ambiguities: [Diagnostic] { result.ambiguities }

    /// The faults in the brick's values, formats and constraints.
    public var diagnostics: Diagnostics {
        var all = tree.diagnostics
        all.add(prepared.graph.diagnostics)
        for problem in problemsOfPlaying { all.add(problem) }
        return all
    }

    /// The same tree at another size. Nothing is parsed again, and only text that wraps is measured again.
    public func resized(width: Double?, height: Double? = nil) throws(Diagnostic) -> LaidOutTree {
        var request = request
        request.size = try LayoutRequest.checkedSize(width, height, of: tree)
        return try LaidOutTree(withoutRows.tree, prepared: prepared, request: request).withRows()
    }

    /// Another tree at the same size. If only its text, data or colours differ, this one's graph is used again, and
    /// only the bricks that changed are measured. In a column, only their rows are solved.
    public func updated(to newTree: ResolvedTree) throws(Diagnostic) -> LaidOutTree {
        try updatedWithoutRows(to: newTree).withRows()
    }

    package func updatedWithoutRows(to newTree: ResolvedTree) throws(Diagnostic) -> LaidOutTree {
        if let problem = newTree.scaleProblem { throw .error(problem, at: newTree.nodes[0].position) }
        var request = request
        request.grid = newTree.traits.pixelGrid
        let prepared = PreparedLayout(newTree, measurer: prepared.measurer, reusing: withoutRows)
        return try LaidOutTree(newTree, prepared: prepared, request: request, earlier: withoutRows.result)
    }

    fileprivate consuming func withRows() throws(Diagnostic) -> LaidOutTree {
        guard !tree.lists.isEmpty else { return self }
        var filler = ListFiller(lengths: RowLengths(measurer: measurer))
        return try filler.fill(self)
    }
}

extension ResolvedTree {
    /// Finds every frame. A width or height that isn't given is the least that fits.
    ///
    /// Conflicts and ambiguities don't stop it; it fails only for a size that isn't one, or past the solver's limit.
    public func layout(
        width: Double? = nil, height: Double? = nil, safeArea: BrickInsets = .zero, measurer: any ContentMeasurer
    ) throws(Diagnostic) -> LaidOutTree {
        try layoutWithoutRows(width: width, height: height, safeArea: safeArea, measurer: measurer).withRows()
    }

    fileprivate var scaleProblem: String? { traits.scale.problem(outside: 0.1...100, as: "the scale") }

    /// Finds every frame, with its lists left empty.
    package func layoutWithoutRows(
        width: Double? = nil, height: Double? = nil, safeArea: BrickInsets = .zero, measurer: any ContentMeasurer
    )
        throws(Diagnostic) -> LaidOutTree
    {
        let size = try LayoutRequest.checkedSize(width, height, of: self)
        if let problem = safeArea.problem ?? scaleProblem {
            throw .error(problem, at: nodes[0].position)
        }
        let request = LayoutRequest(
            width: size.horizontal, height: size.vertical, grid: traits.pixelGrid, safeArea: safeArea)
        return try LaidOutTree(self, prepared: PreparedLayout(self, measurer: measurer, reusing: nil), request: request)
    }
}

extension Brick {
    /// The height that the brick needs at `width`, such as a list's row height. It is safe on any thread.
    public func fittingHeight(
        forWidth width: Double, in context: BrickContext = BrickContext(), measurer: any ContentMeasurer
    ) throws(Diagnostic) -> Double {
        try resolved(in: context).layout(width: width, measurer: measurer).size.height
    }
}

extension LayoutRequest {
    fileprivate static func checkedSize(_ width: Double?, _ height: Double?, of tree: ResolvedTree) throws(Diagnostic)
        -> PerAxis<Double?>
    {
        let range = 0...Limits.length
        if let problem = width?.problem(outside: range, as: "a width")
            ?? height?.problem(outside: range, as: "a height")
        {
            throw .error(problem, at: tree.nodes[0].position)
        }
        return PerAxis(width, height)
    }
}
