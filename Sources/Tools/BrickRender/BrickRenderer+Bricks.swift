@_exported import Bricks

/// The renderer's API for bricks. This is the only file of the module that knows them.
extension BrickRenderer {
    /// The tree as a PNG file, at its traits' scale, transparent wherever it draws nothing.
    ///
    /// With `outlines`, frames, names and baselines are drawn over it.
    public func png(of layout: LaidOutTree, outlines: Bool = false) throws(Diagnostic) -> [UInt8] {
        try bitmap(of: layout, outlines: outlines).png()
    }

    package func bitmap(of layout: LaidOutTree, outlines: Bool = false) throws(Diagnostic) -> Bitmap {
        try bitmap(of: layout.layers(outlines ? .drawingAndBaselines : .drawing, measurer: self), outlines: outlines)
    }

    /// The classes, images and fonts that the tree names but that can't be found, read or drawn as iOS draws
    /// them, and the characters that no font has.
    public func problems(in tree: ResolvedTree) -> Diagnostics { tree.problems(withContentOf: self) }
}
