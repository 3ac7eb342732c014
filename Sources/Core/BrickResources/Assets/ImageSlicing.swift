/// Which parts of an image keep their size when it is resized, as an image set's `resizing` says.
package struct ImageSlicing: Hashable, Sendable {
    /// The cuts along one axis, in points.
    package struct Cuts: Hashable, Sendable {
        package let startCap: Double
        package let endCap: Double
        /// The part after the first cap that is resized. What lies between it and the other cap is never shown.
        package let center: Double?
    }

    /// Nil along an axis where the image is stretched as a whole.
    package let horizontal: Cuts?
    package let vertical: Cuts?
    /// Whether the centre is repeated, rather than stretched.
    package let isTiled: Bool

    private static let modes: [String] = ["9-part", "3-part-horizontal", "3-part-vertical"]

    /// As `resizableImage(withCapInsets:resizingMode:)` has it.
    package init(caps: BrickInsets, isTiled: Bool) {
        horizontal = Cuts(startCap: caps.left, endCap: caps.right, center: nil)
        vertical = Cuts(startCap: caps.top, endCap: caps.bottom, center: nil)
        self.isTiled = isTiled
    }

    /// `scale` is the file's pixels to a point.
    init?(_ json: JSON, scale: Double, diagnostics: inout Diagnostics) {
        guard let mode = json["mode"]?.string, Self.modes.contains(mode) else {
            diagnostics.error(
                "this is not a kind of slicing", at: (json["mode"] ?? json).position,
                hint: Suggestion.hint(for: json["mode"]?.string ?? "", expecting: Self.modes))
            return nil
        }
        let caps = BrickInsets(pixels: json["cap-insets"] ?? json["capInsets"], scale: scale, diagnostics: &diagnostics)
        let center = json["center"]
        let width = center?["width"]?.points(atScale: scale, diagnostics: &diagnostics)
        let height = center?["height"]?.points(atScale: scale, diagnostics: &diagnostics)
        horizontal = mode == "3-part-vertical" ? nil : Cuts(startCap: caps.left, endCap: caps.right, center: width)
        vertical = mode == "3-part-horizontal" ? nil : Cuts(startCap: caps.top, endCap: caps.bottom, center: height)
        isTiled = (center?["mode"]?.string ?? "tile") == "tile"
    }
}

extension BrickInsets {
    /// Insets that an image set gives in its file's pixels.
    init(pixels json: JSON?, scale: Double, diagnostics: inout Diagnostics) {
        func side(_ name: String) -> Double { json?[name]?.points(atScale: scale, diagnostics: &diagnostics) ?? 0 }
        self.init(top: side("top"), left: side("left"), bottom: side("bottom"), right: side("right"))
    }
}

extension JSON {
    fileprivate func points(atScale scale: Double, diagnostics: inout Diagnostics) -> Double? {
        if let pixels = number, abs(pixels) <= 32_767 { return pixels / scale }
        diagnostics.error("expected a number of pixels, up to 32,767", at: position)
        return nil
    }
}
