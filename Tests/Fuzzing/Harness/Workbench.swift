import BrickFoundation
import Foundation

/// The folder in which a fuzzer keeps its input, for the parsers that read files.
package struct Workbench {
    let folder: String

    package init(folder: String) {
        self.folder = folder
    }

    /// Returns the file's path.
    @discardableResult
    func write(_ bytes: [UInt8], to name: String) throws -> String {
        let path = FilePaths.join(folder, name)
        guard let file = fopen(path, "w") else { throw Diagnostic.systemError("can't write the file", path: path) }
        defer { fclose(file) }
        try require(fwrite(bytes, 1, bytes.count, file) == bytes.count, "the disk is full")
        return path
    }

    /// Whether a text in this JSON could be a path out of the folder. Such input is passed over: it would have the
    /// fuzzer read whatever else is on the machine.
    static func mayLeadOutside(_ bytes: [UInt8]) -> Bool {
        var ignored = Diagnostics()
        let file = try? SourceFile(path: "input", decoding: bytes)
        var waiting = file.flatMap { JSON(parsing: $0, diagnostics: &ignored) }.map { [$0] } ?? []
        while let json = waiting.popLast() {
            let path = Array((json.string.map { $0.removingPercentEncoding ?? $0 } ?? "").utf8)
            if path.starts(with: "/".utf8) || path.starts(with: ".//".utf8) || path.contains(Array("..".utf8)) {
                return true
            }
            waiting += json.array ?? json.members?.map(\.value) ?? []
        }
        return false
    }
}
