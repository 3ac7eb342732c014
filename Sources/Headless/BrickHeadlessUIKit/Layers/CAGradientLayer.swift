import BrickLayers
import Foundation

public enum CAGradientLayerType: Sendable {
    case axial, radial, conic
}

open class CAGradientLayer: CALayer {
    /// As in Core Animation, anything but a `CGColor` is passed over.
    open var colors: [Any]?
    open var locations: [NSNumber]?
    open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
    open var type: CAGradientLayerType = .axial

    /// The kit has no conic gradient, so one is drawn as this many wedges.
    private static let wedgeCount: Int = 120

    override func addContent(to layer: inout Layer) {
        super.addContent(to: &layer)
        let stops = (colors ?? []).compactMap { ($0 as? CGColor)?.brick }
        guard stops.count > 1 else { return }
        let places = locations?.count == stops.count ? locations?.map(\.doubleValue) : nil
        guard type != .conic else { return addWedges(of: stops, at: places, to: &layer) }
        layer.gradient = BrickGradient(
            colors: stops, locations: places, startPoint: startPoint.brick, endPoint: endPoint.brick,
            kind: type == .radial ? .radial : .axial)
    }

    private func addWedges(of stops: [BrickColor], at places: [Double]?, to layer: inout Layer) {
        let places = places ?? stops.indices.map { Double($0) / Double(stops.count - 1) }
        let size = layer.frame.size
        let center = BrickPoint(x: Double(startPoint.x) * size.width, y: Double(startPoint.y) * size.height)
        let start = Double(atan2(endPoint.y - startPoint.y, endPoint.x - startPoint.x))
        func rim(_ wedge: Int) -> BrickPoint {
            let angle = start + 2 * .pi * Double(wedge) / Double(Self.wedgeCount)
            return BrickPoint(x: center.x + 2 * size.width * cos(angle), y: center.y + 2 * size.height * sin(angle))
        }
        func color(at share: Double) -> BrickColor {
            let next = places.firstIndex { $0 >= share } ?? places.count - 1
            let before = max(0, next - 1)
            let part = next == before ? 0 : ((share - places[before]) / (places[next] - places[before])).clampedToUnit
            let one = stops[before].components(for: Traits()).inSRGB
            let other = stops[next].components(for: Traits()).inSRGB
            func mixed(_ channel: KeyPath<ColorComponents, Double>) -> Double {
                one[keyPath: channel] * (1 - part) + other[keyPath: channel] * part
            }
            return BrickColor(
                ColorComponents(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue), alpha: mixed(\.alpha)))
        }
        // Added up on a surface of their own, the smoothed edges of neighbours leave no seam.
        layer.drawing.group(clip: .rounded(layer.outline), opacity: 0.9999) { list in
            for wedge in 0..<Self.wedgeCount {
                let paint = LayerPaint.color(color(at: (Double(wedge) + 0.5) / Double(Self.wedgeCount)))
                list.group(blendMode: .plusLighter) {
                    $0.add(.fill(.path(BrickPath(through: [center, rim(wedge), rim(wedge + 1)])), paint))
                }
            }
        }
    }
}
