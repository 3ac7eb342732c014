import BrickFoundation

/// One constraint of a visual format, between views that are known by their names.
package struct FormatConstraint: Sendable {
    package struct Anchor: Sendable {
        /// Nil for the superview.
        package let name: String?
        package let attribute: LayoutAttribute
        package var isOnMargins: Bool = false
    }

    package let first: Anchor
    package let relation: LayoutRelation
    package let second: Anchor?
    package let constant: Double
    package let priority: Double
}

/// A visual format for a front end that makes each constraint an object of its own, as `NSLayoutConstraint` does.
package struct FormatConstraints {
    package let axis: LayoutAxis
    /// Those of the views, in their order.
    package let names: [String]
    package private(set) var all: [FormatConstraint] = []
    private let metrics: [String: Double]

    package init(_ text: String, metrics: [String: Double]) throws(Diagnostic) {
        let format = try VisualFormat(SourceText(text, at: .unknown))
        axis = format.axis
        names = format.items.map(\.name.name)
        self.metrics = metrics
        var previous: String?
        for item in format.items {
            if let lead = item.lead { try connect(previous, item.name.name, by: lead) }
            for size in item.sizes {
                let own = FormatConstraint.Anchor(name: item.name.name, attribute: axis.size)
                let length = size.object.number ?? metrics[size.object.name]
                let other = length == nil ? FormatConstraint.Anchor(name: size.object.name, attribute: axis.size) : nil
                try add(own, other, length ?? 0, as: size)
            }
            previous = item.name.name
        }
        if let trail = format.trail { try connect(previous, nil, by: trail) }
    }

    private mutating func connect(_ before: String?, _ after: String?, by connection: VisualFormat.Connection)
        throws(Diagnostic)
    {
        var start = FormatConstraint.Anchor(name: before, attribute: before == nil ? axis.start : axis.end)
        var end = FormatConstraint.Anchor(name: after, attribute: after == nil ? axis.end : axis.start)
        switch connection {
        case .flush:
            try add(end, start, 0, as: nil)
        case .standard:
            start.isOnMargins = before == nil
            end.isOnMargins = after == nil
            try add(end, start, before == nil || after == nil ? 0 : 8, as: nil)
        case .predicates(let predicates):
            for predicate in predicates { try add(end, start, try value(of: predicate.object), as: predicate) }
        }
    }

    private mutating func add(
        _ first: FormatConstraint.Anchor, _ second: FormatConstraint.Anchor?, _ constant: Double,
        as predicate: VisualFormat.Predicate?
    ) throws(Diagnostic) {
        var priority = LayoutPriority.required
        if let word = predicate?.priority { priority = try value(of: word) }
        all.append(
            FormatConstraint(
                first: first, relation: predicate?.relation ?? .equal, second: second, constant: constant,
                priority: priority))
    }

    private func value(of word: TextScanner.Word) throws(Diagnostic) -> Double {
        guard let value = word.number ?? metrics[word.name] else { throw .error("no metric named '\(word.name)'") }
        return value
    }
}
