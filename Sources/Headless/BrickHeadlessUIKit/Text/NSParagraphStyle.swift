import BrickFoundation
import Foundation

public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural

    init(_ alignment: BrickTextAlignment) {
        self = [Self.left, .center, .right, .justified].first { $0.brick == alignment } ?? .natural
    }

    var brick: BrickTextAlignment {
        switch self {
        case .left: .left
        case .center: .center
        case .right: .right
        case .justified: .justified
        case .natural: .natural
        }
    }
}

/// It lists its cases in the kit's order.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle

    init(_ mode: LineBreaking) {
        self = LineBreaking.allCases.firstIndex(of: mode).flatMap(Self.init(rawValue:)) ?? .byWordWrapping
    }

    var brick: LineBreaking { LineBreaking.allCases[rawValue] }
}

/// Its properties can be set here too, since a subclass can't make a stored property writable.
open class NSParagraphStyle: NSObject, NSCopying, NSMutableCopying, @unchecked Sendable {
    public struct LineBreakStrategy: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let pushOut: Self = Self(rawValue: 1)
        public static let hangulWordPriority: Self = Self(rawValue: 2)
        public static let standard: Self = Self(rawValue: 0xFFFF)
    }

    public static var `default`: NSParagraphStyle { NSParagraphStyle() }

    open var alignment: NSTextAlignment = .natural
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping
    open var lineSpacing: CGFloat = 0
    open var lineHeightMultiple: CGFloat = 0
    open var minimumLineHeight: CGFloat = 0
    open var maximumLineHeight: CGFloat = 0
    open var paragraphSpacing: CGFloat = 0
    open var paragraphSpacingBefore: CGFloat = 0
    open var firstLineHeadIndent: CGFloat = 0
    open var headIndent: CGFloat = 0
    open var tailIndent: CGFloat = 0
    open var hyphenationFactor: Float = 0 {
        didSet { if hyphenationFactor > 0 { HeadlessApp.warn("text is never hyphenated") } }
    }

    public override init() {}

    convenience init(_ attributes: ParagraphAttributes) {
        self.init()
        brick = attributes
    }

    open func copy(with zone: NSZone? = nil) -> Any { NSParagraphStyle(brick) }
    open func mutableCopy(with zone: NSZone? = nil) -> Any { NSMutableParagraphStyle(brick) }

    var brick: ParagraphAttributes {
        get {
            ParagraphAttributes(
                alignment: alignment.brick, lineBreakMode: lineBreakMode.brick, lineSpacing: Double(lineSpacing),
                lineHeightMultiple: Double(lineHeightMultiple), minimumLineHeight: Double(minimumLineHeight),
                maximumLineHeight: Double(maximumLineHeight), paragraphSpacing: Double(paragraphSpacing),
                paragraphSpacingBefore: Double(paragraphSpacingBefore),
                firstLineHeadIndent: Double(firstLineHeadIndent),
                headIndent: Double(headIndent), tailIndent: Double(tailIndent))
        }
        set {
            alignment = NSTextAlignment(newValue.alignment ?? .natural)
            lineBreakMode = NSLineBreakMode(newValue.lineBreakMode ?? .byWordWrapping)
            lineSpacing = CGFloat(newValue.lineSpacing)
            lineHeightMultiple = CGFloat(newValue.lineHeightMultiple)
            minimumLineHeight = CGFloat(newValue.minimumLineHeight)
            maximumLineHeight = CGFloat(newValue.maximumLineHeight)
            paragraphSpacing = CGFloat(newValue.paragraphSpacing)
            paragraphSpacingBefore = CGFloat(newValue.paragraphSpacingBefore)
            firstLineHeadIndent = CGFloat(newValue.firstLineHeadIndent)
            headIndent = CGFloat(newValue.headIndent)
            tailIndent = CGFloat(newValue.tailIndent)
        }
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? NSParagraphStyle)?.brick == brick }
    open override var hash: Int { brick.hashValue }
}

open class NSMutableParagraphStyle: NSParagraphStyle, @unchecked Sendable {
    open func setParagraphStyle(_ other: NSParagraphStyle) { brick = other.brick }
}
