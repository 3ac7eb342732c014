import BrickLayers
import Foundation

/// Whether a picture looks like a simulator's, although Inter's letters stand in for San Francisco's.
///
/// Two pictures are alike if their sizes agree within a point or 1% and, once blurred, they differ little on average and in
/// every tile. A tile's difference is taken against the contrast in it, since text differs more than a plain fill may.
package struct Likeness: Sendable {
    package let isAlike: Bool
    /// The figures, for a reader.
    package let summary: String

    /// In points.
    private static let blur: Double = 2
    private static let tile: Int = 12
    /// In levels of 255.
    private static let meanLimit: Double = 6
    private static let leastContrast: Float = 35
    private static let tileLimit: Float = 0.16

    /// `scale` is the pixels to a point of both.
    package init(of ours: Bitmap, to reference: Bitmap, scale: Int) {
        func agrees(_ own: Int, _ wanted: Int) -> Bool {
            Double(abs(own - wanted)) <= max(Double(scale), Double(wanted) / 100)
        }
        guard agrees(ours.width, reference.width), agrees(ours.height, reference.height) else {
            isAlike = false
            summary = "\(ours.width)x\(ours.height) pixels, not \(reference.width)x\(reference.height)"
            return
        }
        let width = min(ours.width, reference.width)
        let height = min(ours.height, reference.height)
        let isOpaque = [ours, reference].allSatisfy { $0.withPixels { $0.allSatisfy { $0 >> 24 == 0xFF } } }
        var mean = 0.0
        var worst: (ratio: Float, x: Int, y: Int) = (0, 0, 0)
        var compared: [[[Float]]] = []
        for isOnWhite in isOpaque ? [false] : [false, true] {
            for shift: UInt32 in [16, 8, 0] {
                let planes = [ours, reference].map {
                    Plane($0, shift: shift, isOnWhite: isOnWhite, width: width, height: height)
                }
                // The channels of a grey picture are all the same.
                guard planes[0].values != planes[1].values, !compared.contains(planes.map(\.values)) else { continue }
                compared.append(planes.map(\.values))
                let (soft, detail) = Self.layers(of: planes[0], scale: scale)
                let wanted = Self.layers(of: planes[1], scale: scale)
                let difference = soft.combined(with: wanted.soft) { abs($0 - $1) }
                mean = max(mean, difference.values.reduce(0) { $0 + Double($1) } / Double(difference.values.count))
                let area = Float(min(Self.tile, difference.width) * min(Self.tile, difference.height))
                let contrast = detail.combined(with: wanted.detail, max).tiles(of: Self.tile, joinedBy: max)
                let ratios = difference.tiles(of: Self.tile, joinedBy: +).combined(with: contrast) {
                    $0 / area / max($1, Self.leastContrast)
                }
                for (index, ratio) in ratios.values.enumerated() where ratio > worst.ratio {
                    worst = (ratio, index % ratios.width, index / ratios.width)
                }
            }
        }
        isAlike = mean <= Self.meanLimit && worst.ratio <= Self.tileLimit
        summary = String(
            format: "mean %.2f, worst tile %.3f at (%d, %d) pt", mean, Double(worst.ratio), worst.x, worst.y)
    }

    /// The blurred picture and the detail that the blur took away, with a value for each point.
    private static func layers(of sharp: Plane, scale: Int) -> (soft: Plane, detail: Plane) {
        let soft = sharp.blurred(deviation: blur * Double(scale))
        return (soft.reduced(by: scale), sharp.combined(with: soft) { abs($0 - $1) }.reduced(by: scale))
    }
}

/// One channel of a picture, row after row.
private struct Plane {
    let width: Int
    let height: Int
    var values: [Float]

    @inline(__always) init(width: Int, height: Int, value: (_ x: Int, _ y: Int) -> Float) {
        self.width = width
        self.height = height
        values = [Float](unsafeUninitializedCapacity: width * height) { buffer, count in
            for y in 0..<height {
                for x in 0..<width { buffer[y &* width &+ x] = value(x, y) }
            }
            count = width * height
        }
    }

