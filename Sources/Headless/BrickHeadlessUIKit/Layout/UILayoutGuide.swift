import Foundation

@MainActor @preconcurrency open class UILayoutGuide: NSObject {
    /// A guide that a view has by itself.
    enum Standard {
        case margins, safeArea, readable, keyboard, scrollFrame, scrollContent
    }

    open weak var owningView: UIView?
    open var identifier: String = ""
    /// Nil for a guide that only constraints place.
    let standard: Standard?
    var solvedFrame: CGRect = .zero

    public override init() {
        standard = nil
    }

    init(_ standard: Standard, of view: UIView) {
        self.standard = standard
        owningView = view
    }

    open var layoutFrame: CGRect {
        guard let view = owningView else { return .zero }
        return switch standard {
        case .margins: view.bounds.inset(by: view.layoutMargins)
        case .safeArea: view.bounds.inset(by: view.safeAreaInsets)
        case .scrollFrame: view.bounds
        case .scrollContent: CGRect(origin: .zero, size: (view as? UIScrollView)?.contentSize ?? .zero)
        case .readable, .keyboard, nil: solvedFrame
        }
    }
}

/// No controller has the guides that iOS 11 replaced. Layout libraries still name their type.
@MainActor @preconcurrency public protocol UILayoutSupport: NSObjectProtocol {
    var length: CGFloat { get }
}
