import BrickRender
import BrickStories
import Foundation

/// A picture as a page takes it: a data URL, with its size in points.
enum PageImage {
    private static let pixelLimit: Double = 16_000_000

    static func inBackground(of layers: LayerTree, by renderer: BrickRenderer) async throws(Diagnostic) -> JSON {
        try await Background.run { Result { () throws(Diagnostic) in try json(of: layers, by: renderer) } }.get()
    }

    static func json(of layers: LayerTree, by renderer: BrickRenderer) throws(Diagnostic) -> JSON {
        let (width, height) = try BrickRenderer.pixelSize(of: layers)
        guard Double(width) * Double(height) <= pixelLimit else {
            throw .error("the picture is past the catalog's limit of 16 megapixels")
        }
        return json(png: try renderer.bitmap(of: layers).png(), size: layers.size)
    }

    static func json(png: [UInt8], size: BrickSize) -> JSON {
        [
            "url": JSON("data:image/png;base64," + Data(png).base64EncodedString()), "width": JSON(size.width),
            "height": JSON(size.height),
        ]
    }
}
