import Foundation

// Objective-C can send `init` to any class. Swift allows that only for a `required` initializer, and a team's subclasses don't
// mark theirs so. But a convenience initializer takes its class as a hidden argument, as a class method does, and delegates
// through that class's table. So each pair below is one function under two declarations.

extension UIView {
    @_silgen_name("brickbook_make_view")
    public convenience init(_asItsOwnClassWithFrame frame: CGRect) { self.init(frame: frame) }

    @_silgen_name("brickbook_make_view")
    package static func instantiate(frame: CGRect) -> Self
}

extension UITableViewCell {
    @_silgen_name("brickbook_make_table_cell")
    public convenience init(_asItsOwnClassWithStyle style: CellStyle, reuseIdentifier: String?) {
        self.init(style: style, reuseIdentifier: reuseIdentifier)
    }

    @_silgen_name("brickbook_make_table_cell")
    static func instantiate(style: __owned CellStyle, reuseIdentifier: __owned String?) -> Self
}

extension UITableViewHeaderFooterView {
    @_silgen_name("brickbook_make_header")
    public convenience init(_asItsOwnClassWithIdentifier identifier: String?) { self.init(reuseIdentifier: identifier) }

    @_silgen_name("brickbook_make_header")
    static func instantiate(reuseIdentifier: __owned String?) -> Self
}

extension CALayer {
    @_silgen_name("brickbook_make_layer")
    public convenience init(_asItsOwnClass: Bool) { self.init() }

    @_silgen_name("brickbook_make_layer")
    static func instantiate(_ unused: Bool = true) -> Self
}
