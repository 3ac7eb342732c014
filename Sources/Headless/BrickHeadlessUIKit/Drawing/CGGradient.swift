import BrickLayers
import Foundation

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

public final class CGGradient: Sendable {
    private let colors: [BrickColor]
    private let locations: [Double]

    public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        let stops = colors.compactMap { ($0 as? CGColor)?.brick }
        guard stops.count > 1 else { return nil }
        self.colors = stops
        self.locations = stops.indices.map { index in
            locations.map { Double($0[index]) } ?? Double(index) / Double(stops.count - 1)
        }
    }

    /// The kit's gradients go on beyond their ends, so an end that doesn't gets a clear stop. `start` is a share of the whole.
    fileprivate func brick(
        _ kind: BrickGradient.Kind, from: CGPoint, to: CGPoint, start: Double = 0, options: CGGradientDrawingOptions
    ) -> BrickGradient {
        var stops = zip(locations, colors).map { (start + $0 * (1 - start), $1) }
        if !options.contains(.drawsBeforeStartLocation), let first = colors.first {
            stops.insert(contentsOf: [(start, .clear), (start, first)], at: 0)
        }
        if !options.contains(.drawsAfterEndLocation), let last = colors.last { stops += [(1, last), (1, .clear)] }
        return BrickGradient(
            colors: stops.map(\.1), locations: stops.map(\.0), startPoint: from.brick, endPoint: to.brick, kind: kind)
    }
}

extension CGContext {
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        cover(with: gradient.brick(.axial, from: start, to: end, options: options))
    }

    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        guard endRadius > 0 else { return }
        if startCenter != endCenter { HeadlessApp.warn("both circles of a radial gradient have the second's centre") }
        let corner = CGPoint(x: endCenter.x + endRadius, y: endCenter.y + endRadius)
        cover(
            with: gradient.brick(
                .radial, from: endCenter, to: corner, start: Double(startRadius / endRadius).clampedToUnit,
                options: options))
    }

    /// In a square of one point, the gradient's shares are points.
    private func cover(with gradient: BrickGradient) {
        let all = CGRect(origin: .zero, size: size).applying(ctm.inverted())
        add([.fill(.rect(all.brick), .gradient(gradient, in: BrickRect(x: 0, y: 0, width: 1, height: 1)))])
    }
}
