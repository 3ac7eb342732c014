extension BrickImage {
    /// What a `UIImage` knows and a brick's image leaves to its view or its story.
    package struct Details: Hashable, Sendable {
        /// The place, among the project's bundles, of the one that has it.
        package var bundleIndex: UInt16?
        /// That of its view, where that differs from the picture's.
        package var interfaceStyle: Traits.InterfaceStyle?
        /// The pixels to a point of an image that is data; nil for those of the screen.
        package var dataScale: Double?
        /// A colour that it is filled with, whatever its view's tint.
        package var fixedTint: BrickColor?
        /// The edges that keep their size when it is stretched.
        package var capInsets: BrickInsets?
        package var tiles: Bool = false

        package init() {}
    }

    package var details: Details {
        get { boxedDetails?.value ?? Details() }
        set { boxedDetails = newValue == Details() ? nil : Boxed(newValue) }
    }

    /// What its file is chosen by, in a picture with these traits.
    package func lookupTraits(in picture: Traits) -> Traits {
        guard let details = boxedDetails?.value else { return picture }
        var traits = picture
        traits.bundleIndex = details.bundleIndex ?? traits.bundleIndex
        traits.interfaceStyle = details.interfaceStyle ?? traits.interfaceStyle
        return traits
    }
}
