import BrickControls
import Foundation

public enum UITextItemInteraction: Int, Sendable {
    case invokeDefaultAction, presentActions, preview
}

@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
    func textViewDidBeginEditing(_ textView: UITextView)
    func textViewShouldEndEditing(_ textView: UITextView) -> Bool
    func textViewDidEndEditing(_ textView: UITextView)
    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
    func textViewDidChange(_ textView: UITextView)
    func textViewDidChangeSelection(_ textView: UITextView)
}

extension UITextViewDelegate {
    public func textViewShouldBeginEditing(_ textView: UITextView) -> Bool { true }
    public func textViewDidBeginEditing(_ textView: UITextView) {}
    public func textViewShouldEndEditing(_ textView: UITextView) -> Bool { true }
    public func textViewDidEndEditing(_ textView: UITextView) {}
    public func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String)
        -> Bool
    { true }
    public func textViewDidChange(_ textView: UITextView) {}
    public func textViewDidChangeSelection(_ textView: UITextView) {}
}

extension _Scrolling where Self: UITextView {
    public var delegate: (any UITextViewDelegate)? {
        get { scrollDelegate as? any UITextViewDelegate }
        set { scrollDelegate = newValue }
    }
}

public struct UIDataDetectorTypes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: Self = Self(rawValue: 1)
    public static let link: Self = Self(rawValue: 2)
    public static let address: Self = Self(rawValue: 4)
    public static let calendarEvent: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: .max)
}

/// Only the settings of a text view's own.
open class NSTextContainer: NSObject {
    open var lineFragmentPadding: CGFloat = 5
    open var maximumNumberOfLines: Int = 0
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping
    open var widthTracksTextView: Bool = true
    open var heightTracksTextView: Bool = false
}

open class UITextView: UIScrollView, UITextInput, UIContentSizeCategoryAdjusting, TypedInto {
    public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
        "UITextViewTextDidBeginEditingNotification")
    public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
        "UITextViewTextDidEndEditingNotification")
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextViewTextDidChangeNotification")

    public let textContainer: NSTextContainer
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { textDidChange() }
    }
    open var isEditable: Bool = true
    open var isSelectable: Bool = true
    open var dataDetectorTypes: UIDataDetectorTypes = [] {
        didSet {
            if !dataDetectorTypes.isDisjoint(with: [.address, .calendarEvent]) {
                HeadlessApp.warn("a text view marks links and phone numbers, but no address or date")
            }
        }
    }
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var linkTextAttributes: [NSAttributedString.Key: Any]!
    open var adjustsFontForContentSizeCategory: Bool = false
    open var selectedTextRange: UITextRange?
    open internal(set) var markedTextRange: UITextRange?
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
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    open var clearsOnInsertion: Bool = false
    open var allowsEditingTextAttributes: Bool = false
    open var isSecureTextEntry: Bool = false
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

    var styled: StyledText = StyledText(lineBreakMode: .byWordWrapping) { didSet { textDidChange() } }

    public init(frame: CGRect, textContainer: NSTextContainer?) {
        self.textContainer = textContainer ?? NSTextContainer()
        super.init(frame: frame)
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
    public convenience init() { self.init(frame: .zero) }

    public required init?(coder: NSCoder) {
        textContainer = NSTextContainer()
        super.init(coder: coder)
    }

    override func prepareStandardState() {
        super.prepareStandardState()
        layer.background = .systemBackground
        styled.font = .systemFont(ofSize: 12)
    }

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var text: String! {
        get { _text }
        set { styled.text = newValue }
    }

    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    open var attributedText: NSAttributedString! {
        get { styled.attributedText ?? NSAttributedString(string: "") }
        set { styled.attributedText = newValue }
    }

    open var font: UIFont? {
        get { styled.font }
        set { styled.font = newValue ?? .systemFont(ofSize: 12) }
    }

    open var textColor: UIColor? {
        get { styled.color }
        set { styled.color = newValue }
    }

    open var textAlignment: NSTextAlignment {
        get { styled.alignment }
        set { styled.alignment = newValue }
    }

    open var selectedRange: NSRange {
        get { selectedTextRange.map { NSRange($0.range) } ?? NSRange(location: _text.utf16.count, length: 0) }
        set { selectedTextRange = Range(newValue).map(UITextRange.init) }
    }

    public var _text: String { styled.text ?? "" }
    open var hasText: Bool { !_text.isEmpty }
    open override var canBecomeFirstResponder: Bool {
        isEditable && delegate?.textViewShouldBeginEditing(self) != false
    }
    open override var canResignFirstResponder: Bool { delegate?.textViewShouldEndEditing(self) != false }

    open func insertText(_ text: String) { enter(_text + text) }
    open func deleteBackward() { enter(String(_text.dropLast())) }
    open func caretRect(for position: UITextPosition) -> CGRect {
        CGRect(x: 0, y: 0, width: 2, height: styled.font.lineHeight)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        var whole = editor
        whole.isScrollEnabled = false
        let fitting = whole.metrics(
            width: size.width > 0 && Double(size.width) < Limits.length ? Double(size.width) : nil,
            in: controlEnvironment
        ).size
        return CGSize(width: fitting.horizontal ?? 0, height: fitting.vertical ?? 0)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let size = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
        if contentSize != size { contentSize = size }
    }

    override var hasConstrainedContent: Bool { false }

    override func focusDidChange() {
        if isFirstResponder { delegate?.textViewDidBeginEditing(self) } else { delegate?.textViewDidEndEditing(self) }
        NotificationCenter.default.post(
            name: isFirstResponder ? Self.textDidBeginEditingNotification : Self.textDidEndEditingNotification,
            object: self)
    }

    func typeInPlace(of text: String) {
        let whole = NSRange(location: 0, length: _text.utf16.count)
        if becomeFirstResponder(), delegate?.textView(self, shouldChangeTextIn: whole, replacementText: text) != false {
            enter(text)
        }
    }

    private func enter(_ typed: String) {
        styled.text = typed
        delegate?.textViewDidChange(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    private func textDidChange() {
        invalidateIntrinsicContentSize()
        layout.needsLayout = true
    }

    private var editor: TextViewControl {
        var block = styled.block(in: self, adjustsFont: adjustsFontForContentSizeCategory)
        block.numberOfLines = max(0, textContainer.maximumNumberOfLines)
        block.lineBreakMode = textContainer.lineBreakMode.brick
        block.isInTextView = true
        var control = TextViewControl(block)
        control.textContainerInset = textContainerInset.brick
        control.lineFragmentPadding = Double(textContainer.lineFragmentPadding)
        control.isEditable = isEditable
        control.isSelectable = isSelectable
        control.isScrollEnabled = isScrollEnabled
        control.scrollShift = CGPoint(x: -bounds.origin.x, y: -bounds.origin.y).brick
        control.dataDetectorTypes = [(UIDataDetectorTypes.link, DetectedData.link), (.phoneNumber, .phoneNumber)].filter
        { dataDetectorTypes.contains($0.0) }.map(\.1)
        control.linkTextAttributes = linkTextAttributes.map(TextDefaults(traits: traitCollection).run(with:))
        control.selectedRange = shownSelection
        control.hasBackground = true
        control.state = isFirstResponder ? .focused : []
        control.tint = resolvedTint
        return control
    }

    override var control: (any Control)? { editor }
}
