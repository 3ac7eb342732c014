import BrickLayout
import Foundation

public struct UILayoutPriority: Hashable, RawRepresentable, Comparable, Sendable {
    public let rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    init?(_ axis: NSLayoutConstraint.Axis, of priorities: PerAxis<Double>?) {
        guard let priorities else { return nil }
        rawValue = Float(axis == .horizontal ? priorities.horizontal : priorities.vertical)
    }

    public static let required: UILayoutPriority = UILayoutPriority(1000)
    public static let defaultHigh: UILayoutPriority = UILayoutPriority(750)
    public static let defaultLow: UILayoutPriority = UILayoutPriority(250)
    public static let dragThatCanResizeScene: UILayoutPriority = UILayoutPriority(510)
    public static let sceneSizeStayPut: UILayoutPriority = UILayoutPriority(500)
    public static let fittingSizeLevel: UILayoutPriority = UILayoutPriority(50)

    public static func < (lhs: UILayoutPriority, rhs: UILayoutPriority) -> Bool { lhs.rawValue < rhs.rawValue }
    public static func + (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority {
        UILayoutPriority(lhs.rawValue + rhs)
    }
    public static func += (lhs: inout UILayoutPriority, rhs: Float) { lhs = lhs + rhs }
    public static func -= (lhs: inout UILayoutPriority, rhs: Float) { lhs = lhs - rhs }
    public static func - (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority {
        UILayoutPriority(lhs.rawValue - rhs)
    }

    /// UIKit takes a hugging of 0, which the solver's lowest level stands for.
    var brick: Double { min(max(Double(rawValue), 1), LayoutPriority.required) }
}

@MainActor @preconcurrency open class NSLayoutConstraint: NSObject {
    public enum Axis: Int, Sendable {
        case horizontal, vertical
    }

    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline
        case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
        case centerXWithinMargins, centerYWithinMargins
    }

    /// Each is a view or a layout guide.
    open private(set) weak var firstItem: AnyObject?
    open private(set) weak var secondItem: AnyObject?
    open private(set) var firstAttribute: Attribute
    open private(set) var secondAttribute: Attribute
    open private(set) var relation: Relation
    open private(set) var multiplier: CGFloat
    open var constant: CGFloat { didSet { if constant != oldValue { owner?.layout.invalidate() } } }
    open var priority: UILayoutPriority = .required {
        didSet { if priority != oldValue { owner?.layout.invalidate() } }
    }
    open var identifier: String?
    open var shouldBeArchived: Bool = false

    /// The view that keeps it while it is active.
    private weak var owner: UIView?
    /// Nothing else keeps such an item alive.
    private var offsets: [AnchorOffset] = []

    public override init() {
        firstAttribute = .notAnAttribute
        secondAttribute = .notAnAttribute
        relation = .equal
        multiplier = 1
        constant = 0
    }

    public convenience init(
        item: Any, attribute: Attribute, relatedBy relation: Relation, toItem other: Any?,
        attribute otherAttribute: Attribute,
        multiplier: CGFloat, constant: CGFloat
    ) {
        self.init()
        firstItem = item as? NSObject
        secondItem = other as? NSObject
        offsets = [firstItem, secondItem].compactMap { $0 as? AnchorOffset }
        firstAttribute = attribute
        secondAttribute = otherAttribute
        self.relation = relation
        self.multiplier = multiplier
        self.constant = constant
    }

    open var firstAnchor: NSObject? { firstItem.flatMap { $0 as? any _LayoutItem }?.anchor(firstAttribute) }
    open var secondAnchor: NSObject? { secondItem.flatMap { $0 as? any _LayoutItem }?.anchor(secondAttribute) }

    open var isActive: Bool {
        get { owner != nil }
        set {
            guard newValue != isActive else { return }
            if newValue { install(in: nil) } else { uninstall() }
        }
    }

    open class func activate(_ constraints: [NSLayoutConstraint]) { for each in constraints { each.isActive = true } }
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for each in constraints { each.isActive = false }
    }

    /// Its items, with each layout guide's view in place of the guide.
    var views: [UIView?] {
        let items = [firstItem, secondItem].filter { !($0 is AnchorOffset) } + offsets.flatMap(\.items)
        return items.compactMap(\.self).map { ($0 as? UILayoutGuide)?.owningView ?? $0 as? UIView }
    }

    /// It stays with `view` if its items are inside that, and else with the nearest view around them.
    func install(in view: UIView?) {
        uninstall()
        let ends = views.compactMap(\.self)
        guard ends.count == views.count,
            let shared = ends.first?.ancestry.first(where: { outer in ends.allSatisfy { $0.isDescendant(of: outer) } })
        else {
            let names = ends.map { "'\($0.layout.name)'" }.joined(separator: " and ")
            return HeadlessApp.fail("a constraint of \(names) can't be activated, as its items have no common ancestor")
        }
        owner = view.flatMap { shared.isDescendant(of: $0) ? $0 : nil } ?? shared
        owner?.layout.constraints.append(self)
    }

    private func uninstall() {
        owner?.layout.constraints.removeAll { $0 === self }
        owner = nil
    }
}

extension NSLayoutConstraint.Relation {
    init(_ relation: LayoutRelation) {
        switch relation {
        case .lessThanOrEqual: self = .lessThanOrEqual
        case .equal: self = .equal
        case .greaterThanOrEqual: self = .greaterThanOrEqual
        }
    }

    var brick: LayoutRelation { LayoutRelation.allCases.first { Self($0) == self } ?? .equal }
}

extension NSLayoutConstraint.Attribute {
    /// Each of the kit's attributes with UIKit's name for it, and its name on the margins.
    private static let table: [(brick: LayoutAttribute, plain: Self, onMargins: Self?)] = [
        (.left, .left, .leftMargin), (.right, .right, .rightMargin), (.top, .top, .topMargin),
        (.bottom, .bottom, .bottomMargin),
        (.leading, .leading, .leadingMargin), (.trailing, .trailing, .trailingMargin),
        (.centerX, .centerX, .centerXWithinMargins), (.centerY, .centerY, .centerYWithinMargins),
        (.width, .width, nil), (.height, .height, nil), (.firstBaseline, .firstBaseline, nil),
        (.lastBaseline, .lastBaseline, nil),
    ]

    init(_ attribute: LayoutAttribute, isOnMargins: Bool) {
        self =
            Self.table.first { $0.brick == attribute }.flatMap { isOnMargins ? $0.onMargins : $0.plain }
            ?? .notAnAttribute
    }

    var brick: (attribute: LayoutAttribute, isOnMargins: Bool)? {
        Self.table.first { $0.plain == self || $0.onMargins == self }.map { ($0.brick, $0.onMargins == self) }
    }
}
