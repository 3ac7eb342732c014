import BrickStories
import Foundation

/// Results go to standard output; diagnostics and progress to standard error.
enum Console {
    static func print(_ text: String) throws(Diagnostic) {
        do {
            try FileHandle.standardOutput.write(contentsOf: Data((text + "\n").utf8))
        } catch {
            throw .error("can't write to standard output")
        }
    }

    static func note(_ text: String) { write(text + "\n") }

    static func write(_ text: String) {
        // There is nowhere left to report a failure of this.
        try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
    }

    static func report(_ diagnostics: [Diagnostic]) {
        guard !diagnostics.isEmpty else { return }
        note(diagnostics.map { ($0.position.isKnown ? "" : "brickbook: ") + $0.description }.joined(separator: "\n"))
    }
}

extension Int {
    /// "1 story", "2 stories".
    func counting(_ singular: String, _ plural: String? = nil) -> String {
        "\(self) " + (self == 1 ? singular : plural ?? singular + "s")
    }
}
