import BrickLayers
import CPango

/// Shapes paragraphs and breaks them into lines, with Pango. It belongs to one thread.
final class TextShaper {
    struct Line {
        /// The paragraph's bytes on this line.
        var bytes: Range<Int>
        var glyphRuns: [GlyphRun] = []
        var width: Double = 0
        var isRightToLeft: Bool
        /// The room that a truncated line had and doesn't fill. It still counts toward the text's measured width.
        var slack: Double = 0
        /// For a truncated line, the width that it would have had if the text went on.
        var uncutWidth: Double?
    }

    enum Fit {
        case unlimited
        case wrapped(width: Double, firstLineIndent: Double, byCharacter: Bool, isJustified: Bool)
        case truncated(width: Double, mode: LineBreaking)
    }

    /// In points, whatever the font, as in the default paragraph style.
    private static let tabInterval: Double = 28

    private let fontMap: UnsafeMutablePointer<PangoFontMap>?
    private let context: OpaquePointer?

    init(fonts: FontConfiguration) {
        // FreeType by name, so that a Mac doesn't draw with Core Text.
        fontMap = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
        fonts.attach(to: fontMap)
        context = pango_font_map_create_context(fontMap)
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        // As on iOS: no hinting, grey edges, and advances that keep their fractions.
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        pango_cairo_context_set_font_options(context, options)
        pango_context_set_round_glyph_positions(context, 0)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(fontMap)
    }

    /// A face's own ascent and descent, in points.
    func extents(of choice: FontLibrary.Choice, size: Double) -> (ascent: Double, descent: Double) {
        let description = Self.description(of: choice, size: size, language: "en")
        defer { pango_font_description_free(description) }
        guard let font = pango_font_map_load_font(fontMap, context, description) else { return (size, size / 4) }
        defer { g_object_unref(font) }
        var extents = cairo_font_extents_t()
        cairo_scaled_font_extents(pango_cairo_font_get_scaled_font(OpaquePointer(font)), &extents)
        return (extents.ascent, extents.descent)
    }

    /// At least one line, and at most `limit`. Unless the direction is given, it is that of the first letter.
    func lines(of paragraph: StyledParagraph, fit: Fit, limit: Int, isRightToLeft: Bool? = nil) -> [Line] {
        guard paragraph.bytes.count > LongParagraph.threshold else {
            return wholeLines(of: paragraph, fit: fit, limit: limit, isRightToLeft: isRightToLeft)
        }
        let direction = brickbook_base_direction(paragraph.bytes, Int32(paragraph.bytes.count))
        return LongParagraph(
            paragraph, isRightToLeft: isRightToLeft ?? (direction == PANGO_DIRECTION_RTL), shaper: self
        )
        .lines(fit: fit, limit: limit)
    }

    /// The same in one call of Pango.
    func wholeLines(of paragraph: StyledParagraph, fit: Fit, limit: Int, isRightToLeft: Bool? = nil) -> [Line] {
        pango_context_set_base_dir(context, Self.direction(isRightToLeft: isRightToLeft))
        pango_context_set_language(context, pango_language_from_string(paragraph.language))
        let layout = pango_layout_new(context)
        defer { g_object_unref(UnsafeMutableRawPointer(layout)) }
        paragraph.bytes.withUnsafeBytes {
            pango_layout_set_text(
                layout, $0.isEmpty ? nil : $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count))
        }
        pango_layout_set_auto_dir(layout, isRightToLeft == nil ? 1 : 0)
        Self.style(layout, as: paragraph)
        if paragraph.bytes.contains(UInt8(ascii: "\t")) { Self.setTabStops(of: layout) }
        switch fit {
        case .unlimited:
            break
        case .wrapped(let width, let indent, let byCharacter, let isJustified):
            pango_layout_set_width(layout, Self.units(max(0, width)))
            pango_layout_set_indent(layout, Self.units(indent))
            pango_layout_set_wrap(layout, byCharacter ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
            pango_layout_set_justify(layout, isJustified ? 1 : 0)
        case .truncated(let width, let mode):
            pango_layout_set_width(layout, Self.units(max(0, width)))
            pango_layout_set_ellipsize(layout, Self.ellipsis(for: mode))
        }

        var lines: [Line] = []
        var link = pango_layout_get_lines_readonly(layout)
        while let line = link?.pointee.data?.assumingMemoryBound(to: PangoLayoutLine.self), lines.count < limit {
            lines.append(Self.line(from: line, in: paragraph))
            link = link?.pointee.next
        }
        return lines
    }

