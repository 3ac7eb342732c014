import BrickFoundation
import Foundation

public final class CGColor: Hashable, Sendable {
    private let value: ColorComponents
    let isGray: Bool

    init(_ value: ColorComponents, isGray: Bool = false) {
        self.value = value
        self.isGray = isGray
    }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(ColorComponents(red, green, blue, alpha))
    }
    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(ColorComponents(red, green, blue, alpha))
    }
    public convenience init(gray: CGFloat, alpha: CGFloat) {
        self.init(ColorComponents(gray, gray, gray, alpha), isGray: true)
    }

    public convenience init?(colorSpace: CGColorSpace, components: UnsafePointer<CGFloat>) {
        if colorSpace.model == .monochrome {
            self.init(gray: components[0], alpha: components[1])
        } else {
            self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
        }
    }

    var brick: BrickColor { BrickColor(value) }

    public var alpha: CGFloat { CGFloat(value.alpha) }
    public var numberOfComponents: Int { isGray ? 2 : 4 }
    public var colorSpace: CGColorSpace? { CGColorSpace(model: isGray ? .monochrome : .rgb) }
    public var components: [CGFloat]? {
        (isGray ? [value.red, value.alpha] : [value.red, value.green, value.blue, value.alpha]).map { CGFloat($0) }
    }

    public func copy(alpha: CGFloat) -> CGColor? {
        var changed = value
        changed.alpha = Double(alpha).clampedToUnit
        return CGColor(changed, isGray: isGray)
    }

    public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: Any?) -> CGColor? {
        CGColor(value.inSRGB, isGray: isGray && space.model == .monochrome)
    }

    public static func == (lhs: CGColor, rhs: CGColor) -> Bool { lhs.value == rhs.value }
    public func hash(into hasher: inout Hasher) { hasher.combine(value) }
}

public enum CGColorRenderingIntent: Sendable {
    case defaultIntent, perceptual, relativeColorimetric
}

public enum CGColorSpaceModel: Sendable {
    case monochrome, rgb
}

/// Grey, or sRGB.
public final class CGColorSpace: Sendable {
    public static let sRGB: String = "kCGColorSpaceSRGB"
    public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"

    public let model: CGColorSpaceModel

    init(model: CGColorSpaceModel) { self.model = model }

    public convenience init?(name: String) { self.init(model: .rgb) }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(model: .rgb) }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(model: .monochrome) }

extension ColorComponents {
    /// Values past the range are those of a wider gamut, which a picture clips.
    init(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat, _ alpha: CGFloat) {
        self.init(
            red: Double(red).clampedToUnit, green: Double(green).clampedToUnit, blue: Double(blue).clampedToUnit,
            alpha: Double(alpha).clampedToUnit)
    }
}
