/// A measurer that has the fonts and images themselves, and so can tell which are missing.
package protocol ContentSource: ContentMeasurer {
    /// They have no position, which only the caller knows.
    func problems(with content: NeededContent) -> [Diagnostic]

    /// The file of a picture that the app's code has drawn; nil if it can't be made.
    func png(of tree: LayerTree) -> [UInt8]?
}
