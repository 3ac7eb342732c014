import BrickProject
import BrickRender

/// How an image stands to the file that was recorded for it.
enum Comparison {
    case same
    case missing
    case damaged(reason: String)
    case different(PixelDifference, file: [UInt8])

    init(_ bitmap: Bitmap, withFileAt path: String, tolerance: SnapshotTolerance) {
        guard FilePaths.exists(path) else {
            self = .missing
            return
        }
        do throws(Diagnostic) {
            let file = try InputFile.bytes(at: path)
            // The hash in the file spares decoding it, which takes several times as long as drawing the story.
            let difference =
                bitmap.isVouchedFor(by: file)
                ? nil : PixelDifference(DecodedPNG(bitmap), from: try DecodedPNG(file), tolerance: tolerance)
            self = difference.map { .different($0, file: file) } ?? .same
        } catch {
            self = .damaged(reason: error.message + (error.hint.map { "; " + $0 } ?? ""))
        }
    }
}
