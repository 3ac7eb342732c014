import BrickTransport
import Foundation

/// Sends routes through `URLSession`, with the server, token, language and cookies of the current environment.
public struct LiveService: APIService {
    /// How often, and after what pauses, an idempotent request is tried again.
    public var retry: RetryPolicy
    /// For one whole exchange.
    public var timeLimit: Duration
    /// How long an exchange with an upload may take.
    public var uploadTimeLimit: Duration
    /// For one reply.
    public var byteLimit: Int

    /// A service that sends requests to the environment's server, within these limits.
    public init(
        retry: RetryPolicy = RetryPolicy(), timeLimit: Duration = .seconds(30),
        uploadTimeLimit: Duration = .seconds(600), byteLimit: Int = 64 << 20
    ) {
        (self.retry, self.timeLimit, self.uploadTimeLimit, self.byteLimit) = (
            retry, timeLimit, uploadTimeLimit, byteLimit
        )
    }

    /// Sends the request, with retries and redirects, and returns a reply of any status.
    public func response(to route: Route) async throws(ErrorEnvelope) -> APIResponse {
        let environment = AppEnvironment.current
        guard let url = route.url(on: environment.serverConfig), url.origin != nil else {
            throw .invalidRequest(
                "\(route) has no URL" + (environment.serverConfig == nil ? "; set the environment's serverConfig" : ""))
        }
        let (request, upload) = try self.request(for: route, to: url)
        defer { withExtendedLifetime(upload) {} }
        var attempt = 0
        while true {
            attempt += 1
            let outcome: Result<APIResponse, ErrorEnvelope>
            do { outcome = .success(try await follow(request, headers: route.headers, in: environment)) } catch {
                outcome = .failure(error)
            }
            guard route.isIdempotent, let delay = retry.delay(after: outcome, attempt: attempt, now: environment.date())
            else { return try outcome.get() }
            do { try await environment.clock.sleep(for: delay) } catch { throw .cancelled }
        }
    }

    private func request(for route: Route, to url: URL) throws(ErrorEnvelope) -> (HTTPRequest, MultipartFile?) {
        var request = HTTPRequest(url: url, timeLimit: timeLimit, byteLimit: min(byteLimit, route.byteLimit ?? .max))
        (request.method, request.followsRedirects, request.headers["Accept"]) = (
            route.method.rawValue, false, "application/json"
        )
        if route.body != nil, route.method == .get || route.method == .head {
            throw .invalidRequest("\(route) can't have a body")
        }
        switch route.body {
        case nil:
            break
        case .json(let json):
            (request.body, request.headers["Content-Type"]) = (.data(Data(json.description.utf8)), "application/json")
        case .data(let data, let type):
            (request.body, request.headers["Content-Type"]) = (.data(data), type)
        case .upload(let parts):
            do {
                let file = try MultipartFile(parts)
                (request.body, request.headers["Content-Type"], request.timeLimit) = (
                    .file(file.url), file.contentType, uploadTimeLimit
                )
                return (request, file)
            } catch {
                throw error is CancellationError
                    ? .cancelled : .invalidRequest("the upload can't be read: \(error.localizedDescription)")
            }
        }
        return (request, nil)
    }

    /// Redirects are followed here, so that each hop gets only the headers that are meant for its origin.
    private func follow(_ first: HTTPRequest, headers own: [String: String], in environment: AppEnvironment)
        async throws(ErrorEnvelope) -> APIResponse
    {
        var request = first
        for _ in 0...10 {
            let isTrusted = environment.serverConfig?.trusts(request.url) == true
            var hop = request
            hop.headers = request.headers.overridden(by: environment.headers(for: request.url)).overridden(
                by: isTrusted ? own : own.filter { $0.key.lowercased() == "if-none-match" })
            if let (name, _) = hop.headers.first(where: { ($0 + $1).utf8.contains { $0 < 0x20 && $0 != 0x09 } }) {
                throw .invalidRequest("the header '\(name)' has a control character")
            }
            let reply = try await exchange(hop)
            // A reply that comes after a logout must not bring the old session's cookies back.
            if isTrusted, let cookies = reply.headers["set-cookie"],
                AppEnvironment.current.accessToken == environment.accessToken
            {
                environment.cookies.add(cookies, from: request.url)
            }
            guard [301, 302, 303, 307, 308].contains(reply.status), let location = reply.headers["location"] else {
                return reply
            }
            guard let url = URL(string: location, relativeTo: request.url)?.absoluteURL,
                ["https", request.url.scheme].contains(url.scheme)
            else { break }
            request.url = url
            if reply.status == 303 ? request.method != "HEAD" : reply.status < 303 && request.method == "POST" {
                (request.method, request.body, request.headers["Content-Type"]) = ("GET", nil, nil)
            }
        }
        throw .transport(.badRedirect)
    }

    private func exchange(_ request: HTTPRequest) async throws(ErrorEnvelope) -> APIResponse {
        guard !Task.isCancelled else { throw .cancelled }
        do {
            let reply = try await HTTPClient.shared.send(request)
            return APIResponse(status: reply.status, headers: reply.headers, body: Data(reply.body), url: request.url)
        } catch {
            throw ErrorEnvelope(error)
        }
    }
}

extension ErrorEnvelope {
    package init(_ error: TransportError) {
        self =
            switch error {
            case .cancelled: .cancelled
            case .timedOut: .transport(.timedOut)
            case .cutShort: .transport(.cutShort)
            case .tooLarge: .transport(.tooLarge)
            case .failed(let reason): .transport(.failed(reason))
            }
    }
}
