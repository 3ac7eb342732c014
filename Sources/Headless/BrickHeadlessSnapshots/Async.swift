import BrickHeadlessFoundation
import Foundation

/// A value that a team's own strategy gives later.
public struct Async<Value> {
    public let run: (@escaping (Value) -> Void) -> Void

    /// As long as the library waits by default.
    private static var secondsAllowed: TimeInterval { 5 }

    public init(run: @escaping (_ callback: @escaping (Value) -> Void) -> Void) { self.run = run }
    public init(value: Value) { self.init { callback in callback(value) } }

    public func map<NewValue>(_ transform: @escaping (Value) -> NewValue) -> Async<NewValue> {
        Async<NewValue> { callback in run { callback(transform($0)) } }
    }

    /// The main queue runs meanwhile.
    func awaited() -> Value {
        var result: Value?
        run { result = $0 }
        let deadline = Date() + Self.secondsAllowed
        while result == nil, Date() < deadline { _ = RunLoop.main.run(mode: .default, before: Date() + 0.005) }
        guard let result else { HeadlessApp.stop("a snapshot strategy gave no value in \(Int(Self.secondsAllowed)) s") }
        return result
    }
}
