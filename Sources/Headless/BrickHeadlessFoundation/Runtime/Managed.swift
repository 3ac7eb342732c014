import Foundation

/// What the builder makes of `@NSManaged`, which layers use for a property that can be animated. It starts as zero.
@propertyWrapper public struct _Managed<Value> {
    private var stored: Value?

    public init() {
        let zeros: [Any] = [
            Any?.none as Any, false, 0 as Int, 0 as UInt, 0 as Float, 0 as Double, 0 as CGFloat, CGPoint.zero,
            CGSize.zero, CGRect.zero,
        ]
        stored = zeros.lazy.compactMap { $0 as? Value }.first
    }

    public var wrappedValue: Value {
        get {
            guard let stored else {
                HeadlessApp.stop("an '@NSManaged' property of type '\(Value.self)' is read before it is set")
            }
            return stored
        }
        set { stored = .some(newValue) }
    }
}
