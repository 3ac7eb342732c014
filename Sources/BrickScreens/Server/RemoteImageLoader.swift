import BrickTransport
import Foundation

/// Fetches the bytes of remote images, for any host to decode. It sends no token, cookie or header of the app's.
public final class RemoteImageLoader: Sendable {
    private typealias Waiter = AsyncStream<Result<Data, ErrorEnvelope>>.Continuation

    /// One request, and all who wait for it.
    private struct Download {
        let id: UUID
        let task: Task<Void, Never>
        var waiters: [UUID: Waiter] = [:]
    }

    private struct State {
        var cache: ImageCache
        var downloads: [String: Download] = [:]
    }

    private let client: ClientManifest
    private let imageLimit: Int
    private let timeLimit: Duration
    private let state: Locked<State>

    /// Only the hosts of `client` are asked. The limits are in bytes: for all that is kept in memory, and for one image.
    public init(
        client: ClientManifest, cacheLimit: Int = 64 << 20, imageLimit: Int = 16 << 20,
        timeLimit: Duration = .seconds(30)
    ) {
        (self.client, self.imageLimit, self.timeLimit) = (client, imageLimit, timeLimit)
        state = Locked(State(cache: ImageCache(byteLimit: cacheLimit)))
    }

    /// The image if it is at hand, so that a view needn't show its placeholder first.
    public func cachedData(for url: String) -> Data? {
        let now = AppEnvironment.current.date()
        return state.withLock { $0.cache.data(for: url, at: now) }
    }

    /// Empties the cache, as when memory is short.
    public func removeAll() { state.withLock { $0.cache.removeAll() } }

    /// Calls for one URL share a request, which is cancelled once all their tasks are.
    public func data(for url: String) async throws(ErrorEnvelope) -> Data {
        guard !Task.isCancelled else { throw .cancelled }
        let (results, waiter) = AsyncStream<Result<Data, ErrorEnvelope>>.makeStream()
        let (id, now) = (UUID(), AppEnvironment.current.date())
        let cached: Data? = state.withLock { state in
            if let data = state.cache.data(for: url, at: now) { return data }
            var download = state.downloads[url] ?? Download(id: id, task: Task { await run(url, id: id) })
            download.waiters[id] = waiter
            state.downloads[url] = download
            return nil
        }
        if let cached { return cached }
        for await result in results { return try result.get() }
        let abandoned: Download? = state.withLock { state in
            state.downloads[url]?.waiters[id] = nil
            return state.downloads[url]?.waiters.isEmpty == true ? state.downloads.removeValue(forKey: url) : nil
        }
        abandoned?.task.cancel()
        throw .cancelled
    }

    /// How many calls wait for a URL.
    package func waiterCount(for url: String) -> Int { state.withLock { $0.downloads[url]?.waiters.count ?? 0 } }

    private func run(_ url: String, id: UUID) async {
        var (result, policy): (Result<Data, ErrorEnvelope>, CachePolicy?)
        do {
            let reply = try await fetch(url)
            result = .success(Data(reply.body))
            policy = CachePolicy(headers: reply.headers, at: AppEnvironment.current.date())
        } catch {
            (result, policy) = (.failure(error), nil)
        }
        let finished: Download? = state.withLock { state in
            if let policy, let data = try? result.get() { state.cache.add(data, for: url, policy: policy) }
            return state.downloads[url]?.id == id ? state.downloads.removeValue(forKey: url) : nil
        }
        for (_, waiter) in finished?.waiters ?? [:] { waiter.yield(result) }
    }

    /// Redirects are followed here, so that each is held to the allowed hosts.
    private func fetch(_ first: String) async throws(ErrorEnvelope) -> HTTPResponse {
        var address = first
        for _ in 0...10 {
            guard client.allows(url: address), let url = URL(string: address) else {
                throw .invalidRequest("the app doesn't allow the URL '\(address.prefix(200))'")
            }
            var request = HTTPRequest(url: url, timeLimit: timeLimit, byteLimit: imageLimit)
            (request.followsRedirects, request.headers["Accept"]) = (false, "image/*")
            let reply: HTTPResponse
            do { reply = try await HTTPClient.shared.send(request) } catch { throw ErrorEnvelope(error) }
            guard [301, 302, 303, 307, 308].contains(reply.status), let location = reply.headers["location"] else {
                guard reply.status == 200 || reply.status == 203 else { throw .status(reply.status) }
                return reply
            }
            guard let next = URL(string: location, relativeTo: url)?.absoluteURL,
                ["https", url.scheme].contains(next.scheme)
            else { break }
            address = next.absoluteString
        }
        throw .transport(.badRedirect)
    }
}
