/// Reads bodies, and puts the UIKit views that they hold into one view. It knows them by their order, and lays out nothing.
@MainActor public final class StandInRenderer {
    /// That of the body being read, on the main thread.
    nonisolated(unsafe) static var current: EnvironmentValues = EnvironmentValues()

    public let view: UIView = UIView()
    public internal(set) var previewNames: [String] = []
    /// What each representable answers to `proposal`.
    public internal(set) var sizes: [CGSize?] = []
    public var proposal: ProposedViewSize = ProposedViewSize(width: nil, height: nil)
    var environment: EnvironmentValues = EnvironmentValues()
    private var earlier: ArraySlice<AnyObject> = []
    private var made: [AnyObject] = []

    public init() {}

    public func show(_ root: some View) {
        earlier = made[...]
        made = []
        previewNames = []
        sizes = []
        for old in view.subviews { old.removeFromSuperview() }
        render(root)
        earlier = []
    }

    func render(_ view: some View) {
        if let primitive = view as? any StandInPrimitive { return primitive.standInRender(in: self) }
        Self.current = environment
        render(view.body)
    }

    func next<Object: AnyObject>(_ make: () -> Object) -> Object {
        let object = earlier.popFirst() as? Object ?? make()
        made.append(object)
        return object
    }
}

public struct ProposedViewSize: Equatable, Sendable {
    public var width: CGFloat?
    public var height: CGFloat?

    public init(width: CGFloat?, height: CGFloat?) { (self.width, self.height) = (width, height) }
}

@MainActor public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let environment: EnvironmentValues
}

@MainActor @preconcurrency public protocol UIViewRepresentable: StandInPrimitive {
    associatedtype UIViewType: UIView
    typealias Context = UIViewRepresentableContext<Self>

    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
}

extension UIViewRepresentable {
    public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }

    public func standInRender(in renderer: StandInRenderer) {
        let context = Context(environment: renderer.environment)
        let view = renderer.next { makeUIView(context: context) }
        renderer.view.addSubview(view)
        updateUIView(view, context: context)
        renderer.sizes.append(sizeThatFits(renderer.proposal, uiView: view, context: context))
    }
}

@MainActor public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let environment: EnvironmentValues
}

@MainActor @preconcurrency public protocol UIViewControllerRepresentable: StandInPrimitive {
    associatedtype UIViewControllerType: UIViewController
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
}

extension UIViewControllerRepresentable {
    public func standInRender(in renderer: StandInRenderer) {
        let context = Context(environment: renderer.environment)
        let controller = renderer.next { makeUIViewController(context: context) }
        renderer.view.addSubview(controller.view)
        updateUIViewController(controller, context: context)
    }
}

public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let intrinsicContentSize: Self = Self(rawValue: 2)
}

@MainActor open class UIHostingController<Content: View>: UIViewController {
    public let standInRenderer: StandInRenderer = StandInRenderer()
    public var rootView: Content { didSet { standInRenderer.show(rootView) } }
    public var sizingOptions: UIHostingControllerSizingOptions = []

    public init(rootView: Content) {
        self.rootView = rootView
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder aDecoder: NSCoder) { nil }

    open override func viewDidLoad() {
        view.addSubview(standInRenderer.view)
        standInRenderer.show(rootView)
    }
}
