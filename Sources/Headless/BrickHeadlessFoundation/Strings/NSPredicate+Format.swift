import Foundation

extension NSPredicate {
    /// What the builder makes of `NSPredicate(format:)`, which Linux lacks. Views use it to match text with a pattern.
    public convenience init(_format format: String, _ arguments: Any...) {
        guard format.lowercased().split(separator: " ") == ["self", "matches", "%@"],
            let pattern = arguments.first as? String,
            let expression = try? NSRegularExpression(pattern: "\\A(?:\(pattern))\\z")
        else { HeadlessApp.stop("of predicates' formats, only 'SELF MATCHES %@' with a valid pattern can be used") }
        self.init { object, _ in
            guard let text = object as? String else { return false }
            return expression.firstMatch(in: text, range: NSRange(location: 0, length: text.utf16.count)) != nil
        }
    }
}
