import Foundation

extension AttributeScopes {
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

    public struct UIKitAttributes: AttributeScope {
        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let paragraphStyle: ParagraphStyleAttribute
        public let kern: KernAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let attachment: AttachmentAttribute

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = UIFont
            public static let name: String = NSAttributedString.Key.font.rawValue
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.foregroundColor.rawValue
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.backgroundColor.rawValue
        }

        public enum ParagraphStyleAttribute: AttributedStringKey {
            public typealias Value = NSParagraphStyle
            public static let name: String = NSAttributedString.Key.paragraphStyle.rawValue
        }

        public enum KernAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = NSAttributedString.Key.kern.rawValue
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = NSAttributedString.Key.baselineOffset.rawValue
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static let name: String = NSAttributedString.Key.underlineStyle.rawValue
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static let name: String = NSAttributedString.Key.strikethroughStyle.rawValue
        }

        public enum AttachmentAttribute: AttributedStringKey {
            public typealias Value = NSTextAttachment
            public static let name: String = NSAttributedString.Key.attachment.rawValue
        }
    }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
        -> Key
    { self[Key.self] }
}

extension AttributeContainer {
    public init(_ attributes: [NSAttributedString.Key: Any]) {
        func style(_ key: NSAttributedString.Key) -> NSUnderlineStyle? {
            attributes[key] as? NSUnderlineStyle
                ?? Double(anyNumber: attributes[key]).map { NSUnderlineStyle(rawValue: Int($0)) }
        }
        self.init()
        self.font = attributes[.font] as? UIFont
        self.foregroundColor = attributes[.foregroundColor] as? UIColor
        self.backgroundColor = attributes[.backgroundColor] as? UIColor
        self.paragraphStyle = attributes[.paragraphStyle] as? NSParagraphStyle
        self.kern = Double(anyNumber: attributes[.kern]).map { CGFloat($0) }
        self.baselineOffset = Double(anyNumber: attributes[.baselineOffset]).map { CGFloat($0) }
        self.underlineStyle = style(.underlineStyle)
        self.strikethroughStyle = style(.strikethroughStyle)
        self.attachment = attributes[.attachment] as? NSTextAttachment
        self.link = attributes[.link].flatMap { URL(string: "\($0)") }
    }

    /// Markdown's emphasis becomes a font, where the text has one to start from.
    var dictionary: [NSAttributedString.Key: Any] {
        let intent = self.inlinePresentationIntent ?? []
        var font = self.font
        if !intent.isEmpty {
            if font == nil { HeadlessApp.warn("Markdown's emphasis is left out in text that has no font of its own") }
            let traits: UIFontDescriptor.SymbolicTraits = [
                intent.contains(.emphasized) ? .traitItalic : [],
                intent.contains(.stronglyEmphasized) ? .traitBold : [],
            ]
            let descriptor = font?.fontDescriptor.withDesign(intent.contains(.code) ? .monospaced : .default)
            font = descriptor.flatMap { $0.withSymbolicTraits($0.symbolicTraits.union(traits))?.font }
        }
        let all: [NSAttributedString.Key: Any?] = [
            .font: font, .foregroundColor: self.foregroundColor, .backgroundColor: self.backgroundColor,
            .paragraphStyle: self.paragraphStyle,
            .kern: self.kern, .baselineOffset: self.baselineOffset, .underlineStyle: self.underlineStyle?.rawValue,
            .strikethroughStyle: self.strikethroughStyle?.rawValue, .attachment: self.attachment, .link: self.link,
        ]
        return all.compactMapValues(\.self)
    }
}

extension AttributedString {
    public init(_ text: NSAttributedString) {
        self.init()
        text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
            append(
                AttributedString(
                    text.attributedSubstring(from: range).string, attributes: AttributeContainer(attributes)))
        }
    }

    public init(
        _ text: NSAttributedString, including scope: KeyPath<AttributeScopes, AttributeScopes.UIKitAttributes.Type>
    ) throws { self.init(text) }
}

extension NSAttributedString {
    public convenience init(_ text: AttributedString) {
        let whole = NSMutableAttributedString(string: "")
        for run in text.runs {
            whole.append(
                NSAttributedString(string: String(text[run.range].characters), attributes: run.attributes.dictionary))
        }
        self.init(attributedString: whole)
    }

    public convenience init(
        _ text: AttributedString, including scope: KeyPath<AttributeScopes, AttributeScopes.UIKitAttributes.Type>
    ) throws { self.init(text) }
}
