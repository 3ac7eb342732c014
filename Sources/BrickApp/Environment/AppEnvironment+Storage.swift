import Foundation

/// What outlasts a launch, apart from the token.
private struct SavedState: Codable {
    static var key: String { "brickbook.environment" }

    var version: Int = StoredFormat.savedEnvironment.version
    var installationID: String
    var user: AppUser?
    var config: JSON
    var flagOverrides: [String: JSON]
    var language: AppLanguage?
    var server: ServerConfig?
}

/// The user's id keeps a token from being paired with another user, should the app die between the two writes.
private struct SavedSecret: Codable {
    static var key: String { "brickbook.token" }

    /// Absent means 1.
    var version: Int? = StoredFormat.savedToken.version
    let credential: Credential
    let userID: String
}

extension AppEnvironment {
    /// One save at a time, so that an older state never lands after a newer one.
    private static let saving: NSLock = NSLock()

    /// Writes the user, the config, flag overrides and any chosen language and server to `store`, and the token to `secretStore`.
    public static func save() throws(Diagnostic) {
        saving.lock()
        defer { saving.unlock() }
        let own = current
        let state = SavedState(
            installationID: own.device.installationID, user: own.currentUser, config: own.config,
            flagOverrides: own.flagOverrides,
            language: own.chosenLanguage, server: own.hasChosenServer ? own.serverConfig : nil)
        let secret = own.credential.flatMap { credential in
            own.currentUser.map { SavedSecret(credential: credential, userID: $0.id) }
        }
        try own.secretStore.setSecret(
            secret.map { secret throws(Diagnostic) in try JSON(encoding: secret).description },
            forKey: SavedSecret.key)
        try own.store.set(JSON(encoding: state), forKey: SavedState.key)
    }

    /// `base` with what was saved in its stores. State that is damaged, or is from a later version, is set aside under
    /// the key `brickbook.environment.damaged`, and the result is logged out.
    public static func fromStorage(_ base: AppEnvironment = .current) -> AppEnvironment {
        var own = base
        (own.currentUser, own.credential) = (nil, nil)
        guard let json = base.store.value(forKey: SavedState.key) else {
            // The installation's id has to last from the first launch on, as roll-outs depend on it.
            let state = SavedState(
                installationID: own.device.installationID, config: own.config, flagOverrides: own.flagOverrides)
            try? base.store.set(JSON(encoding: state), forKey: SavedState.key)
            return own
        }
        guard let state = try? json.decoded(as: SavedState.self), state.version == StoredFormat.savedEnvironment.version
        else {
            if (try? base.store.set(json, forKey: SavedState.key + ".damaged")) != nil {
                try? base.store.set(nil, forKey: SavedState.key)
            }
            return own
        }
        (own.device.installationID, own.config, own.flagOverrides) = (
            state.installationID, state.config, state.flagOverrides
        )
        (own.language, own.chosenLanguage) = (state.language ?? own.language, state.language)
        (own.serverConfig, own.hasChosenServer) = (state.server ?? own.serverConfig, state.server != nil)
        let secret = try? base.secretStore.secret(forKey: SavedSecret.key).map {
            try JSON(parsing: $0).decoded(as: SavedSecret.self)
        }
        if let secret, secret.version ?? 1 == StoredFormat.savedToken.version, secret.userID == state.user?.id,
            secret.credential.origin == own.serverConfig?.baseURL.origin
        {
            (own.currentUser, own.credential) = (state.user, secret.credential)
        }
        return own
    }
}
