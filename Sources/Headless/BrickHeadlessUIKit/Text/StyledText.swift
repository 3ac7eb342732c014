import BrickControls
import Foundation

/// The text of a label, a field or a text view, with the properties that style it.
///
/// As in UIKit, attributed text gives those properties the values of its first character, and setting one of them afterwards
/// restyles all of that text.
struct StyledText {
    private var plain: String?
    private var attributed: NSAttributedString?
    private var ownFont: UIFont = .systemFont(ofSize: 17)
    private var ownColor: UIColor?
    private var ownAlignment: NSTextAlignment = .natural
    private var ownLineBreakMode: NSLineBreakMode

    init(lineBreakMode: NSLineBreakMode) { ownLineBreakMode = lineBreakMode }

    var isAttributed: Bool { attributed != nil }

    var text: String? {
        get { attributed?.string ?? plain }
        set {
            attributed = nil
            plain = newValue
        }
    }

    var attributes: [NSAttributedString.Key: Any] {
        let paragraph = NSMutableParagraphStyle()
        paragraph.alignment = alignment
        paragraph.lineBreakMode = lineBreakMode
        return [.font: font, .foregroundColor: color ?? .label, .paragraphStyle: paragraph]
    }

    var attributedText: NSAttributedString? {
        get { attributed ?? plain.map { NSAttributedString(string: $0, attributes: attributes) } }
        set {
            plain = nil
            attributed = newValue.map(NSAttributedString.init(attributedString:))
        }
    }

    private var paragraph: NSParagraphStyle? { attributed?.firstAttributes[.paragraphStyle] as? NSParagraphStyle }

    var font: UIFont {
        get { attributed?.firstAttributes[.font] as? UIFont ?? ownFont }
        set {
            ownFont = newValue
            attributed = attributed?.setting(.font, to: newValue)
        }
    }

    var color: UIColor? {
        get { attributed?.firstAttributes[.foregroundColor] as? UIColor ?? ownColor }
        set {
            ownColor = newValue
            attributed = attributed?.setting(.foregroundColor, to: newValue)
        }
    }

    var alignment: NSTextAlignment {
        get { paragraph?.alignment ?? ownAlignment }
        set {
            ownAlignment = newValue
            attributed = attributed?.changingParagraphs { $0.alignment = newValue }
        }
    }

    var lineBreakMode: NSLineBreakMode {
        get { paragraph?.lineBreakMode ?? ownLineBreakMode }
        set {
            ownLineBreakMode = newValue
            attributed = attributed?.changingParagraphs { $0.lineBreakMode = newValue }
        }
    }

    @MainActor func defaults(in view: UIView, adjustsFont: Bool) -> TextDefaults {
        let color = ownColor === UIColor.tintColor ? view.tintColor : ownColor
        return TextDefaults(
            font: ownFont, color: color ?? .label, traits: view.traitCollection, adjustsFont: adjustsFont)
    }

    @MainActor func block(in view: UIView, adjustsFont: Bool) -> TextBlock {
        let defaults = defaults(in: view, adjustsFont: adjustsFont)
        var block = attributed.map(defaults.block) ?? defaults.block(plain ?? "")
        block.alignment = ownAlignment.brick
        block.lineBreakMode = lineBreakMode.brick
        return block
    }
}
