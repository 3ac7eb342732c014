/// A team's own classes and height resolvers. A brick holds no closure, so it refers to these by name.
public struct BrickRegistry: Sendable {
    /// A brick's height from its width, its children's heights and its layout's metrics.
    public typealias HeightResolver =
        @Sendable (_ fittingWidth: Double, _ childrenHeights: [Double], _ metrics: LayoutMetrics) -> Double

    package struct CustomClass: Sendable {
        let keys: [String]?
        let size: @Sendable (CustomBrick) -> BrickSize?
        let draw: @Sendable (CustomBrick, inout BrickCanvas) -> Void
    }

    package private(set) var classes: [String: CustomClass] = [:]
    private(set) var heightResolvers: [String: HeightResolver] = [:]

    /// A registry that knows only the built-in classes.
    public init() {}

    package var isEmpty: Bool { classes.isEmpty && heightResolvers.isEmpty }

    /// Adds a class, or a nib, by its name. Both closures may be called from any thread.
    ///
    /// - Parameters:
    ///   - name: What bricks give as their `targetClass`.
    ///   - keys: The class's own style keys. If given, any other is an error.
    ///   - size: The intrinsic content size; nil for none, and -1 for none along one axis.
    ///   - draw: Draws the content, over the background and under the children.
    public mutating func register(
        class name: String, keys: [String]? = nil, size: @escaping @Sendable (CustomBrick) -> BrickSize? = { _ in nil },
        draw: @escaping @Sendable (CustomBrick, inout BrickCanvas) -> Void
    ) {
        classes[name] = CustomClass(keys: keys, size: size, draw: draw)
    }

    /// Adds a height resolver, for bricks that have `.heightResolver(name)`.
    public mutating func register(heightResolver name: String, _ resolver: @escaping HeightResolver) {
        heightResolvers[name] = resolver
    }
}
