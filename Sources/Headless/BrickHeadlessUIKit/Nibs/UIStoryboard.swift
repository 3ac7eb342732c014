import BrickInterfaceFiles
import Foundation

@MainActor @preconcurrency open class UIStoryboard: NSObject {
    private let name: String
    private let bundle: Bundle?

    public nonisolated init(name: String, bundle: Bundle?) {
        self.name = name
        self.bundle = bundle
    }

    open func instantiateInitialViewController() -> UIViewController? { controller(\.initialSceneID, creator: nil) }

    open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
        instantiateViewController(identifier: identifier)
    }

    public func instantiateInitialViewController<Controller: UIViewController>(creator: ((NSCoder) -> Controller?)?)
        -> Controller?
    {
        controller(\.initialSceneID, creator: creator) as? Controller
    }

    public func instantiateViewController<Controller: UIViewController>(
        identifier: String, creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller {
        guard let made = controller({ $0.sceneID(withIdentifier: identifier) }, creator: creator) as? Controller else {
            HeadlessApp.stop("'\(name).storyboard' has no '\(Controller.self)' with the identifier '\(identifier)'")
        }
        return made
    }

    /// Each has a loader of its own, so that a scene can be made twice.
    fileprivate func controller(_ id: (InterfaceDocument) -> String?, creator: ((NSCoder) -> UIViewController?)?)
        -> UIViewController?
    {
        guard let loader = NibLoader(named: name + ".storyboard", in: bundle) else {
            HeadlessApp.stop("there is no storyboard named '\(name)' among the project's \"interfaces\"")
        }
        guard let object = id(loader.reader.document).flatMap(loader.reader.object(withID:)) else { return nil }
        guard object.kind != "viewControllerPlaceholder" else {
            let other = UIStoryboard(name: object.text("storyboardName") ?? name, bundle: bundle)
            return other.controller(
                { document in
                    object.text("referencedIdentifier").map(document.sceneID(withIdentifier:))
                        ?? document.initialSceneID
                }, creator: nil)
        }
        loader.storyboard = self
        let made = creator?(NibCoder(object, loader: loader)) ?? loader.object(for: object) as? UIViewController
        made?.awakeFromNib()
        return made
    }
}

@MainActor @preconcurrency open class UIStoryboardSegue: NSObject {
    public let identifier: String?
    public let source: UIViewController
    public let destination: UIViewController

    public init(identifier: String?, source: UIViewController, destination: UIViewController) {
        self.identifier = identifier
        self.source = source
        self.destination = destination
    }
}

/// What a storyboard holds for one controller.
@MainActor struct NibScene {
    let object: InterfaceObject
    let loader: NibLoader

    var hasView: Bool { viewObject != nil }

    private var viewObject: InterfaceObject? { object.child("view") }
    private var segues: [InterfaceObject] {
        object.allIDs.compactMap(loader.reader.object(withID:)).filter { $0.kind == "segue" }
    }

    /// Those of a navigation controller or a tab bar controller.
    var relatedControllers: [UIViewController] {
        segues.filter { $0.text("kind") == "relationship" }.compactMap(destination(of:))
    }

    func loadView(of controller: UIViewController) {
        loader.adopt(controller, as: object)
        for guide in object.list("layoutGuides") { loader.legacyGuides[guide.id ?? ""] = guide.text("type") == "top" }
        controller.view = viewObject.flatMap(loader.object(for:)) as? UIView
        if let tint = loader.reader.tint, controller.view?.ownTint == nil {
            controller.view?.tintColor = UIColor(brick: tint)
        }
        // Gesture recognizers and other objects lie beside the controller.
        let beside =
            loader.reader.root.list("scenes").map { $0.list("objects") }.first { $0.contains { $0.id == object.id } }
            ?? []
        for other in beside where other.id != object.id && !["placeholder", "exit"].contains(other.kind) {
            _ = loader.object(for: other)
        }
        loader.finish()
        for segue in segues where segue.text("kind") == "embed" {
            guard let holder = segue.owner.flatMap(loader.object(for:)) as? UIView,
                let child = prepared(segue, of: controller, sender: controller)
            else { continue }
            controller.addChild(child)
            child.view.frame = holder.bounds
            child.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            holder.addSubview(child.view)
            child.didMove(toParent: controller)
        }
    }

    /// False if there is no such segue.
    func perform(segueNamed identifier: String, of controller: UIViewController, sender: Any?) -> Bool {
        segues.first { $0.text("identifier") == identifier }.map { perform($0, of: controller, sender: sender) } != nil
    }

    func perform(_ segue: InterfaceObject, of controller: UIViewController, sender: Any?) {
        guard let next = prepared(segue, of: controller, sender: sender) else {
            return HeadlessApp.warn("a segue that unwinds does nothing")
        }
        if ["show", "push"].contains(segue.text("kind")) {
            controller.show(next, sender: sender)
        } else {
            controller.present(next, animated: false)
        }
    }

    private func prepared(_ segue: InterfaceObject, of controller: UIViewController, sender: Any?) -> UIViewController?
    {
        guard let next = destination(of: segue) else { return nil }
        controller.prepare(
            for: UIStoryboardSegue(identifier: segue.text("identifier"), source: controller, destination: next),
            sender: sender)
        return next
    }

    private func destination(of segue: InterfaceObject) -> UIViewController? {
        guard segue.text("kind") != "unwind" else { return nil }
        if segue.text("destinationCreationSelector") != nil { HeadlessApp.warn("an '@IBSegueAction' isn't called") }
        return loader.storyboard?.controller({ _ in segue.text("destination") }, creator: nil)
    }
}