    /// Pango repeats the distance to the last stop, so one is enough.
    private static func setTabStops(of layout: OpaquePointer?) {
        let stops = pango_tab_array_new(1, 0)
        defer { pango_tab_array_free(stops) }
        pango_tab_array_set_tab(stops, 0, PANGO_TAB_LEFT, units(tabInterval))
        pango_layout_set_tabs(layout, stops)
    }

    private static func ellipsis(for mode: LineBreaking) -> PangoEllipsizeMode {
        switch mode {
        case .byTruncatingHead: PANGO_ELLIPSIZE_START
        case .byTruncatingMiddle: PANGO_ELLIPSIZE_MIDDLE
        case .byTruncatingTail, .byClipping, .byWordWrapping, .byCharWrapping: PANGO_ELLIPSIZE_END
        }
    }

    private static func direction(isRightToLeft: Bool?) -> PangoDirection {
        guard let isRightToLeft else { return PANGO_DIRECTION_WEAK_LTR }
        return isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR
    }

    private static func style(_ layout: OpaquePointer?, as paragraph: StyledParagraph) {
        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        func add(_ attribute: UnsafeMutablePointer<PangoAttribute>?, to bytes: Range<Int>) {
            attribute?.pointee.start_index = guint(bytes.lowerBound)
            attribute?.pointee.end_index = guint(bytes.upperBound)
            pango_attr_list_insert(attributes, attribute)
        }
        // UIKit breaks a word that is too long without adding a hyphen.
        for stretch in paragraph.stretchesWithoutHyphens { add(pango_attr_insert_hyphens_new(0), to: stretch) }
        // Unlike a stretch with no breaks, a word still breaks where it is longer than a line.
        for word in paragraph.hangulWords { add(pango_attr_word_new(), to: word) }
        if let unbroken = paragraph.unbroken { add(pango_attr_allow_breaks_new(0), to: unbroken) }
        for (index, span) in paragraph.spans.enumerated() {
            let description = description(of: span.choice, size: span.font.size, language: paragraph.language)
            defer { pango_font_description_free(description) }
            if index == 0 { pango_layout_set_font_description(layout, description) }
            guard !span.bytes.isEmpty else { continue }
            add(pango_attr_font_desc_new(description), to: span.bytes)
            for emoji in Emoji.ranges(in: span, of: paragraph) {
                add(pango_attr_size_new_absolute(units(Emoji.standInSize(forText: span.font.size))), to: emoji)
            }
            // Colours are applied when drawing; this one only keeps the runs' glyphs apart.
            add(pango_attr_foreground_new(UInt16(truncatingIfNeeded: span.run), 0, 0), to: span.bytes)
            if let width = span.attachmentWidth {
                // Pango then leaves a gap of this width in place of the character.
                let gap = PangoRectangle(x: 0, y: 0, width: units(width), height: 0)
                add(withUnsafePointer(to: gap) { pango_attr_shape_new($0, $0) }, to: span.bytes)
            }
            if span.spacing != 0 { add(pango_attr_letter_spacing_new(units(span.spacing)), to: span.bytes) }
            // Inter's contextual forms turn "->" into an arrow, which San Francisco doesn't. A phone passes over the tracking
            // table of an app's font, which some versions of HarfBuzz apply.
            let features =
                (span.choice.role == .systemStandIn ? ["calt=0"] : ["trak=0"])
                + (span.font.hasMonospacedDigits ? ["tnum=1"] : []) + (span.usesOwnKerning ? [] : ["kern=0"])
            add(pango_attr_font_features_new(features.joined(separator: ",")), to: span.bytes)
            guard let wordSpacing = span.wordSpacing else { continue }
            for byte in span.bytes where paragraph.bytes[byte] == 0x20 {
                add(pango_attr_letter_spacing_new(units(wordSpacing)), to: byte..<byte + 1)
            }
        }
        pango_layout_set_attributes(layout, attributes)
    }

