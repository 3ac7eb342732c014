import Foundation

/// What a reply's headers say about keeping it.
struct CachePolicy: Codable, Sendable {
    /// The headers that a `304` may leave out, and that then still hold.
    private var kept: [String: String]
    private let received: Date
    /// In seconds after `received`. It is below zero for a reply that was stale when it came.
    private var lifetime: Double = 0

    init(headers: [String: String], at now: Date, renewing earlier: CachePolicy? = nil) {
        let own = headers.filter { ["etag", "cache-control", "expires"].contains($0.key) }
        (kept, received) = ((earlier?.kept ?? [:]).merging(own) { $1 }, now)
        if let maximum = seconds("max-age") {
            lifetime = maximum - (headers["age"].flatMap(Self.seconds(in:)) ?? 0)
        } else if let expiry = kept["expires"].flatMap(Self.date) {
            // By the server's clock, as the device's may be wrong.
            lifetime = expiry.timeIntervalSince(headers["date"].flatMap(Self.date) ?? now)
        }
    }

    var tag: String? { kept["etag"].flatMap { $0.utf8.allSatisfy { (0x20..<0x7F).contains($0) } ? $0 : nil } }
    var allowsStoring: Bool { directive("no-store") == nil }
    var namesLifetime: Bool { (directive("max-age") ?? directive("no-cache") ?? kept["expires"]) != nil }

    /// Whether there is no need to ask the server.
    func isFresh(at now: Date) -> Bool {
        let age = now.timeIntervalSince(received)
        return directive("no-cache") == nil && age >= 0 && age < lifetime
    }

    /// Whether it may be shown before the server has confirmed it.
    func isUsable(at now: Date) -> Bool {
        let grace = [seconds("stale-while-revalidate"), seconds("stale-if-error")].compactMap { $0 }.max()
        guard let allowed = directive("must-revalidate") == nil ? grace : 0 else { return true }
        return (0..<max(0, lifetime + allowed)).contains(now.timeIntervalSince(received))
    }

    /// Empty for one that has no value.
    private func directive(_ name: String) -> String? {
        for item in kept["cache-control"]?.lowercased().split(separator: ",") ?? [] {
            let parts = item.filter { !$0.isWhitespace && $0 != "\"" }.split(separator: "=", maxSplits: 1)
            if parts.first == name[...] { return parts.dropFirst().joined() }
        }
        return nil
    }

    private func seconds(_ name: String) -> Double? { directive(name).map { Self.seconds(in: $0) ?? 0 } }

    private static func seconds(in text: String) -> Double? {
        text.utf8.allSatisfy { $0 &- 0x30 < 10 } ? Double(text).map { min($0, 1e10) } : nil
    }

    private static func date(_ text: String) -> Date? {
        let formatter = DateFormatter()
        (formatter.locale, formatter.dateFormat) = (Locale(identifier: "en_US_POSIX"), "EEE, dd MMM yyyy HH:mm:ss zzz")
        return formatter.date(from: text)
    }
}
