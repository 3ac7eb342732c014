/// A measurer that has the fonts and images themselves, and so can tell which are missing.
package protocol ContentSource: ContentMeasurer {
    /// They have no position, which only the caller knows.
    func problems(with content: NeededContent) -> [Diagnostic]
}
