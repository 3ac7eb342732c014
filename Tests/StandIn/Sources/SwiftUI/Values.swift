public struct Color {
    public let standInColor: UIColor

    public init(uiColor: UIColor) { standInColor = uiColor }
}

/// UIKit's fonts are Core Text's too.
public typealias CTFont = UIFont

public struct Font {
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
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }
}
