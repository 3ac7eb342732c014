import BrickControls
import BrickLayers

extension Painter {
    func paint(_ drawing: TextDrawing) {
        let rect = drawing.rect
        let isLabel = drawing.placement == .label
        if isLabel, rect.width <= 0 || rect.height <= 0 { return }
        let text = typesetter.shownText(of: drawing)
        let dropsLines = isLabel || drawing.placement == .centered
        let set = typesetter.typeset(text, width: rect.width, height: dropsLines ? rect.height : nil)
        let top = top(of: set, shownAs: text, in: drawing)
        canvas.isolated {
            // A label's text that doesn't fit is cut off. Text that does may lean out, as accents and italics need to.
            let overflows = set.size.height > rect.height + 0.5 || set.size.width > rect.width + 0.5
            if isLabel, overflows { canvas.clip(to: .rect(rect)) }
            if let shadow = drawing.shadow {
                let shifted = rect.offset(by: BrickPoint(x: shadow.offset.x, y: 0))
                paint(set, of: text.colored(shadow.color), in: shifted, top: top + shadow.offset.y)
            }
            paint(set, of: text, in: rect, top: top)
            if let caret = drawing.caret { paint(caret, in: set, of: text, rect: rect, top: top) }
        }
    }

    /// Where the first line starts. One line that has shrunk keeps the baseline or the top that it had at full size.
    private func top(of set: TypesetText, shownAs text: TextBlock, in drawing: TextDrawing) -> Double {
        func centeredTop(of set: TypesetText) -> Double {
            grid.nearest(drawing.rect.midY - grid.ceiling(set.size.height) / 2)
        }
        guard drawing.placement != .top else { return drawing.rect.y }
        guard let adjustment = drawing.shrinking?.baselineAdjustment, adjustment != .alignCenters,
            text.numberOfLines == 1, text != drawing.text
        else { return centeredTop(of: set) }
        let fullSize = typesetter.typeset(drawing.text, width: nil)
        let drop = grid.nearest(fullSize.measurement.firstBaseline) - grid.nearest(set.measurement.firstBaseline)
        return centeredTop(of: fullSize) + (adjustment == .alignBaselines ? drop : 0)
    }

    /// Draws typeset lines from `top` down, each aligned in the width of `rect`.
    private func paint(_ set: TypesetText, of text: TextBlock, in rect: BrickRect, top: Double) {
        guard paintsText else { return }
        let visible = canvas.visibleRect
        for line in set.lines {
            // Stacked accents and tails may reach as far again as the line's ascent.
            let isAbove = top + line.bottom + line.ascent <= visible.y
            let isBelow = top + line.baseline - 2 * line.ascent >= visible.maxY
            if isAbove || isBelow { continue }
            let x = line.origin(in: rect, direction: text.direction, on: grid)
            let origin = BrickPoint(x: x, y: top + grid.nearest(line.baseline))
            for glyphs in line.shaped.glyphRuns {
                guard let color = text.runs[glyphs.run].attributes?.backgroundColor else { continue }
                let box = BrickRect(
                    x: origin.x + glyphs.start, y: origin.y - line.ascent, width: glyphs.width,
                    height: line.ascent + line.descent)
                fill(RoundedRect(box), with: color)
            }
            for glyphs in line.shaped.glyphRuns { paint(glyphs, of: text.runs[glyphs.run], at: origin) }
        }
    }

    private func paint(
        _ caret: TextDrawing.Caret, in set: TypesetText, of text: TextBlock, rect: BrickRect, top: Double
    ) {
        guard let line = caret.isAtStart ? set.lines.first : set.lines.last else { return }
        let isOnRight = caret.isAtStart == line.shaped.isRightToLeft
        let lineStart = rect.x + line.start(inWidth: rect.width, direction: text.direction)
        let x = lineStart + (isOnRight ? line.shaped.width : 0)
        let bar = BrickRect(
            x: min(x, rect.maxX - 2), y: top + line.baseline - line.ascent, width: 2,
            height: grid.ceiling(line.ascent + line.descent))
        fill(.capsule(grid.aligned(bar)), with: caret.color)
    }

    private func paint(_ glyphs: GlyphRun, of run: TextBlock.Run, at lineOrigin: BrickPoint) {
        let color = resolve(run.color)
        let size = run.font.size
        let origin = BrickPoint(x: lineOrigin.x, y: lineOrigin.y - grid.nearest(run.attributes?.baselineOffset ?? 0))
        glyphs.draw(on: canvas, at: origin, color: color)
        // An ellipsis that takes an attachment's place is of the same run, but has a glyph.
        if let attachment = run.attachment, glyphs.isBlank {
            let top = origin.y - attachment.baselineOffset - attachment.size.height
            let rect = BrickRect(origin: BrickPoint(x: origin.x + glyphs.start, y: top), size: attachment.size)
            // A symbol's box has some space around its drawing.
            let symbol = attachment.image.isSymbol ? SymbolMetrics(attachment.image, traits: traits) : nil
            let area = symbol?.drawingRect(in: rect, on: grid) ?? grid.aligned(rect)
            paint(ImageDrawing(attachment.image, in: area, tint: run.color))
        }
        for (x, width, _) in glyphs.missing {
            let box = BrickRect(x: origin.x + x, y: origin.y - 0.72 * size, width: width, height: 0.72 * size)
            let shape = RoundedRect(box.inset(by: BrickInsets(horizontal: size / 16, vertical: 0)))
            canvas.border(shape, width: size / 16, with: color)
        }
        func rule(atHeight height: Double) {
            let rect = BrickRect(
                x: origin.x + glyphs.start, y: origin.y - height * size, width: glyphs.width,
                height: grid.ceiling(0.055 * size))
            canvas.fill(.rect(grid.aligned(rect)), with: color)
        }
        if run.attributes?.isUnderlined == true { rule(atHeight: -0.12) }
        if run.attributes?.isStruckThrough == true { rule(atHeight: 0.3) }
    }
}
