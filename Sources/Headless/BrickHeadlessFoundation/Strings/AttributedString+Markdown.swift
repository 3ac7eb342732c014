import BrickHeadlessHosting
import Foundation

public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let emphasized: Self = Self(rawValue: 1)
    public static let stronglyEmphasized: Self = Self(rawValue: 2)
    public static let code: Self = Self(rawValue: 4)
    public static let strikethrough: Self = Self(rawValue: 32)
}

extension AttributeScopes {
    public struct _InlineAttributes: AttributeScope {
        public enum Intent: AttributedStringKey {
            public typealias Value = InlinePresentationIntent

            public static let name: String = "NSInlinePresentationIntent"
        }

        public let inlinePresentationIntent: Intent
    }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes._InlineAttributes, Key>)
        -> Key
    { self[Key.self] }
}

extension AttributedString {
    public struct MarkdownParsingOptions: Sendable {
        public enum InterpretedSyntax: Sendable {
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        public var interpretedSyntax: InterpretedSyntax

        public init(allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full) {
            self.interpretedSyntax = interpretedSyntax
        }
    }

    /// Emphasis, code and links. As on iOS, blocks follow each other with nothing between them unless white space is preserved.
    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        self.init()
        let keepsLines = options.interpretedSyntax == .inlineOnlyPreservingWhitespace
        if markdown.contains("~~") { HeadlessApp.warn("the strikethrough in Markdown is left out") }
        // An escape at the start of a line keeps it from being read as a list, a heading or a quotation.
        let text =
            options.interpretedSyntax == .full
            ? markdown : markdown.replacing(/(?m)^(\d*)([-+#>.]|\*(?= ))/) { "\($0.1)\\\($0.2)" }
        for run in HeadlessApp.current.services?.runs(ofMarkdown: text) ?? [] {
            if run.startsBlock, keepsLines { append(AttributedString("\n\n")) }
            var piece = AttributedString(run.text == "\n" && !keepsLines ? " " : run.text)
            let intent: InlinePresentationIntent = [
                run.isEmphasized ? .emphasized : [], run.isStrong ? .stronglyEmphasized : [], run.isCode ? .code : [],
            ]
            if !intent.isEmpty { piece.inlinePresentationIntent = intent }
            piece.link = run.link.flatMap { URL(string: $0, relativeTo: baseURL) }
            append(piece)
        }
    }

    public init(
        localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        let text = String(localized: value, table: table, bundle: bundle)
        self =
            (try? Self(
                markdown: text, options: MarkdownParsingOptions(interpretedSyntax: .inlineOnlyPreservingWhitespace)))
            ?? Self(text)
    }
}
