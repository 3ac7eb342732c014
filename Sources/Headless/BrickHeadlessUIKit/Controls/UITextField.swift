import BrickControls
import Foundation

@MainActor @preconcurrency public protocol UITextFieldDelegate: NSObjectProtocol {
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    func textFieldDidBeginEditing(_ textField: UITextField)
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
    func textFieldDidEndEditing(_ textField: UITextField)
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    func textFieldDidChangeSelection(_ textField: UITextField)
    func textFieldShouldClear(_ textField: UITextField) -> Bool
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { true }
    public func textFieldDidBeginEditing(_ textField: UITextField) {}
    public func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { true }
    public func textFieldDidEndEditing(_ textField: UITextField) {}
    public func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason) {
        textFieldDidEndEditing(textField)
    }
    public func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool { true }
    public func textFieldDidChangeSelection(_ textField: UITextField) {}
    public func textFieldShouldClear(_ textField: UITextField) -> Bool { true }
    public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

open class UITextField: UIControl, UITextInput, UIContentSizeCategoryAdjusting, TypedInto {
    /// These two list their cases in the kit's order.
    public enum BorderStyle: Int, Sendable {
        case none, line, bezel, roundedRect
    }

    public enum ViewMode: Int, Sendable {
        case never, whileEditing, unlessEditing, always
    }

    public enum DidEndEditingReason: Int, Sendable {
        case committed
    }

    public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidBeginEditingNotification")
    public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidEndEditingNotification")
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextFieldTextDidChangeNotification")

    open weak var delegate: (any UITextFieldDelegate)?
    open var borderStyle: BorderStyle = .none { didSet { textDidChange() } }
    open var clearButtonMode: ViewMode = .never
    open var isSecureTextEntry: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var background: UIImage?
    open var disabledBackground: UIImage?
    open var selectedTextRange: UITextRange?
    open internal(set) var markedTextRange: UITextRange?
    open var leftView: UIView? { didSet { replace(oldValue, with: leftView) } }
    open var rightView: UIView? { didSet { replace(oldValue, with: rightView) } }
    open var leftViewMode: ViewMode = .never { didSet { textDidChange() } }
    open var rightViewMode: ViewMode = .never { didSet { textDidChange() } }
    /// These matter only while a user types.
    open override var inputView: UIView? {
        get { inputViews.main }
        set { inputViews.main = newValue }
    }
    open override var inputAccessoryView: UIView? {
        get { inputViews.accessory }
        set { inputViews.accessory = newValue }
    }
    private var inputViews: (main: UIView?, accessory: UIView?)
    open var clearsOnBeginEditing: Bool = false
    open var clearsOnInsertion: Bool = false
    open var allowsEditingTextAttributes: Bool = false
    open var typingAttributes: [NSAttributedString.Key: Any]?
    open var keyboardType: UIKeyboardType = .default
    open var keyboardAppearance: UIKeyboardAppearance = .default
    open var returnKeyType: UIReturnKeyType = .default
    open var enablesReturnKeyAutomatically: Bool = false
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var textContentType: UITextContentType!
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default
    open var spellCheckingType: UITextSpellCheckingType = .default
    open var smartQuotesType: UITextSmartQuotesType = .default
    open var smartDashesType: UITextSmartDashesType = .default
    open var smartInsertDeleteType: UITextSmartInsertDeleteType = .default

    var styled: StyledText = StyledText(lineBreakMode: .byTruncatingTail) { didSet { textDidChange() } }
    private var shownPlaceholder: NSAttributedString? { didSet { textDidChange() } }

    open var text: String? {
        get { styled.text ?? "" }
        set { styled.text = newValue }
    }

    open var attributedText: NSAttributedString? {
        get { styled.attributedText }
        set { styled.attributedText = newValue }
    }

    open var placeholder: String? {
        get { shownPlaceholder?.string }
        set { shownPlaceholder = newValue.map(NSAttributedString.init(string:)) }
    }

    open var attributedPlaceholder: NSAttributedString? {
        get { shownPlaceholder }
        set { shownPlaceholder = newValue.map(NSAttributedString.init(attributedString:)) }
    }

    open var font: UIFont? {
        get { styled.font }
        set { styled.font = newValue ?? .systemFont(ofSize: 17) }
    }

    open var textColor: UIColor? {
        get { styled.color ?? .label }
        set { styled.color = newValue }
    }

