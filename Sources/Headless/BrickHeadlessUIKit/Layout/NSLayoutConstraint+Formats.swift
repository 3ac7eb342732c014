import BrickFoundation
import BrickLayout
import Foundation

extension NSLayoutConstraint {
    public struct FormatOptions: OptionSet, Sendable {
        /// As in UIKit, each bit's number is that of the attribute that it aligns.
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        fileprivate init(aligning attribute: Attribute) { rawValue = 1 << attribute.rawValue }

        public static let directionLeadingToTrailing: FormatOptions = []
        public static let alignAllLeft: FormatOptions = FormatOptions(aligning: .left)
        public static let alignAllRight: FormatOptions = FormatOptions(aligning: .right)
        public static let alignAllTop: FormatOptions = FormatOptions(aligning: .top)
        public static let alignAllBottom: FormatOptions = FormatOptions(aligning: .bottom)
        public static let alignAllLeading: FormatOptions = FormatOptions(aligning: .leading)
        public static let alignAllTrailing: FormatOptions = FormatOptions(aligning: .trailing)
        public static let alignAllCenterX: FormatOptions = FormatOptions(aligning: .centerX)
        public static let alignAllCenterY: FormatOptions = FormatOptions(aligning: .centerY)
        public static let alignAllLastBaseline: FormatOptions = FormatOptions(aligning: .lastBaseline)
        public static let alignAllFirstBaseline: FormatOptions = FormatOptions(aligning: .firstBaseline)
    }

    public static func constraints(
        withVisualFormat text: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] {
        let numbers = (metrics ?? [:]).compactMapValues { Double(anyNumber: $0) }
        do {
            let format = try FormatConstraints(text, metrics: numbers)
            return try constraints(of: format, among: views)
                + alignments(options, of: format.names.compactMap { views[$0] })
        } catch {
            HeadlessApp.fail("the format '\(text)' is wrong: \(error.message)")
            return []
        }
    }

    private static func constraints(of format: FormatConstraints, among views: [String: Any]) throws(Diagnostic)
        -> [NSLayoutConstraint]
    {
        func item(_ anchor: FormatConstraint.Anchor) throws(Diagnostic) -> Any {
            if let name = anchor.name {
                guard let view = views[name] else { throw .error("no view or metric named '\(name)'") }
                return view
            }
            let first = format.names.first.flatMap { views[$0] }
            guard let superview = (first as? UIView)?.superview ?? (first as? UILayoutGuide)?.owningView else {
                throw .error("'|' needs its views to have a superview")
            }
            return superview
        }
        return try format.all.map { written throws(Diagnostic) in
            let constraint = NSLayoutConstraint(
                item: try item(written.first),
                attribute: Attribute(written.first.attribute, isOnMargins: written.first.isOnMargins),
                relatedBy: Relation(written.relation), toItem: try written.second.map(item),
                attribute: written.second.map { Attribute($0.attribute, isOnMargins: $0.isOnMargins) }
                    ?? .notAnAttribute,
                multiplier: 1, constant: CGFloat(written.constant))
            constraint.priority = UILayoutPriority(Float(written.priority))
            return constraint
        }
    }

    private static func alignments(_ options: FormatOptions, of items: [Any]) -> [NSLayoutConstraint] {
        let aligned = (1...Attribute.firstBaseline.rawValue).compactMap(Attribute.init).filter {
            options.contains(FormatOptions(aligning: $0))
        }
        return zip(items, items.dropFirst()).flatMap { item, next in
            aligned.map { attribute in
                NSLayoutConstraint(
                    item: item, attribute: attribute, relatedBy: .equal, toItem: next, attribute: attribute,
                    multiplier: 1, constant: 0)
            }
        }
    }
}