    private static func description(of choice: FontLibrary.Choice, size: Double, language: String) -> OpaquePointer? {
        let regional =
            ["ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hk": "HK"][language].map { ",Inter,Noto Sans CJK " + $0 } ?? ""
        let widths = [50, 63, 75, 87, 100, 113, 125, 150, 200]
        func distance(_ stretch: Int) -> Int { abs(widths[stretch] - choice.width) }
        let stretch = widths.indices.min { first, second in distance(first) < distance(second) } ?? 4
        let description = pango_font_description_new()
        pango_font_description_set_family(description, choice.family + regional)
        pango_font_description_set_weight(description, PangoWeight(UInt32(min(max(choice.weight, 100), 1000))))
        pango_font_description_set_style(description, choice.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_stretch(description, PangoStretch(UInt32(stretch)))
        pango_font_description_set_absolute_size(description, size * 1024)
        return description
    }

    private static func line(from source: UnsafeMutablePointer<PangoLayoutLine>, in paragraph: StyledParagraph) -> Line
    {
        let start = Int(source.pointee.start_index)
        var line = Line(
            bytes: start..<start + Int(source.pointee.length),
            isRightToLeft: pango_layout_line_get_resolved_direction(source) == PANGO_DIRECTION_RTL)
        let emptyGlyph: UInt32 = 0x0FFF_FFFF
        let unknownFlag: UInt32 = 0x1000_0000
        var link = source.pointee.runs
        var lastFont: UnsafeMutablePointer<PangoFont>?
        var mover = GlyphMover(corrections: paragraph.corrections)
        while let item = link?.pointee.data?.assumingMemoryBound(to: PangoGlyphItem.self).pointee {
            let offset = Int(item.item.pointee.offset)
            let font = item.item.pointee.analysis.font
            let index = paragraph.spans.partitionPoint { $0.bytes.upperBound > offset }
            let span = paragraph.spans[min(index, paragraph.spans.count - 1)]
            let glyphs = UnsafeBufferPointer(
                start: item.glyphs.pointee.glyphs, count: Int(item.glyphs.pointee.num_glyphs))
            // Pango puts half of the spacing on each side of a character and trims it at a line's ends. UIKit keeps it.
            let isSpace = offset < paragraph.bytes.count && paragraph.bytes[offset] == 0x20
            let spacing = (isSpace ? span.wordSpacing : nil) ?? span.spacing
            let trimmed = glyphs.contains { $0.geometry.width != 0 } ? Double(units(spacing)) / 2048 : 0
            // One run for neighbours that differ only in spacing, so that an underline has no seams.
            let continued = line.glyphRuns.last.flatMap { last in last.run == span.run && font == lastFont ? last : nil
            }
            let run = continued ?? GlyphRun(run: span.run, start: line.width, font: font)
            if line.glyphRuns.isEmpty { line.width += trimmed }
            for (number, glyph) in glyphs.enumerated() {
                let advance = Double(glyph.geometry.width) / 1024
                let shift = mover.shift(ofGlyphAt: offset + Int(item.glyphs.pointee.log_clusters[number]))
                if glyph.glyph & unknownFlag != 0 {
                    run.missing.append((line.width, advance, glyph.glyph & ~unknownFlag))
                } else if glyph.glyph != emptyGlyph {
                    run.glyphs.append(
                        cairo_glyph_t(
                            index: UInt(glyph.glyph), x: line.width + shift + Double(glyph.geometry.x_offset) / 1024,
                            y: Double(glyph.geometry.y_offset) / 1024))
                }
                line.width += advance
            }
            if Int32(item.item.pointee.analysis.flags) & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS != 0, let last = glyphs.last {
                let padding = padding(of: last, in: font)
                line.slack += padding
                line.width -= padding
            }
            link = link?.pointee.next
            lastFont = font
            if link == nil { line.width += trimmed }
            run.width = line.width - run.start
            if continued == nil { line.glyphRuns.append(run) }
        }
        return line
    }

    /// Pango widens an ellipsis until its line is full, which would leave a gap before any text on its right.
    private static func padding(of glyph: PangoGlyphInfo, in font: UnsafeMutablePointer<PangoFont>?) -> Double {
        var own = PangoRectangle()
        pango_font_get_glyph_extents(font, glyph.glyph, nil, &own)
        return Double(max(0, glyph.geometry.width - own.width)) / 1024
    }

    /// Pango counts 1024 units to a point, in 32 bits.
    private static func units(_ points: Double) -> Int32 { Int32(min(max(points, -1e6), 1e6) * 1024) }
}
