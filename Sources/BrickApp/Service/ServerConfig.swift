import Foundation

/// Which server the app talks to.
public struct ServerConfig: Codable, Hashable, Sendable {
    /// What a route's path is joined to.
    public var baseURL: URL
    /// Nil for `graphql` below the base URL.
    public var graphQLURL: URL?
    /// Other origins of the same service, such as its web site, that get the token and the headers too.
    public var trustedURLs: [URL]
    /// Sent with every request, such as a client's id.
    public var headers: [String: String]
    /// The word before the token in `Authorization`.
    public var tokenScheme: String

    /// A server whose own origins, and those of `trustedURLs`, get the token.
    public init(
        baseURL: URL, graphQLURL: URL? = nil, trustedURLs: [URL] = [], headers: [String: String] = [:],
        tokenScheme: String = "Bearer"
    ) {
        (self.baseURL, self.graphQLURL, self.trustedURLs) = (baseURL, graphQLURL, trustedURLs)
        (self.headers, self.tokenScheme) = (headers, tokenScheme)
    }

    func trusts(_ url: URL) -> Bool {
        url.origin != nil && ([baseURL, graphQLURL] + trustedURLs).contains { $0?.origin == url.origin }
    }
}

/// How the API spells keys and dates.
public struct JSONCoding: Sendable {
    /// Reads the models in replies.
    public var decoder: JSONDecoder = JSONDecoder()
    /// For the models that a mock answers with.
    public var encoder: JSONEncoder = JSONEncoder()

    /// Dates are in ISO 8601.
    public init(usesSnakeCase: Bool = false) {
        (decoder.dateDecodingStrategy, encoder.dateEncodingStrategy) = (.iso8601, .iso8601)
        if usesSnakeCase {
            (decoder.keyDecodingStrategy, encoder.keyEncodingStrategy) = (.convertFromSnakeCase, .convertToSnakeCase)
        }
    }
}
