import Foundation

/// The environments that have been pushed, over one that is never popped.
private struct EnvironmentStack: Sendable {
    var top: AppEnvironment
    var below: [AppEnvironment] = []
}

extension AppEnvironment {
    @TaskLocal fileprivate static var scoped: Locked<EnvironmentStack>?
    private static let ofApp: Locked<EnvironmentStack> = Locked(EnvironmentStack(top: AppEnvironment()))

    /// Apart from the stacks' own locks, so that a closure that makes a change can read `current`.
    private static let changing: NSRecursiveLock = NSRecursiveLock()

    /// That of the nearest `withEnvironment` in this task, or else the app's. Every change below goes to the same one.
    public static var current: AppEnvironment {
        var top = (scoped ?? ofApp).withLock { $0.top }
        top.language = AppLanguage(Traits.current.language)
        return top
    }

    /// Makes `environment` current until `pop`.
    public static func push(_ environment: AppEnvironment) {
        change { stack in
            stack.below.append(stack.top)
            stack.top = environment
        }
    }

    /// Pushes the current environment with `changes`.
    public static func push(_ changes: (inout AppEnvironment) -> Void) {
        var environment = current
        changes(&environment)
        push(environment)
    }

    /// Goes back to the one before the last `push`, and returns the one it leaves. Nil if nothing was pushed.
    @discardableResult
    public static func pop() -> AppEnvironment? {
        change { stack in
            guard let previous = stack.below.popLast() else { return nil }
            defer { stack.top = previous }
            return stack.top
        }
    }

    /// Puts `environment` in the place of the current one.
    public static func replace(_ environment: AppEnvironment) { change { $0.top = environment } }

    /// Changes the current one in a single step.
    public static func replace(_ changes: (inout AppEnvironment) -> Void) { change { changes(&$0.top) } }

    private static func change<Result>(_ body: (inout EnvironmentStack) -> Result) -> Result {
        let holder = scoped ?? ofApp
        return changing.withLock {
            var stack = holder.withLock { $0 }
            stack.top.language = AppLanguage(Traits.current.language)
            let result = body(&stack)
            holder.withLock { $0 = stack }
            Traits.updateCurrent { $0 = $0.speaking(stack.top.language.tag) }
            return result
        }
    }

    fileprivate static func scope(
        language: AppLanguage?, service: (any APIService)?, user: AppUser?, clock: (any AppClock)?,
        changes: (inout AppEnvironment) -> Void
    ) -> (Locked<EnvironmentStack>, Traits) {
        var own = current
        if scoped == nil {
            // Parallel tests would otherwise meet in what the app's environment keeps in memory.
            own.store = (own.store as? MemoryStore)?.copy() ?? own.store
            own.cloudStore = (own.cloudStore as? MemoryStore)?.copy() ?? own.cloudStore
            own.secretStore = (own.secretStore as? MemorySecretStore)?.copy() ?? own.secretStore
            (own.cache, own.cookies) = (own.cache.copy(), own.cookies.copy())
        }
        (own.language, own.service) = (language ?? own.language, service ?? own.service)
        (own.currentUser, own.clock) = (user ?? own.currentUser, clock ?? own.clock)
        changes(&own)
        return (Locked(EnvironmentStack(top: own)), Traits.current.speaking(own.language.tag))
    }
}

/// An environment that can be entered many times, as by each touch of a story that stays alive.
package struct EnvironmentScope: Sendable {
    private let stack: Locked<EnvironmentStack>

    package init(_ environment: AppEnvironment) {
        stack = Locked(EnvironmentStack(top: environment))
    }

    package func run<Result>(traits: Traits, _ body: () -> Result) -> Result {
        AppEnvironment.$scoped.withValue(stack) { traits.asCurrent(body) }
    }
}

/// Runs `body` in a changed copy of the environment, which only this task and those it starts can see.
public func withEnvironment<Result>(
    language: AppLanguage? = nil, service: (any APIService)? = nil, currentUser: AppUser? = nil,
    clock: (any AppClock)? = nil,
    changes: (inout AppEnvironment) -> Void = { _ in }, _ body: () throws -> Result
) rethrows -> Result {
    let (stack, traits) = AppEnvironment.scope(
        language: language, service: service, user: currentUser, clock: clock, changes: changes)
    return try AppEnvironment.$scoped.withValue(stack) { try traits.asCurrent(body) }
}

/// The same for work that suspends.
public func withEnvironment<Result>(
    language: AppLanguage? = nil, service: (any APIService)? = nil, currentUser: AppUser? = nil,
    clock: (any AppClock)? = nil,
    changes: (inout AppEnvironment) -> Void = { _ in }, isolation: isolated (any Actor)? = #isolation,
    _ body: () async throws -> Result
) async rethrows -> Result {
    let (stack, traits) = AppEnvironment.scope(
        language: language, service: service, user: currentUser, clock: clock, changes: changes)
    return try await AppEnvironment.$scoped.withValue(
        stack, operation: { try await traits.asCurrent(isolation: isolation, body) }, isolation: isolation)
}
