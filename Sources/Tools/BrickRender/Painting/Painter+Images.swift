import BrickLayers
import BrickResources

extension Painter {
    /// An image that can't be loaded becomes a marked box.
    func paint(_ drawing: ImageDrawing) {
        let image = drawing.image
        let rect = drawing.rect
        guard rect.intersection(canvas.visibleRect) != nil else { return }
        guard let picture = try? pictures.picture(for: image, traits: traits) else {
            return paintMarkedBox(rect, color: image.isSymbol ? drawing.tint : .systemRed)
        }
        let slicing = image.details.capInsets.map { ImageSlicing(caps: $0, isTiled: image.details.tiles) }
        let slices = slicing.flatMap { ImageSlices($0, ofImageWithSize: picture.size) } ?? picture.slices
        let bitmap: Bitmap
        do {
            let size = slices == nil ? rect.size : picture.size
            let shownSize = BrickSize(width: size.width * magnification, height: size.height * magnification)
            bitmap = try pictures.bitmap(for: image, traits: traits, covering: shownSize)
        } catch {
            canvas.imageFailure = error
            return
        }
        let isTemplate =
            switch image.renderingMode {
            case .automatic: picture.isTemplate || drawing.tintsByDefault
            case .alwaysTemplate: true
            case .alwaysOriginal: false
            }
        func draw(tint: ColorComponents?) {
            guard let slices else { return canvas.draw(bitmap, in: rect, tint: tint) }
            canvas.draw(bitmap, slicedInto: slices, in: rect, tint: tint)
        }
        canvas.isolated {
            if picture.isFlipped { canvas.mirror(aboutX: rect.midX) }
            draw(tint: image.details.fixedTint.map(resolve) ?? (isTemplate ? resolve(drawing.tint) : nil))
            if drawing.isDarkened { draw(tint: ColorComponents(rgb: 0, alpha: 0.47)) }
        }
    }

    /// A crossed box, for what can't be drawn here.
    private func paintMarkedBox(_ rect: BrickRect, color: BrickColor) {
        let inner = rect.inset(by: 1)
        let stroke = LayerStroke(width: 1)
        let topRight = BrickPoint(x: inner.maxX, y: inner.y)
        var box = DisplayList()
        box.border(RoundedRect(rect), width: 1, color: color)
        box.line(from: inner.origin, to: BrickPoint(x: inner.maxX, y: inner.maxY), color: color, stroke: stroke)
        box.line(from: topRight, to: BrickPoint(x: inner.x, y: inner.maxY), color: color, stroke: stroke)
        paint(box)
    }
}