    /// A bitmap's colours are multiplied by their alpha, which is how they look on black.
    init(_ bitmap: Bitmap, shift: UInt32, isOnWhite: Bool, width: Int, height: Int) {
        self = bitmap.withPixels { [stride = bitmap.width] pixels in
            Plane(width: width, height: height) { x, y in
                let pixel = pixels[y * stride + x]
                return Float((pixel >> shift & 0xFF) + (isOnWhite ? 255 - pixel >> 24 : 0))
            }
        }
    }

    @inline(__always) func combined(with other: Plane, _ join: (Float, Float) -> Float) -> Plane {
        var result = self
        result.values.withUnsafeMutableBufferPointer { own in
            other.values.withUnsafeBufferPointer { others in
                for index in 0..<min(own.count, others.count) { own[index] = join(own[index], others[index]) }
            }
        }
        return result
    }

    /// The mean of each square of pixels.
    func reduced(by scale: Int) -> Plane {
        Plane(width: (width + scale - 1) / scale, height: (height + scale - 1) / scale) { x, y in
            let rows = y * scale..<min(height, (y + 1) * scale)
            let columns = x * scale..<min(width, (x + 1) * scale)
            var sum: Float = 0
            for row in rows {
                for column in columns { sum += values[row * width + column] }
            }
            return sum / Float(rows.count * columns.count)
        }
    }

    /// The sum or the maximum of the tile that starts at each place.
    @inline(__always) func tiles(of side: Int, joinedBy join: (Float, Float) -> Float) -> Plane {
        let across = min(side, width)
        let down = min(side, height)
        let rows = Plane(width: width - across + 1, height: height) { x, y in
            (0..<across).reduce(0) { join($0, values[y * width + x + $1]) }
        }
        return Plane(width: rows.width, height: height - down + 1) { x, y in
            (0..<down).reduce(0) { join($0, rows.values[(y + $1) * rows.width + x]) }
        }
    }

    /// Three boxes in each direction, whose outermost pixels count in part so that the variance is exact. Edges are repeated.
    func blurred(deviation: Double) -> Plane {
        let variance = deviation * deviation / 3
        let whole = (((12 * variance + 1).squareRoot() - 1) / 2).rounded(.down)
        let part = (2 * whole + 1) * (whole * (whole + 1) - 3 * variance) / (6 * (variance - (whole + 1) * (whole + 1)))
        var plane = self
        for _ in 0..<2 {
            for _ in 0..<3 { plane = plane.boxedDownwards(radius: Int(whole), edgeWeight: Float(part)) }
            plane = plane.transposed
        }
        return plane
    }

    /// In bands of rows, which stay in the processor's cache.
    private var transposed: Plane {
        var result = Plane(width: height, height: width) { _, _ in 0 }
        result.values.withUnsafeMutableBufferPointer { turned in
            values.withUnsafeBufferPointer { values in
                for top in stride(from: 0, to: height, by: 16) {
                    for x in 0..<width {
                        for y in top..<min(top + 16, height) { turned[x &* height &+ y] = values[y &* width &+ x] }
                    }
                }
            }
        }
        return result
    }

    private func boxedDownwards(radius: Int, edgeWeight: Float) -> Plane {
        func start(ofRow y: Int) -> Int { min(max(y, 0), height - 1) * width }
        let weight = 1 / (Float(2 * radius + 1) + 2 * edgeWeight)
        var sums = (0..<width).map { x in (-radius...radius).reduce(0) { $0 + values[start(ofRow: $1) + x] } }
        // Without the checks of an array, the compiler takes several columns at once.
        let boxed = [Float](unsafeUninitializedCapacity: values.count) { result, count in
            values.withUnsafeBufferPointer { values in
                sums.withUnsafeMutableBufferPointer { sums in
                    for y in 0..<height {
                        let row = start(ofRow: y)
                        let above = start(ofRow: y - radius - 1)
                        let first = start(ofRow: y - radius)
                        let below = start(ofRow: y + radius + 1)
                        for x in 0..<width {
                            let edges = values[above &+ x] + values[below &+ x]
                            result[row &+ x] = (sums[x] + edgeWeight * edges) * weight
                            sums[x] += values[below &+ x] - values[first &+ x]
                        }
                    }
                }
            }
            count = values.count
        }
        var result = self
        result.values = boxed
        return result
    }
}
