import BrickFoundation
import Foundation

extension SourceFile {
    /// Whether these bytes are anywhere in the file, in code or not.
    package func mentions(_ word: String) -> Bool {
        let first = Int32(word.utf8.first ?? 0)
        let word = Array(word.utf8)
        // `memchr` keeps this quick in a debug build, which is how plugins' tools are usually built.
        return bytes.withUnsafeBytes { text in
            guard var cursor = text.baseAddress, text.count >= word.count else { return false }
            let end = cursor + text.count - word.count + 1
            while cursor < end, let found = memchr(cursor, first, end - cursor) {
                if memcmp(found, word, word.count) == 0 { return true }
                cursor = UnsafeRawPointer(found) + 1
            }
            return false
        }
    }
}
