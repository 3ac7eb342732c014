import BrickFoundation
import Foundation

/// What Objective-C's runtime would know of the team's classes. The builder writes the calls that fill it.
public enum _ObjectRuntime {
    private struct Members: @unchecked Sendable {
        var methods: [String: Selector] = [:]
        var setters: [String: @MainActor (Any, Any?) -> Bool] = [:]
    }

    private static let members: Locked<[ObjectIdentifier: Members]> = Locked([:])
    /// The overrides that didn't build, by the name of their class.
    private static let lostOverrides: Locked<[String: [String]]> = Locked([:])

    public static func add(_ method: Selector, to type: Any.Type) {
        members.withLock { $0[ObjectIdentifier(type), default: Members()].methods[method.description] = method }
    }

    @MainActor public static func add<Owner: AnyObject>(
        property name: String, of type: Owner.Type, set: @escaping @MainActor (Owner, Any?) -> Bool
    ) {
        let setter: @MainActor (Any, Any?) -> Bool = { owner, value in (owner as? Owner).map { set($0, value) } ?? false
        }
        members.withLock { $0[ObjectIdentifier(type), default: Members()].setters[name] = setter }
    }

    public static func lose(_ override: String, ofClassNamed name: String) {
        lostOverrides.withLock { $0[name, default: []].append(override) }
    }

    /// False for a value of another type. A nib's number fits any numeric property, as it does under key-value coding.
    public static func assign<Value>(_ value: Any?, to property: inout Value) -> Bool {
        var forms: [Any?] = [value]
        if let number = value as? Double {
            forms += [CGFloat(number), Float(number)]
            if let whole = Int(exactly: number.rounded(.towardZero)) { forms.append(whole) }
            if let count = UInt(exactly: number) { forms.append(count) }
            forms.append(number != 0)
        }
        guard let fitting = forms.lazy.compactMap({ $0 as? Value }).first else { return false }
        property = fitting
        return true
    }

    /// False if the object has no such outlet or inspectable property, or if the value doesn't fit.
    @MainActor package static func set(_ value: Any?, forKey key: String, of object: Any) -> Bool {
        find(for: object) { $0.setters[key] }?(object, value) ?? false
    }

    static func method(named name: String, of object: Any) -> Selector? {
        find(for: object) { $0.methods[name] ?? $0.methods[String(name.prefix { $0 != ":" })] }
    }

    /// A sentence for each override that the object's class, or one above it, has to do without.
    package static func warnings(for object: AnyObject) -> [String] {
        let lost = lostOverrides.withLock { $0 }
        guard !lost.isEmpty else { return [] }
        return classes(of: object).flatMap { type in
            let name = String(String(describing: type).prefix { $0 != "<" })
            return (lost[name] ?? []).map { "the override of '\($0)' in '\(name)' is left out" }
        }
    }

    private static func find<Member>(for object: Any, _ member: @escaping (Members) -> Member?) -> Member? {
        let all = members.withLock { $0 }
        guard !all.isEmpty else { return nil }
        return classes(of: object).lazy.compactMap { all[ObjectIdentifier($0)].flatMap(member) }.first
    }

    /// From its own class upwards.
    private static func classes(of object: Any) -> [AnyClass] {
        Array(sequence(first: type(of: object as AnyObject), next: _getSuperclass))
    }
}

extension NSObjectProtocol {
    /// For the default of a delegate's optional method: what a subclass's method of that name returns, if there is one.
    @MainActor package func askSubclass<Result>(_ arguments: Any?..., method: String = #function) -> Result? {
        guard let returned = Selector(method).send(to: self, arguments) else { return nil }
        return returned as? Result
    }

    @MainActor package func tellSubclass(_ arguments: Any?..., method: String = #function) {
        _ = Selector(method).send(to: self, arguments)
    }
}
