import BrickHeadlessHosting
import Foundation

/// The app that a worker stands for, and what its code has asked for that isn't drawn as on a phone.
///
/// The headless frameworks mirror Apple's names, so that a team's source compiles unchanged. Each name that they declare is
/// drawn, or can't affect a still picture, or calls `warn`. What can't keep to that is not declared, and then the code that
/// uses it is left out. A name with a leading underscore is for the builder's edits. A process makes one picture, so all of
/// this is global, as it is in an app.
package enum HeadlessApp {
    private static let hosted: Locked<HostedApp> = Locked(
        HostedApp(traits: Traits(), screenSize: nil, safeArea: nil, content: NoContent(), services: nil))
    private static let noted: Locked<Diagnostics> = Locked(Diagnostics())

    /// Until it is set, there is a phone without resources.
    package static var current: HostedApp {
        get { hosted.withLock { $0 } }
        set { hosted.withLock { $0 = newValue } }
    }

    package static var problems: Diagnostics {
        get { noted.withLock { $0 } }
        set { noted.withLock { $0 = newValue } }
    }

    /// Says what the picture lacks.
    package static func warn(_ message: String) { report(.warning(message)) }

    /// For what UIKit would throw an exception on. The code goes on, and there is no picture.
    package static func fail(_ message: String) { report(.error(message)) }

    /// The same, where the code has nothing to go on with.
    package static func stop(_ message: String) -> Never { stop(with: .error(message)) }

    package static func stop(with error: Diagnostic) -> Never {
        current.services?.stop(with: error)
        _exit(2)
    }

    package static func report(_ problem: Diagnostic) { noted.withLock { $0.add(problem) } }
}

/// What the builder puts in place of code that doesn't build.
public func _leftOut(_ fault: String) -> Never {
    HeadlessApp.current.services?.stop(at: fault)
    _exit(2)
}

/// What `assert` does in a module with tests.
public func _noteFailedAssertion(_ message: String) {
    HeadlessApp.warn("an assertion failed, and the story went on" + (message.isEmpty ? "" : ": " + message))
}

/// What the builder makes of `#available(iOS 17.4, *)`. The system is the last release of the variant's look.
public func _isAvailable(iOS major: Int) -> Bool { major <= (HeadlessApp.current.traits.look == .ios26 ? 26 : 18) }

private struct NoContent: ContentSource {
    func measure(_ text: TextBlock, width: Double?) -> TextMeasurement {
        TextMeasurement(size: BrickSize(width: 10, height: 10), firstBaseline: 8, lastBaseline: 8)
    }

    func size(of image: BrickImage, traits: Traits) -> BrickSize? { .zero }
    func problems(with content: NeededContent) -> [Diagnostic] { [] }
    func png(of tree: LayerTree) -> [UInt8]? { nil }
}
