import BrickFoundation
import Foundation

/// A temporary folder where a site's files wait until it is known that they replace nothing of the user's.
package struct DraftFolder {
    package let path: String

    package init() throws(Diagnostic) {
        path = FilePaths.join(NSTemporaryDirectory(), "brickbook-site-\(UUID())")
        try AtomicFile.createFolder(path)
    }

    package func remove() { try? FileManager.default.removeItem(atPath: path) }
}
