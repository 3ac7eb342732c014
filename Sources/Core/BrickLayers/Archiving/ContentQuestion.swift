/// What laying out has to know of fonts and images. A worker has neither, so it sends these to the tool.
package enum ContentQuestion: Sendable {
    case textSize(TextBlock, width: Double?)
    case imageSize(BrickImage, Traits)
    case alignmentInsets(BrickImage, Traits)
    case problems(NeededContent)
    case png(LayerTree)
}

/// Something that a picture needs, and that may be missing.
package enum NeededContent: Sendable {
    /// A font for each character of these texts.
    case characters([TextBlock])
    case font(named: String)
    case image(BrickImage, Traits)
}

extension ContentQuestion {
    package func archived() -> [UInt8] {
        var writer = ArchiveWriter()
        switch self {
        case .textSize(let text, let width): writer.write("textSize", text, width.flatMap { $0.isFinite ? $0 : nil })
        case .imageSize(let image, let traits): writer.write("imageSize", image, traits)
        case .alignmentInsets(let image, let traits): writer.write("alignmentInsets", image, traits)
        case .problems(.characters(let texts)): writer.write("characters", texts)
        case .problems(.font(let name)): writer.write("font", name)
        case .problems(.image(let image, let traits)): writer.write("image", image, traits)
        case .png(let tree):
            writer.write("png")
            writer.writeBytes(tree.archived())
        }
        return writer.bytes
    }

    package init(archive: [UInt8]) throws(Diagnostic) {
        var reader = ArchiveReader(archive)
        switch try reader.readCase() {
        case "textSize": self = .textSize(try reader.read(), width: try reader.read())
        case "imageSize": self = .imageSize(try reader.read(), try reader.read())
        case "alignmentInsets": self = .alignmentInsets(try reader.read(), try reader.read())
        case "characters": self = .problems(.characters(try reader.read()))
        case "font": self = .problems(.font(named: try reader.read()))
        case "image": self = .problems(.image(try reader.read(), try reader.read()))
        case "png": self = .png(try LayerTree(archive: Array(try reader.readBytes())))
        case let name: throw .unknownCase(name)
        }
    }
}
