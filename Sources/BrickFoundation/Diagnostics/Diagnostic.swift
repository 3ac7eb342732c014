/// A problem in a user's input: where it is, what causes it, and what might mend it.
public struct Diagnostic: Error, Sendable, CustomStringConvertible {
    /// Whether the problem stops the work.
    public enum Severity: String, Sendable {
        case error, warning
    }

    /// Another place that takes part in the problem.
    public struct Note: Sendable {
        public let message: String
        public let position: SourcePosition

        package init(_ message: String, at position: SourcePosition) {
            self.message = message
            self.position = position
        }
    }

    public package(set) var severity: Severity
    /// Whether it is something that an app's manifest lacks or forbids, rather than a fault of the input.
    package var isRefusal: Bool = false
    public let message: String
    public package(set) var position: SourcePosition
    public let hint: String?
    public let notes: [Note]

    package static func error(
        _ message: String, at position: SourcePosition = .unknown, hint: String? = nil, notes: [Note] = []
    ) -> Diagnostic {
        Diagnostic(severity: .error, message: message, position: position, hint: hint, notes: notes)
    }

    package static func warning(
        _ message: String, at position: SourcePosition = .unknown, hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(severity: .warning, message: message, position: position, hint: hint, notes: [])
    }

    /// A warning that an app leaves something out.
    package static func refusal(
        _ message: String, at position: SourcePosition = .unknown, hint: String? = nil
    ) -> Diagnostic {
        Diagnostic(severity: .warning, isRefusal: true, message: message, position: position, hint: hint, notes: [])
    }

    /// The problem at `position`, unless it has a place already.
    package func placed(at position: SourcePosition) -> Diagnostic {
        var copy = self
        if !self.position.isKnown { copy.position = position }
        return copy
    }

    /// The message as a compiler prints one, with the line quoted and the hint below.
    public var description: String {
        var lines = [Self.heading(severity.rawValue, message, at: position)]
        lines += SourceExcerpt(position)?.lines ?? []
        lines += notes.map { Self.heading("note", $0.message, at: $0.position) }
        if let hint { lines.append("  " + hint.withVisibleControls) }
        return lines.joined(separator: "\n")
    }

    /// The form that `--json` prints.
    package var json: JSON {
        func place(_ position: SourcePosition) -> [(String, JSON?)] {
            guard let (path, line, column) = position.location else { return [] }
            return [("file", JSON(path)), ("line", JSON(line)), ("column", JSON(column))]
        }
        let notes = notes.map { JSON(members: [("message", JSON($0.message))] + place($0.position)) }
        return JSON(
            members: [("severity", JSON(severity.rawValue)), ("message", JSON(message))] + place(position)
                + [("hint", hint.map { JSON($0) }), ("notes", notes.isEmpty ? nil : JSON(notes))])
    }

    private static func heading(_ kind: String, _ message: String, at position: SourcePosition) -> String {
        let place = position.location.map { "\($0.path):\($0.line):\($0.column): " } ?? ""
        return "\(place)\(kind): \(message)".withVisibleControls
    }
}
