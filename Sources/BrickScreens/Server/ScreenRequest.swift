/// The request for one screen by one user in one language, and its place in the cache.
struct ScreenRequest: Sendable {
    struct Answer: Sendable {
        var entry: ScreenCache.Entry
        /// Nil for a screen that was withdrawn.
        let document: ScreenDocument?
        var storingFault: Diagnostic?
    }

    private let route: Route
    private let environment: AppEnvironment
    private let key: String
    private let session: Int

    init(_ route: Route, in environment: AppEnvironment) {
        let body: [UInt8] =
            switch route.body {
            case .json(let json): Array(json.description.utf8)
            case .data(let data, _): Array(data)
            case .upload(let parts): Array("\(parts)".utf8)
            case nil: []
            }
        // These may hold secrets, so only their checksum is stored.
        let details = Array((route.headers.map { "\($0): \($1)\n" }.sorted().joined() + "\(route)\n").utf8) + body
        let parts: [String?] = [
            environment.currentUser?.id, environment.language.tag, environment.serverConfig?.baseURL.absoluteString,
            String(details.checksum),
        ]
        key = JSON(parts.map { $0.map { JSON($0) } ?? .null }).description
        (self.route, self.environment, session) = (route, environment, environment.screenCache?.session ?? 0)
    }

    func isSame(as other: ScreenRequest) -> Bool { key == other.key && session == other.session }

    var cached: Answer? {
        guard let entry = environment.screenCache?.entry(for: key) else { return nil }
        guard !entry.body.isEmpty else { return Answer(entry: entry, document: nil) }
        return (try? ScreenDocument(bytes: entry.body, path: "\(route)")).map { Answer(entry: entry, document: $0) }
    }

    /// Fetches, reads and stores, off the main actor. Nil if the server has no such screen. A failure stores nothing.
    @concurrent func answer(after known: Answer?) async throws(Diagnostics) -> Answer? {
        var conditional = route
        conditional.headers["If-None-Match"] = known?.document == nil ? nil : known?.entry.policy.tag
        // The service reads the environment anew, and would send another user's token.
        guard isSame(as: ScreenRequest(route, in: .current)) else { throw failure(.cancelled) }
        let reply: APIResponse
        do { reply = try await environment.service.response(to: conditional) } catch { throw failure(error) }
        var answer = try read(reply, after: known)
        guard !Task.isCancelled else { throw failure(.cancelled) }
        do {
            let entry = answer?.entry.policy.allowsStoring == true ? answer?.entry : nil
            try environment.screenCache?.set(entry, for: key, session: session)
        } catch {
            answer?.storingFault = error
        }
        return answer
    }

    private func read(_ reply: APIResponse, after known: Answer?) throws(Diagnostics) -> Answer? {
        let earlier = reply.status == 304 ? known?.entry.policy : nil
        let policy = CachePolicy(headers: reply.headers, at: environment.date(), renewing: earlier)
        switch reply.status {
        case 200, 203:
            guard reply.body.count <= route.byteLimit ?? .max else { throw failure(.transport(.tooLarge)) }
            let entry = ScreenCache.Entry(policy: policy, body: Array(reply.body))
            return Answer(entry: entry, document: try ScreenDocument(bytes: entry.body, path: "\(route)"))
        case 304:
            guard let known, let document = known.document else { throw failure(.status(304)) }
            return Answer(entry: ScreenCache.Entry(policy: policy, body: known.entry.body), document: document)
        case 404:
            return nil
        case 410:
            return Answer(entry: ScreenCache.Entry(policy: policy, body: []), document: nil)
        default:
            throw failure(.status(reply.status))
        }
    }

    private func failure(_ error: ErrorEnvelope) -> Diagnostics { Diagnostics(.error("\(route): \(error)")) }
}
