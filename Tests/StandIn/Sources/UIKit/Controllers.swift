@MainActor open class UINib: NSObject {
    public struct OptionsKey: Hashable {}

    public init(nibName name: String, bundle: Bundle?) {}
    open func instantiate(withOwner owner: Any?, options: [OptionsKey: Any]? = nil) -> [Any] { [] }
}

@MainActor open class UIStoryboard: NSObject {
    public init(name: String, bundle: Bundle?) {}
    open func instantiateInitialViewController() -> UIViewController? { nil }
    open func instantiateViewController(withIdentifier identifier: String) -> UIViewController { UIViewController() }
}

@MainActor open class UIViewController: UIResponder, UITraitEnvironment, UITraitChangeObservable {
    private var loaded: UIView?

    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}
    public required init?(coder: NSCoder) {}
    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    open var view: UIView! {
        get {
            if loaded == nil {
                loaded = UIView()
                loaded?.traitHandlers.append { [weak self] _ in
                    if let self { for handler in traitHandlers { handler(self) } }
                }
                viewDidLoad()
            }
            return loaded
        }
        set { loaded = newValue }
    }

    open var traitCollection: UITraitCollection { loaded?.traitCollection ?? UITraitCollection() }

    public var traitOverrides: UITraitOverrides {
        get { view.traitOverrides }
        set { view.traitOverrides = newValue }
    }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
}

open class UINavigationController: UIViewController {}
open class UITableViewController: UIViewController {}
