import BrickFoundation
import Foundation

/// A lock on a file, among processes. It ends with this object or with the process, so a killed run leaves none.
package final class FileLock: Sendable {
    private let descriptor: Int32

    /// Creates the file if need be, and waits until no other process holds it.
    package init(exclusive path: String, beforeWaiting: () -> Void) throws(Diagnostic) {
        descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0o644)
        guard descriptor >= 0 else { throw .systemError("can't open the lock", path: path) }
        guard flock(descriptor, LOCK_EX | LOCK_NB) != 0 else { return }
        beforeWaiting()
        while flock(descriptor, LOCK_EX) != 0 {
            guard errno == EINTR else { throw .systemError("can't take the lock", path: path) }
        }
    }

    /// Marks a file as in use, which `ProcessLock.ifAbandoned` heeds. Any number of processes may.
    package init(shared path: String) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC)
        flock(descriptor, LOCK_SH)
    }

    deinit {
        close(descriptor)
    }
}
