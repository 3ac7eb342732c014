import Foundation

// No keyboard is drawn, so none of these changes a picture.

public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
        decimalPad, twitter, webSearch
    case asciiCapableNumberPad
}

public enum UIKeyboardAppearance: Int, Sendable {
    case `default`, dark, light
}

public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

public enum UITextAutocorrectionType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSpellCheckingType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartQuotesType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartDashesType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartInsertDeleteType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextContentType: String, Sendable {
    case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle, organizationName,
        location, fullStreetAddress
    case streetAddressLine1, streetAddressLine2, addressCity, addressState, countryName, postalCode, telephoneNumber,
        emailAddress, URL
    case creditCardNumber, username, password, newPassword, oneTimeCode
}

@MainActor @preconcurrency public protocol UITextInputTraits: NSObjectProtocol {}

@MainActor @preconcurrency public protocol UIKeyInput: UITextInputTraits {
    var hasText: Bool { get }
    func insertText(_ text: String)
    func deleteBackward()
}

/// A place in a text, in UTF-16 units.
@MainActor @preconcurrency open class UITextPosition: NSObject {
    let offset: Int

    init(_ offset: Int) { self.offset = offset }

    public override convenience init() { self.init(0) }
}

@MainActor @preconcurrency open class UITextRange: NSObject {
    public let start: UITextPosition
    public let end: UITextPosition

    init(_ range: Range<Int>) {
        start = UITextPosition(range.lowerBound)
        end = UITextPosition(range.upperBound)
    }

    open var isEmpty: Bool { start.offset == end.offset }

    var range: Range<Int> { start.offset..<end.offset }
}

@MainActor @preconcurrency public protocol UITextInput: UIKeyInput {
    var markedTextRange: UITextRange? { get }
    var selectedTextRange: UITextRange? { get set }
    var _text: String { get }
}

extension UITextInput {
    public var beginningOfDocument: UITextPosition { UITextPosition(0) }
    public var endOfDocument: UITextPosition { UITextPosition(_text.utf16.count) }

    public func offset(from: UITextPosition, to: UITextPosition) -> Int { to.offset - from.offset }
    public func textRange(from: UITextPosition, to: UITextPosition) -> UITextRange? {
        UITextRange(min(from.offset, to.offset)..<max(from.offset, to.offset))
    }

    public func position(from: UITextPosition, offset: Int) -> UITextPosition? {
        (0..._text.utf16.count).contains(from.offset + offset) ? UITextPosition(from.offset + offset) : nil
    }

    public func text(in range: UITextRange) -> String? {
        NSString(string: _text).substring(with: NSRange(range.range.clamped(to: 0..<_text.utf16.count)))
    }

    /// The kit draws a caret only at the end, and a selection anywhere.
    var shownSelection: Range<Int>? { selectedTextRange.flatMap { $0.isEmpty ? nil : $0.range } }
}
