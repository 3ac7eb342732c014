import Foundation

extension Array where Element: Sendable {
    /// `map`, on all cores.
    package func mapInParallel<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
        [Output](unsafeUninitializedCapacity: count) { buffer, length in
            // Each slot is written by one thread.
            nonisolated(unsafe) let slots = buffer
            DispatchQueue.concurrentPerform(iterations: count) { index in
                slots.initializeElement(at: index, to: transform(self[index]))
            }
            length = count
        }
    }
}
