import BrickLayers
import Foundation

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
    public static let usesFontLeading: Self = Self(rawValue: 2)
    public static let usesDeviceMetrics: Self = Self(rawValue: 8)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

open class NSStringDrawingContext: NSObject {}

extension NSAttributedString {
    /// Outside any view, text without attributes is black and of 12 pt.
    private var block: TextBlock {
        var block = TextDefaults(font: firstAttributes[.font] as? UIFont ?? .systemFont(ofSize: 12), color: .black)
            .block(self)
        block.numberOfLines = 0
        block.lineBreakMode = .byWordWrapping
        return block
    }

    private var oneLine: TextBlock {
        var line = block
        line.numberOfLines = 1
        return line
    }

    public func size() -> CGSize { CGSize(HeadlessApp.current.content.measure(block, width: nil).size) }

    /// Without `usesLineFragmentOrigin` it is one line.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        var block = block
        if !options.contains(.usesLineFragmentOrigin) { block.numberOfLines = 1 }
        let width = size.width > 0 && Double(size.width) < Limits.length ? Double(size.width) : nil
        var measured = CGSize(HeadlessApp.current.content.measure(block, width: width).size)
        if let width { measured.width = min(measured.width, CGFloat(width)) }
        if size.height > 0, measured.height > size.height {
            block.numberOfLines = 1
            let line = CGFloat(HeadlessApp.current.content.measure(block, width: nil).size.height)
            measured.height = max(1, (size.height / line).rounded(.down)) * line
        }
        return CGRect(origin: .zero, size: measured)
    }

    public func draw(at point: CGPoint) {
        draw(in: CGRect(origin: point, size: CGSize(width: size().width + 1, height: size().height)))
    }

    /// Without `usesLineFragmentOrigin` it is one line, whose baseline starts at the rectangle's origin.
    public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
        var block = block
        var area = rect.brick
        let line = HeadlessApp.current.content.measure(oneLine, width: nil)
        if !options.contains(.usesLineFragmentOrigin) {
            block = oneLine
            area = BrickRect(x: area.x, y: area.y - line.firstBaseline, width: area.width, height: line.size.height)
        } else if options.contains(.truncatesLastVisibleLine), line.size.height > 0 {
            block.numberOfLines = max(1, Int(min(area.height / line.size.height, Limits.length)))
            block.lineBreakMode = .byTruncatingTail
        }
        UIGraphicsGetCurrentContext()?.add([.text(TextDrawing(block, in: area, placement: .top))])
    }

    public func draw(in rect: CGRect) {
        UIGraphicsGetCurrentContext()?.add([.text(TextDrawing(block, in: rect.brick, placement: .top))])
    }
}

/// `String` and `NSString` both have these on iOS.
public protocol _DrawableString {
    var _text: String { get }
}

extension String: _DrawableString {
    public var _text: String { self }
}

extension NSString: _DrawableString {
    public var _text: String { substring(from: 0) }
}

extension _DrawableString {
    private func with(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
        NSAttributedString(string: _text, attributes: attributes)
    }

    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        // An empty attributed string would lose its font.
        _text.isEmpty ? CGSize(width: 0, height: " ".size(withAttributes: attributes).height) : with(attributes).size()
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        with(attributes).draw(at: point)
    }
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        with(attributes).draw(in: rect)
    }

    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) {
        with(attributes).draw(with: rect, options: options, context: context)
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        guard !_text.isEmpty else { return CGRect(origin: .zero, size: self.size(withAttributes: attributes)) }
        return with(attributes).boundingRect(with: size, options: options, context: context)
    }
}
