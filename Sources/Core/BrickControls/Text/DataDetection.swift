import Foundation

/// Finds web addresses, email addresses and phone numbers. `NSDataDetector` is not on Linux.
package enum DataDetection {
    // Every repeat is bounded, so that a long text can't make a match take quadratic time.
    private static let link: NSRegularExpression? = try? NSRegularExpression(
        pattern: #"\b(?:https?://|www\.)\S{0,2000}[^\s.,;:!?)\]'"]|\b[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}"#,
        options: .caseInsensitive)
    private static let phoneNumber: NSRegularExpression? = try? NSRegularExpression(
        pattern: #"(?<![\w+(-])(?!\d{4}-\d\d-\d\d\b)\+?\(?\d(?:[ ()-]{0,2}\d){6,14}(?!\w)"#)

    /// In UTF-16 units.
    package static func ranges(of types: [DetectedData], in text: String) -> [Range<Int>] {
        var detectors: [NSRegularExpression?] = []
        if types.contains(.link) || types.contains(.all) { detectors.append(link) }
        if types.contains(.phoneNumber) || types.contains(.all) { detectors.append(phoneNumber) }
        let whole = NSRange(location: 0, length: text.utf16.count)
        let matches = detectors.flatMap { detector in detector?.matches(in: text, range: whole) ?? [] }
        return matches.compactMap { Range($0.range) }
    }
}
