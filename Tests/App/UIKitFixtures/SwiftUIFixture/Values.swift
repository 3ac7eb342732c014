public protocol ShapeStyle: Sendable {}

public struct Color: Hashable, ShapeStyle {
    public static let red: Color = Color(uiColor: .systemRed)

    public let standInColor: UIColor

    public init(uiColor: UIColor) { standInColor = uiColor }
    @_disfavoredOverload public init(_ color: UIColor) { standInColor = color }
}

extension UIColor {
    public convenience init(_ color: Color) { self.init(dynamicProvider: { _ in color.standInColor }) }
}

/// UIKit's fonts are Core Text's too.
public typealias CTFont = UIFont

public struct Font: Hashable, @unchecked Sendable {
    public let standInFont: CTFont

    public init(_ font: CTFont) { standInFont = font }
}

public struct Image {
    public let standInImage: UIImage

    public init(uiImage: UIImage) { standInImage = uiImage }
}

extension Image: View {
    public var body: some View { EmptyView() }
}

public struct EdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    public init(_ insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
}

extension Text {
    public struct LineStyle: Hashable, Sendable {
        public static let single: LineStyle = LineStyle()
    }
}

extension AttributeScopes {
    public enum SwiftUIAttributes {
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }
        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }
        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }
        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kerning"
        }
        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }
        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }
        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }
    }
}