    open var textAlignment: NSTextAlignment {
        get { styled.alignment }
        set { styled.alignment = newValue }
    }

    open var defaultTextAttributes: [NSAttributedString.Key: Any] {
        get { styled.attributes }
        set {
            font = newValue[.font] as? UIFont ?? font
            textColor = newValue[.foregroundColor] as? UIColor ?? textColor
            textAlignment = (newValue[.paragraphStyle] as? NSParagraphStyle)?.alignment ?? textAlignment
            if newValue[.kern] != nil {
                HeadlessApp.warn("the kerning of a field's 'defaultTextAttributes' is left out")
            }
        }
    }

    private func textDidChange() {
        invalidateIntrinsicContentSize()
        layout.needsLayout = true
    }

    // MARK: Editing

    public var _text: String { styled.text ?? "" }
    open var isEditing: Bool { isFirstResponder }
    open var hasText: Bool { !_text.isEmpty }
    open override var canBecomeFirstResponder: Bool {
        isEnabled && delegate?.textFieldShouldBeginEditing(self) != false
    }
    open override var canResignFirstResponder: Bool { delegate?.textFieldShouldEndEditing(self) != false }

    open func insertText(_ text: String) { enter(_text + text) }
    open func deleteBackward() { enter(String(_text.dropLast())) }
    open func selectAll(_ sender: Any?) { selectedTextRange = UITextRange(0..<_text.utf16.count) }
    /// An override gives an empty one to hide the caret.
    open func caretRect(for position: UITextPosition) -> CGRect { CGRect(x: 0, y: 0, width: 2, height: bounds.height) }

    override func focusDidChange() {
        textDidChange()
        if isEditing {
            delegate?.textFieldDidBeginEditing(self)
        } else {
            delegate?.textFieldDidEndEditing(self, reason: .committed)
        }
        sendActions(for: isEditing ? .editingDidBegin : .editingDidEnd)
        NotificationCenter.default.post(
            name: isEditing ? Self.textDidBeginEditingNotification : Self.textDidEndEditingNotification, object: self)
    }

    override func takeTap(at point: BrickPoint) -> Event {
        becomeFirstResponder()
        return []
    }

    func typeInPlace(of text: String) {
        let whole = NSRange(location: 0, length: _text.utf16.count)
        if becomeFirstResponder(),
            delegate?.textField(self, shouldChangeCharactersIn: whole, replacementString: text) != false
        {
            enter(text)
        }
    }

    func submit() {
        if delegate?.textFieldShouldReturn(self) != false {
            sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        }
    }

    private func enter(_ typed: String) {
        styled.text = typed
        sendActions(for: .editingChanged)
        delegate?.textFieldDidChangeSelection(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    // MARK: Layout

    open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { standardTextRect(in: bounds) }
    open func textRect(forBounds bounds: CGRect) -> CGRect { standardTextRect(in: bounds) }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func clearButtonRect(forBounds bounds: CGRect) -> CGRect { standardClearButtonRect(in: bounds) }
    open func leftViewRect(forBounds bounds: CGRect) -> CGRect {
        rect(of: leftView, in: bounds, isAtLeft: !layout.isMirrored)
    }
    open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
        rect(of: rightView, in: bounds, isAtLeft: layout.isMirrored)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        for (view, shown, frame) in [
            (leftView, shownLeftView, leftViewRect(forBounds: bounds)),
            (rightView, shownRightView, rightViewRect(forBounds: bounds)),
        ] {
            guard let shown else {
                view?.removeFromSuperview()
                continue
            }
            if shown.superview !== self { insert(shown, at: .max) }
            shown.translatesAutoresizingMaskIntoConstraints = true
            shown.frame = frame
        }
    }

    /// With the room that its side views and a subclass's text rectangle take.
    open override var intrinsicContentSize: CGSize {
        let size = super.intrinsicContentSize
        let probe = CGRect(x: 0, y: 0, width: 1000, height: 1000)
        let plain = probe.inset(by: UIEdgeInsets(field.textInsets(in: controlEnvironment)))
        let own = textRect(forBounds: probe)
        let tallest = [shownLeftView, shownRightView].compactMap { $0.map(self.size(of:))?.height }.max() ?? 0
        let height = borderStyle == .roundedRect ? size.height : size.height + plain.height - own.height
        return CGSize(width: size.width + plain.width - own.width, height: max(height, tallest))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    private var shownLeftView: UIView? { isMet(leftViewMode) ? leftView : nil }
    private var shownRightView: UIView? { isMet(rightViewMode) ? rightView : nil }

    private func isMet(_ mode: ViewMode) -> Bool {
        mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing)
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        if old !== new, old?.superview === self { old?.removeFromSuperview() }
        textDidChange()
    }

    /// Since iOS 13, constraints or an intrinsic size come before a side view's frame.
    private func size(of view: UIView) -> CGSize {
        let fitting =
            view.isSizedByConstraints ? view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) : .zero
        return fitting.width > 0 ? fitting : view.bounds.size
    }

