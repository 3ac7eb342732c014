public enum ColorScheme: Sendable { case light, dark }
public enum ColorSchemeContrast: Sendable { case standard, increased }
public enum LayoutDirection: Sendable { case leftToRight, rightToLeft }
public enum LegibilityWeight: Sendable { case regular, bold }
public enum UserInterfaceSizeClass: Sendable { case compact, regular }

public enum DynamicTypeSize: CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5
}

public struct EnvironmentValues {
    public var colorScheme: ColorScheme = .light
    public let colorSchemeContrast: ColorSchemeContrast = .standard
    public var layoutDirection: LayoutDirection = .leftToRight
    public var legibilityWeight: LegibilityWeight?
    public var horizontalSizeClass: UserInterfaceSizeClass?
    public var dynamicTypeSize: DynamicTypeSize = .large
    public var displayScale: CGFloat = 3

    public init() {}
}

@propertyWrapper public struct Environment<Value> {
    private let keyPath: KeyPath<EnvironmentValues, Value>

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

    public var wrappedValue: Value { StandInRenderer.current[keyPath: keyPath] }
}
