import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UISearchBarDelegate: NSObjectProtocol {
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

extension UISearchBarDelegate {
    public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
    public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
    public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
}

open class UISearchTextField: UITextField {}

open class UISearchBar: UIView, UITextInputTraits, TypedInto {
    /// It lists its cases in the kit's order.
    public enum Style: Int, Sendable {
        case `default`, prominent, minimal
    }

    public enum Icon: Int, Sendable {
        case search, clear, bookmark, resultsList
    }

    open weak var delegate: (any UISearchBarDelegate)?
    open var text: String? = ""
    open var placeholder: String?
    open var searchBarStyle: Style = .default
    open var showsCancelButton: Bool = false
    open var isEnabled: Bool = true
    open var barTintColor: UIColor?
    /// An empty image takes the bar's background away, which is all that it is used for here.
    open var backgroundImage: UIImage?
    open var isTranslucent: Bool = true
    open var keyboardType: UIKeyboardType = .default
    open var keyboardAppearance: UIKeyboardAppearance = .default
    open var returnKeyType: UIReturnKeyType = .search
    open var enablesReturnKeyAutomatically: Bool = false
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default

    private let field: UISearchTextField = UISearchTextField()

    open var searchTextField: UISearchTextField {
        HeadlessApp.warn("what is set on a search bar's 'searchTextField' is left out")
        return field
    }

    open override var canBecomeFirstResponder: Bool { true }

    open func setImage(_ image: UIImage?, for icon: Icon, state: UIControl.State) {
        HeadlessApp.warn("a search bar keeps its standard icons")
    }

    /// Apps reached the text field by this key before it had a property.
    open override func value(forKey key: String) -> Any? {
        key == "searchField" ? searchTextField : super.value(forKey: key)
    }

    open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }

    func typeInPlace(of text: String) {
        self.text = text
        delegate?.searchBar(self, textDidChange: text)
    }

    override var control: (any Control)? {
        var control = SearchBarControl()
        control.text = text ?? ""
        control.placeholder = placeholder
        control.searchBarStyle =
            backgroundImage == nil ? SearchBarBackground.allCases[searchBarStyle.rawValue] : .minimal
        if backgroundImage?.brick != nil { HeadlessApp.warn("a search bar's background image is left out") }
        control.showsCancelButton = showsCancelButton
        control.barTintColor = resolved(barTintColor)
        control.state = isFirstResponder ? .focused : []
        if !isEnabled { control.state = .disabled }
        control.tint = resolvedTint
        return control
    }
}