    private func rect(of view: UIView?, in bounds: CGRect, isAtLeft: Bool) -> CGRect {
        let size = view.map(size(of:)) ?? .zero
        let place = BrickRect(
            x: Double(isAtLeft ? bounds.minX : bounds.maxX - size.width), y: Double(bounds.midY - size.height / 2),
            width: Double(size.width), height: Double(size.height))
        return CGRect(traitCollection.brick.pixelGrid.aligned(place))
    }

    private func standardClearButtonRect(in bounds: CGRect) -> CGRect {
        CGRect(x: layout.isMirrored ? bounds.minX + 5 : bounds.maxX - 24, y: bounds.midY - 9.5, width: 19, height: 19)
    }

    private func standardTextRect(in bounds: CGRect) -> CGRect {
        var insets = layout.directional(field.textInsets(in: controlEnvironment))
        let left = leftViewRect(forBounds: bounds)
        let right = rightViewRect(forBounds: bounds)
        if shownLeftView != nil {
            insets.left += Double(layout.isMirrored ? bounds.maxX - left.minX : left.maxX - bounds.minX)
        }
        if shownRightView != nil {
            insets.right += Double(layout.isMirrored ? right.maxX - bounds.minX : bounds.maxX - right.minX)
        }
        return bounds.inset(by: UIEdgeInsets(layout.directional(insets)))
    }

    private var field: TextFieldControl {
        var control = TextFieldControl(styled.block(in: self, adjustsFont: adjustsFontForContentSizeCategory))
        control.hasOwnTextColor = styled.color != nil
        control.hasBackgroundColor = backgroundColor != nil
        control.placeholder = placeholder
        var defaults = styled.defaults(in: self, adjustsFont: adjustsFontForContentSizeCategory)
        defaults.color = .placeholderText
        control.placeholderRuns = shownPlaceholder.map { defaults.block($0).runs }
        control.isSecureTextEntry = isSecureTextEntry
        control.borderStyle = TextFieldBorder.allCases[borderStyle.rawValue]
        if shownRightView == nil { control.clearButtonMode = ClearButtonMode.allCases[clearButtonMode.rawValue] }
        control.selectedRange = shownSelection
        if adjustsFontSizeToFitWidth {
            control.minimumScale = Double(minimumFontSize / styled.font.pointSize).clampedToUnit
        }
        control.background = background?.brick(under: traitCollection)
        control.disabledBackground = disabledBackground?.brick(under: traitCollection)
        control.state = state.brick.union(isEditing ? .focused : [])
        control.tint = isEditing && caretRect(for: endOfDocument).isEmpty ? .clear : resolvedTint
        return control
    }

    override var control: (any Control)? { field }

    override var omissions: [String] {
        var found: [String] = []
        if borderStyle != .none, borderRect(forBounds: bounds) != bounds {
            found.append("a field's border lies on its bounds, whatever 'borderRect' gives")
        }
        if hasText, isMet(clearButtonMode), clearButtonRect(forBounds: bounds) != standardClearButtonRect(in: bounds) {
            found.append("a field's clear button keeps its place, whatever 'clearButtonRect' gives")
        }
        return found
    }

    override func drawControl(_ control: any Control, in layer: inout Layer) {
        var field = field
        let shown = isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
        var area = (hasText ? shown : placeholderRect(forBounds: bounds)).brick
        if contentVerticalAlignment == .top || contentVerticalAlignment == .bottom {
            let height = min(area.height, Double(styled.font.lineHeight))
            area = BrickRect(
                x: area.x, y: contentVerticalAlignment == .top ? area.y : area.maxY - height, width: area.width,
                height: height)
        }
        field.textArea = area
        super.drawControl(field, in: &layer)
    }
}
