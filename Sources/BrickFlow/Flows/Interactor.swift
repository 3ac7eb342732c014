/// Turns a gesture or an event into an action.
@MainActor public struct Interactor {
    /// A side of the screen.
    public enum Edge: Hashable, Sendable {
        case leading, trailing, top, bottom
    }

    package enum Trigger: Hashable, Sendable {
        case tap
        case edgePan(Edge)
        case event(AppEvent)
    }

    enum Source {
        case trigger(Trigger, any FlowAction)
        case signal(Signal<any FlowAction>)
    }

    let source: Source

    /// A tap anywhere on the screen that no control takes.
    public static func tap(sends action: any FlowAction) -> Interactor { Interactor(source: .trigger(.tap, action)) }

    /// A pan from an edge. The transition that the action leads to follows the finger, and may be cancelled.
    public static func edgePan(from edge: Edge, sends action: any FlowAction) -> Interactor {
        Interactor(source: .trigger(.edgePan(edge), action))
    }

    public static func event(_ event: AppEvent, sends action: any FlowAction) -> Interactor {
        Interactor(source: .trigger(.event(event), action))
    }

    /// Each value of a signal.
    public static func signal<Value>(_ signal: Signal<Value>, sends action: @escaping (Value) -> any FlowAction)
        -> Interactor
    {
        Interactor(source: .signal(signal.map { action($0) }))
    }
}

/// Something that happens to the whole app. An app can name its own.
public struct AppEvent: Hashable, Sendable {
    public let name: String

    public init(_ name: String) {
        self.name = name
    }

    public static let didEnterBackground: AppEvent = AppEvent("didEnterBackground")
    public static let willEnterForeground: AppEvent = AppEvent("willEnterForeground")
    public static let loginExpired: AppEvent = AppEvent("loginExpired")
}
