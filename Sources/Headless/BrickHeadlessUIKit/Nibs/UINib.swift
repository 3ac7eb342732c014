import BrickInterfaceFiles
import Foundation

/// It reads the XIB itself, in the variant's language and size classes.
@MainActor @preconcurrency open class UINib: NSObject {
    public struct OptionsKey: Hashable, Sendable {}

    private let name: String
    private let bundle: Bundle?

    public nonisolated init(nibName name: String, bundle: Bundle?) {
        self.name = name
        self.bundle = bundle
    }

    open func instantiate(withOwner owner: Any?, options: [OptionsKey: Any]? = nil) -> [Any] {
        guard let loader = NibLoader(named: name + ".xib", in: bundle) else {
            HeadlessApp.stop("there is no nib named '\(name)' among the project's \"interfaces\"")
        }
        let objects = loader.reader.root.list("objects")
        if let owner, let placeholder = objects.first(where: \.isFilesOwner) {
            loader.adopt(owner as AnyObject, as: placeholder)
        }
        let made = objects.filter { $0.kind != "placeholder" }.compactMap(loader.object(for:))
        loader.finish()
        return made
    }

    /// Whether there is such a nib, and its owner has a view.
    var isOwnedByController: Bool {
        NibLoader(named: name + ".xib", in: bundle)?.reader.root.list("objects").first(where: \.isFilesOwner)?
            .connected("view") != nil
    }

    func firstView() -> UIView? { instantiate(withOwner: nil).lazy.compactMap { $0 as? UIView }.first }
}

extension Bundle {
    @MainActor @preconcurrency @discardableResult public func loadNibNamed(
        _ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil
    ) -> [Any]? {
        UINib(nibName: name, bundle: self).instantiate(withOwner: owner)
    }
}

extension InterfaceObject {
    fileprivate var isFilesOwner: Bool { text("placeholderIdentifier") == "IBFilesOwner" }
}
