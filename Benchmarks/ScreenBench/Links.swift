import BrickFlow
import Foundation
import Timing

/// Nanoseconds for one match among `count` routes that share their beginnings, as an app's do.
func matchTime(routes count: Int) throws -> Double {
    let routes = (0..<count).map { index -> JSON in
        ["name": JSON("r\(index)"), "path": JSON("/area\(index % 31)/:slug/page\(index)/:id<int>")]
    }
    let file: JSON = ["schemes": ["https"], "hosts": ["acme.example"], "routes": JSON(routes)]
    let path = NSTemporaryDirectory() + "/routes-\(UUID()).json"
    try AtomicFile.write(Array(file.description.utf8), to: path)
    defer { try? AtomicFile.remove(path) }
    let router = try LinkRouter(file: path)
    let urls = stride(from: 0, to: count, by: count / 10).map {
        "https://acme.example/area\($0 % 31)/lamp/page\($0)/42?ref=mail"
    }
    return try nanoseconds { round in
        guard router.match(urls[round % urls.count]) != nil else { throw Diagnostic.error("a URL didn't match") }
    }
}
