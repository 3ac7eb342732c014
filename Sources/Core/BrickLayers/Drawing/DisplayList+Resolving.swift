extension DisplayList {
    /// The list with its colours and images as they are under `traits`, for a view whose style differs from the picture's.
    package func resolved(under traits: Traits) -> DisplayList {
        func fixed(_ color: BrickColor) -> BrickColor { BrickColor(color.components(for: traits)) }
        let resolved = items.map { item -> Item in
            switch item {
            case .fill(let shape, .color(let color)):
                return .fill(shape, .color(fixed(color)))
            case .stroke(let shape, .color(let color), let stroke):
                return .stroke(shape, .color(fixed(color)), stroke)
            case .border(let shape, let width, let color):
                return .border(shape, width: width, color: fixed(color))
            case .text(var drawing):
                for index in drawing.text.runs.indices {
                    drawing.text.runs[index].color = fixed(drawing.text.runs[index].color)
                }
                return .text(drawing)
            case .image(var drawing):
                drawing.tint = fixed(drawing.tint)
                drawing.image.details.interfaceStyle = traits.interfaceStyle
                return .image(drawing)
            case .group(var group):
                group.content = group.content.resolved(under: traits)
                return .group(group)
            case .fill, .stroke, .shadow:
                return item
            }
        }
        return DisplayList(resolved)
    }
}
