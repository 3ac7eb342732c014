import Foundation

/// Images' bytes in memory. Past the limit, those that were used longest ago go.
struct ImageCache {
    private struct Entry {
        let data: Data
        let policy: CachePolicy
        var lastUse: Int
    }

    /// It bounds what tiny images take beside their bytes, and the search for the oldest.
    private static var countLimit: Int { 2000 }

    private let byteLimit: Int
    private var entries: [String: Entry] = [:]
    private var byteCount: Int = 0
    private var uses: Int = 0

    init(byteLimit: Int) {
        self.byteLimit = byteLimit
    }

    /// An image whose reply named no lifetime stays for as long as there is room.
    mutating func data(for url: String, at now: Date) -> Data? {
        guard let entry = entries[url], !entry.policy.namesLifetime || entry.policy.isFresh(at: now) else { return nil }
        uses += 1
        entries[url]?.lastUse = uses
        return entry.data
    }

    mutating func add(_ data: Data, for url: String, policy: CachePolicy) {
        remove(url)
        guard policy.allowsStoring, data.count <= byteLimit else { return }
        (uses, byteCount) = (uses + 1, byteCount + data.count)
        entries[url] = Entry(data: data, policy: policy, lastUse: uses)
        while byteCount > byteLimit || entries.count > Self.countLimit,
            let oldest = entries.min(by: { $0.value.lastUse < $1.value.lastUse })
        {
            remove(oldest.key)
        }
    }

    mutating func removeAll() { (entries, byteCount) = ([:], 0) }

    private mutating func remove(_ url: String) { byteCount -= entries.removeValue(forKey: url)?.data.count ?? 0 }
}
