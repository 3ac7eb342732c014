/// The room that an SF Symbol takes, and where its stand-in is drawn.
package struct SymbolMetrics {
    /// The symbol with the font and the scale that it is shown in.
    let image: BrickImage
    /// The box of the image, which has some space around the drawing.
    let size: BrickSize
    /// The height that constraints see, which is that of a line of its font whatever the symbol's own.
    let lineHeight: Double
    /// From the top of that line.
    let baseline: Double
    /// The room inside the box that the drawing takes.
    package let inkSize: BrickSize

    /// From the middle of the box to that of the drawing, rightwards.
    private let inkOffset: Double

    /// In ems, for each weight above regular. Two semibold symbols in a simulator's images bear it out.
    private static var growthWithWeight: Double { 0.02 }

    /// The side of the square that a stand-in is drawn in the middle of.
    package var drawingSide: Double { max(inkSize.width, inkSize.height) }

    /// `font` and `scale` are the view's, and serve where the image has none.
    package init(_ image: BrickImage, font: BrickFont = .body, scale: SymbolScale = .medium, traits: Traits) {
        var shown = image
        shown.symbolFont = image.symbolFont ?? font
        shown.symbolScale = image.symbolScale ?? scale
        self.image = shown
        let resolved = (image.symbolFont ?? font).resolved(for: traits)
        let points = resolved.size
        let em = points * (image.symbolScale ?? scale).factor
        let shape = SymbolShape(image)
        let heaviness = Double(max(0, (resolved.weight?.number ?? 400) - 400)) / 100
        let width = shape.aspect * shape.height + heaviness * Self.growthWithWeight
        inkOffset = shape.inkOffset(in: traits.direction) * em
        let grid = traits.pixelGrid
        size = BrickSize(width: grid.nearest(width * em), height: grid.nearest(shape.height * em))
        lineHeight = grid.ceiling(ResolvedFont.systemLineHeight * points)
        baseline = grid.nearest(0.952 * points)
        // A circle is one em across, and these are the margins that its box leaves around it.
        inkSize = BrickSize(width: em * max(width - 0.165, width / 2), height: em * max(shape.height - 0.12, 0.1))
    }

    /// How far the image's box overhangs the line. It is negative for most symbols.
    func alignmentInsets(on grid: PixelGrid) -> BrickInsets {
        let overhang = size.height - lineHeight
        let top = grid.nearest(overhang / 2)
        return BrickInsets(top: top, bottom: overhang - top)
    }

    /// The stand-in's rectangle, which is stretched as far as the symbol's box is to cover `box`.
    package func drawingRect(in box: BrickRect, on grid: PixelGrid) -> BrickRect {
        guard size.width > 0, size.height > 0 else { return box }
        let width = grid.nearest(drawingSide * box.width / size.width)
        let height = grid.nearest(drawingSide * box.height / size.height)
        let centered = box.centering(BrickSize(width: width, height: height))
        return grid.aligned(centered.offset(by: BrickPoint(x: inkOffset * box.width / size.width, y: 0)))
    }
}

extension SymbolScale {
    fileprivate var factor: Double {
        switch self {
        case .small: 0.81
        case .medium: 1
        case .large: 1.29
        }
    }
}
