extension BrickFont.Weight: ArchivableOption {}
extension BrickImage.RenderingMode: ArchivableOption {}
extension BrickTextAlignment: ArchivableOption {}
extension BrickTextStyle: ArchivableOption {}
extension ColorComponents.Space: ArchivableOption {}
extension ContentSize: ArchivableOption {}
extension LineBreaking: ArchivableOption {}
extension SymbolScale: ArchivableOption {}
extension SystemLook: ArchivableOption {}
extension Traits.Direction: ArchivableOption {}
extension Traits.Idiom: ArchivableOption {}
extension Traits.InterfaceStyle: ArchivableOption {}
extension Traits.SizeClass: ArchivableOption {}

extension BrickPoint: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(x, y)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(x: try reader.read(), y: try reader.read())
    }
}

extension BrickSize: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(width, height)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(width: try reader.read(), height: try reader.read())
    }
}

extension BrickRect: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(x, y, width, height)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(x: try reader.read(), y: try reader.read(), width: try reader.read(), height: try reader.read())
    }
}

extension Traits: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(
            interfaceStyle, contentSize, direction, language, scale, hasHighContrast, hasBoldText, horizontalSizeClass,
            idiom, look, Int(bundleIndex))
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(interfaceStyle: try reader.read(), contentSize: try reader.read())
        direction = try reader.read()
        language = try reader.read()
        scale = try reader.read(in: 0.1...100)
        hasHighContrast = try reader.read()
        hasBoldText = try reader.read()
        horizontalSizeClass = try reader.read()
        idiom = try reader.read()
        look = try reader.read()
        bundleIndex = UInt16(clamping: try reader.read() as Int)
    }
}

extension ColorComponents: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(red, green, blue, alpha, space)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(
            red: try reader.read(), green: try reader.read(), blue: try reader.read(), alpha: try reader.read(),
            space: try reader.read())
    }
}

extension BrickColor: Archivable {
    func write(to writer: inout ArchiveWriter) {
        switch definition {
        case .fixed(let components): writer.write("fixed", components)
        case .system(let color): writer.write("system", color.name)
        case .translucent(let base, let alpha): writer.write("translucent", base, alpha)
        case .adaptive(let variants):
            writer.write(
                "adaptive", variants.light, variants.dark, variants.lightHighContrast, variants.darkHighContrast)
        }
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        switch try reader.readCase() {
        case "fixed":
            self.init(definition: .fixed(try reader.read()))
        case "system":
            let name = try reader.readCase()
            guard let color = SystemColor.byName[name] else { throw .unknownCase(name) }
            self = color
        case "translucent":
            self.init(definition: .translucent(try reader.readNested(), alpha: try reader.read()))
        case "adaptive":
            self.init(
                light: try reader.readNested(), dark: try reader.readNested(),
                lightHighContrast: try reader.readNested(), darkHighContrast: try reader.readNested())
        case let name:
            throw .unknownCase(name)
        }
    }
}

extension BrickFont: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(name, size, textStyle, weight, isItalic, hasMonospacedDigits)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(
            name: try reader.read(), size: try reader.read(), textStyle: try reader.read(), weight: try reader.read())
        isItalic = try reader.read()
        hasMonospacedDigits = try reader.read()
    }
}

extension BrickImage: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(source, renderingMode, symbolFont, symbolAspect, symbolScale)
        let details = details
        writer.write(details.bundleIndex.map(Int.init), details.interfaceStyle, details.dataScale, details.fixedTint)
        writer.write(details.capInsets.map { [$0.top, $0.left, $0.bottom, $0.right] }, details.tiles)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(source: try reader.read(), renderingMode: try reader.read(), symbolFont: try reader.read())
        symbolAspect = try reader.read()
        symbolScale = try reader.read()
        var details = Details()
        details.bundleIndex = (try reader.read() as Int?).map(UInt16.init(clamping:))
        details.interfaceStyle = try reader.read()
        details.dataScale = try reader.read()
        details.fixedTint = try reader.read()
        if let edges: [Double] = try reader.read(), edges.count == 4 {
            details.capInsets = BrickInsets(top: edges[0], left: edges[1], bottom: edges[2], right: edges[3])
        }
        details.tiles = try reader.read()
        self.details = details
    }
}

extension BrickImage.Source: Archivable {
    func write(to writer: inout ArchiveWriter) {
        switch self {
        case .named(let name): writer.write("named", name)
        case .symbol(let name): writer.write("symbol", name)
        case .data(let bytes):
            writer.write("data")
            writer.writeBytes(bytes)
        case .remote(let url, let placeholder): writer.write("remote", url, placeholder)
        }
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        switch try reader.readCase() {
        case "named": self = .named(try reader.read())
        case "symbol": self = .symbol(try reader.read())
        case "data": self = .data(Array(try reader.readBytes()))
        case "remote": self = .remote(try reader.read(), placeholder: try reader.readNested())
        case let name: throw .unknownCase(name)
        }
    }
}

extension TextRun: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(
            text, font, color, backgroundColor, kern, baselineOffset, isUnderlined, isStruckThrough, link, paragraph)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(try reader.read())
        font = try reader.read()
        color = try reader.read()
        backgroundColor = try reader.read()
        kern = try reader.read()
        baselineOffset = try reader.read()
        isUnderlined = try reader.read()
        isStruckThrough = try reader.read()
        link = try reader.read()
        paragraph = try reader.read()
    }
}

extension ParagraphAttributes: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(alignment, lineBreakMode)
        for length in Self.lengths { writer.write(self[keyPath: length.path]) }
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        self.init(alignment: try reader.read(), lineBreakMode: try reader.read())
        for length in Self.lengths { self[keyPath: length.path] = try reader.read() }
    }
}

extension SourcePosition: Archivable {
    func write(to writer: inout ArchiveWriter) {
        guard let location else { return writer.write(false) }
        writer.write(true)
        writer.writePath(location.path)
        writer.write(location.line, location.column)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        let isKnown: Bool = try reader.read()
        guard isKnown else {
            self = .unknown
            return
        }
        self.init(path: try reader.readPath(), line: try reader.read(), column: try reader.read())
    }
}

extension JSON: Archivable {
    func write(to writer: inout ArchiveWriter) {
        writer.write(description)
    }

    init(from reader: inout ArchiveReader) throws(Diagnostic) {
        let text: String = try reader.read()
        guard let json = try? JSON(parsing: text) else { throw .damagedArchive("a value is not JSON") }
        self = json
    }
}
