import BrickHeadlessHosting
import Foundation

@MainActor @preconcurrency open class UIAlertAction: NSObject {
    public enum Style: Int, Sendable {
        case `default`, cancel, destructive
    }

    public let title: String?
    public let style: Style
    open var isEnabled: Bool = true {
        didSet { if !isEnabled { HeadlessApp.warn("a disabled action of an alert is drawn as an enabled one") } }
    }
    fileprivate let handler: ((UIAlertAction) -> Void)?

    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
        self.style = style
        self.handler = handler
    }
}

open class UIAlertController: UIViewController {
    public enum Style: Int, Sendable {
        case actionSheet, alert
    }

    open var message: String?
    open var preferredAction: UIAlertAction? {
        didSet {
            if preferredAction != nil { HeadlessApp.warn("an alert's preferred action is drawn as the others are") }
        }
    }
    open private(set) var preferredStyle: Style = .alert
    open private(set) var actions: [UIAlertAction] = []
    open private(set) var textFields: [UITextField]?

    private let panel: SystemPartView = SystemPartView()
    private lazy var popover: UIPopoverPresentationController = UIPopoverPresentationController(
        presentedViewController: self, presenting: nil)

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.title = title
        self.message = message
        self.preferredStyle = preferredStyle
    }

    /// An action sheet has one, and is drawn as on a phone wherever that points.
    open override var popoverPresentationController: UIPopoverPresentationController? {
        preferredStyle == .actionSheet ? popover : nil
    }

    override func makePresentationManager(source: UIViewController) -> UIPresentationController {
        UIPresentationController(presentedViewController: self, presenting: nil)
    }

    open func addAction(_ action: UIAlertAction) { actions.append(action) }

    open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        HeadlessApp.warn("an alert's text field is left out")
        let field = UITextField()
        textFields = (textFields ?? []) + [field]
        configurationHandler?(field)
    }

    open override func viewDidLayoutSubviews() {
        let choices = actions.map { action in
            var item = SystemPart.Item()
            item.title = action.title ?? ""
            item.role = [.cancel: .cancel, .destructive: .destructive][action.style] ?? .standard
            return item
        }
        let isAtBottom = preferredStyle == .actionSheet && !traitCollection.brick.look.bars.floats
        let room = view.bounds.inset(by: view.safeAreaInsets)
        if panel.superview == nil { view.addSubview(panel) }
        panel.show(
            .dialog(title: title, message: message, choices: choices, isActionSheet: preferredStyle == .actionSheet),
            width: isAtBottom ? min(view.bounds.width, view.bounds.height) - 16 : nil)
        let lowest = min(room.maxY, view.bounds.maxY - 8) - panel.bounds.height
        panel.frame.origin = CGPoint(
            x: (room.midX - panel.bounds.width / 2).rounded(),
            y: isAtBottom ? lowest : (room.midY - panel.bounds.height / 2).rounded())
        panel.onTap = { [weak self] names in
            guard let self,
                let action = actions.indices.first(where: { names.contains("choice\($0)") }).map({ self.actions[$0] })
            else { return }
            SentActions.note(action.title ?? "", from: panel)
            choose(action)
        }
    }

    /// The handler is called once the alert has gone.
    func choose(_ action: UIAlertAction) { dismiss(animated: false) { action.handler?(action) } }
}
