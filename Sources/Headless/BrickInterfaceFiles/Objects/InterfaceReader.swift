/// Reads the objects of one document under one pair of size classes and in one language, and keeps what is wrong.
package final class InterfaceReader {
    package let document: InterfaceDocument
    package var diagnostics: Diagnostics = Diagnostics()

    let sizeClasses: SizeClasses
    /// The colours of the app's asset catalogs.
    let colors: [String: BrickColor]
    /// Takes a key of the file's strings table, such as `aBc-12-xYz.text`, and the text in the file.
    let translate: (_ key: String, _ written: String?) -> String?

    package init(
        _ document: InterfaceDocument, sizeClasses: SizeClasses, colors: [String: BrickColor] = [:],
        translate: @escaping (_ key: String, _ written: String?) -> String? = { _, written in written }
    ) {
        self.document = document
        self.sizeClasses = sizeClasses
        self.colors = colors
        self.translate = translate
    }

    package func object(withID id: String) -> InterfaceObject? {
        document.elements[id].map { element in InterfaceObject(element, reader: self) }
    }

    /// The whole file, whose lists are its `objects` or its `scenes`.
    package var root: InterfaceObject { InterfaceObject(document.root, reader: self) }

    /// A storyboard's global tint.
    package var tint: BrickColor? { root.color("tintColor") }
}
