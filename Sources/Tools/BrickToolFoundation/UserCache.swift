import BrickFoundation
import Foundation

/// Where the tool keeps what it can make again, for all of a user's projects.
package enum UserCache {
    /// Nil for a user without a home.
    package static func folder(named name: String) -> String? {
        let environment = ProcessInfo.processInfo.environment
        let cache =
            environment["XDG_CACHE_HOME"].flatMap { $0.isEmpty ? nil : $0 }
            ?? environment["HOME"].map { $0 + "/.cache" }
        return cache.map { FilePaths.canonical($0) + "/brickbook/" + name }
    }
}
