import BrickFoundation
import Foundation

public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let new: Self = Self(rawValue: 1)
    public static let old: Self = Self(rawValue: 2)
    public static let initial: Self = Self(rawValue: 4)
}

public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
}

/// Nothing here can intercept a setter. So each observed value is read again after every layout, and an observer hears of
/// the changes since the last one as one change.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
    private struct Entry: @unchecked Sendable {
        weak var observation: NSKeyValueObservation?
    }

    private static let all: Locked<[Entry]> = Locked([])
    /// It gives whether the value had changed.
    private var check: (() -> Bool)?

    fileprivate init(check: @escaping () -> Bool) {
        self.check = check
        super.init()
        Self.all.withLock { $0.append(Entry(observation: self)) }
    }

    public func invalidate() { check = nil }

    /// Whether any observer was called.
    package static func deliverChanges() -> Bool { all.withLock { $0 }.count { $0.observation?.check?() == true } > 0 }
}

extension NSObjectProtocol where Self: NSObject {
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        var known = self[keyPath: keyPath]
        if !(known is any Equatable) {
            HeadlessApp.warn("changes of an observed '\(Value.self)' aren't noticed, as it isn't Equatable")
        }
        if options.contains(.initial) {
            changeHandler(self, NSKeyValueObservedChange(newValue: options.contains(.new) ? known : nil, oldValue: nil))
        }
        return NSKeyValueObservation { [weak self] in
            guard let self, (known as? any Equatable)?.differs(from: self[keyPath: keyPath]) == true else {
                return false
            }
            let old = known
            known = self[keyPath: keyPath]
            changeHandler(
                self,
                NSKeyValueObservedChange(
                    newValue: options.contains(.new) ? known : nil, oldValue: options.contains(.old) ? old : nil))
            return true
        }
    }
}

extension Equatable {
    fileprivate func differs(from other: Any) -> Bool { self != other as? Self }
}
