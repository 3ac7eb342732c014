import Foundation

/// All of the outside world, as one value that a test can replace. By default it keeps nothing on disk.
public struct AppEnvironment: Sendable {
    public var service: any APIService = LiveService()
    public var serverConfig: ServerConfig?
    public var coding: JSONCoding = JSONCoding()
    public var currentUser: AppUser?
    /// What the server says about the app. Feature flags are its member `flags`.
    public var config: JSON = [:]
    /// Local values of feature flags, by their keys.
    public var flagOverrides: [String: JSON] = [:]
    /// That of `Traits.current`, which generated strings follow.
    public var language: AppLanguage = AppLanguage(Traits.current.language)
    public var locale: Locale = .autoupdatingCurrent
    public var calendar: Calendar = .autoupdatingCurrent
    public var timeZone: TimeZone = .autoupdatingCurrent
    public var date: @Sendable () -> Date = { Date() }
    public var clock: any AppClock = SystemClock()
    public var uuid: @Sendable () -> UUID = { UUID() }
    public var store: any KeyValueStore = MemoryStore()
    public var cloudStore: any KeyValueStore = MemoryStore()
    public var secretStore: any SecretStore = MemorySecretStore()
    public var cookies: CookieJar = CookieJar()
    public var cache: AppCache = AppCache()
    public var device: DeviceInfo = DeviceInfo()
    public var reachability: Reachability = .wifi
    public var analytics: Analytics = Analytics { _ in }

    var credential: Credential?
    /// Whether `serverConfig` is the user's choice, and so is saved. Otherwise a new build of the app can change it.
    var hasChosenServer: Bool = false
    /// Nil while the app follows the system.
    var chosenLanguage: AppLanguage?
    private var own: [ObjectIdentifier: any Sendable] = [:]

    /// The defaults, with `changes`.
    public init(_ changes: (inout AppEnvironment) -> Void = { _ in }) {
        changes(&self)
    }

    /// It belongs to the server that it was set with, and is nil while `serverConfig` names another.
    public var accessToken: String? {
        get { credential?.origin == serverConfig?.baseURL.origin ? credential?.token : nil }
        set { credential = newValue.map { Credential(token: $0, origin: serverConfig?.baseURL.origin) } }
    }

    var sessionStores: [any SessionStore] { own.values.compactMap { $0 as? any SessionStore } }

    /// A value of the app's own.
    public subscript<Key: AppEnvironmentKey>(key: Key.Type) -> Key.Value {
        get { own[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { own[ObjectIdentifier(key)] = newValue }
    }
}

/// Names a value that the app adds to its environment.
public protocol AppEnvironmentKey {
    associatedtype Value: Sendable

    static var defaultValue: Value { get }
}

/// A value of the environment that is emptied when a session ends.
package protocol SessionStore: Sendable {
    func removeAll()
}

struct Credential: Codable, Sendable {
    let token: String
    let origin: String?
}
