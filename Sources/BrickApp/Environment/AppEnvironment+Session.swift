/// Each of these changes the current environment, and then saves it. If it throws, the change is made but not saved.
extension AppEnvironment {
    /// If another user was logged in, their cookies and cache go.
    public static func login(_ user: AppUser, token: String) throws(Diagnostic) {
        try update { environment in
            if let previous = environment.currentUser, previous.id != user.id { environment.endSession() }
            (environment.currentUser, environment.accessToken) = (user, token)
        }
    }

    /// Forgets the user, the token, the cookies and the cache.
    public static func logout() throws(Diagnostic) { try update { $0.endSession() } }

    /// Does nothing if that user is not logged in, as when a reply comes after a logout.
    public static func updateCurrentUser(_ user: AppUser) throws(Diagnostic) {
        try update { if $0.currentUser?.id == user.id { $0.currentUser = user } }
    }

    /// Replaces the server's config, which feature flags are read from, and saves it.
    public static func updateConfig(_ config: JSON) throws(Diagnostic) { try update { $0.config = config } }

    /// The language is remembered as the user's choice, over the system's.
    public static func updateLanguage(_ language: AppLanguage) throws(Diagnostic) {
        try update { ($0.language, $0.chosenLanguage) = (language, language) }
    }

    /// A move to another origin logs out.
    public static func updateServerConfig(_ server: ServerConfig) throws(Diagnostic) {
        try update { environment in
            if environment.serverConfig?.baseURL.origin != server.baseURL.origin { environment.endSession() }
            (environment.serverConfig, environment.hasChosenServer) = (server, true)
        }
    }

    private static func update(_ changes: (inout AppEnvironment) -> Void) throws(Diagnostic) {
        replace(changes)
        try save()
    }

    private mutating func endSession() {
        (currentUser, credential) = (nil, nil)
        cookies.removeAll()
        cache.removeAll()
        for store in sessionStores { store.removeAll() }
    }
}
