import Foundation

public struct UIOffset: Equatable, Sendable {
    public var horizontal: CGFloat
    public var vertical: CGFloat

    public static let zero: Self = Self(horizontal: 0, vertical: 0)

    public init(horizontal: CGFloat, vertical: CGFloat) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
}

public struct UIRectEdge: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1)
    public static let left: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)
}

public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1)
    public static let leading: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let trailing: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)
}

public struct UIRectCorner: OptionSet, Hashable, Sendable {
    /// The bits of `CACornerMask`.
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let topLeft: Self = Self(rawValue: 1)
    public static let topRight: Self = Self(rawValue: 2)
    public static let bottomLeft: Self = Self(rawValue: 4)
    public static let bottomRight: Self = Self(rawValue: 8)
    public static let allCorners: Self = Self(rawValue: 15)
}
