import BrickHeadlessHosting
import BrickRender
import Testing

@testable import UIKit

/// Gives the headless UIKit the renderer's fonts and pixels, as a worker does before a picture.
struct OnAPhone: SuiteTrait {
    private static let started: Result<Void, any Error> = Result {
        HeadlessApp.current = HostedApp(
            traits: Traits(), screenSize: nil, safeArea: nil, content: try BrickRenderer(), services: nil)
    }

    static func start() throws { try started.get() }

    func prepare(for test: Test) async throws { try Self.start() }
}

/// Lets updates that wait for the main actor's next turn happen.
@MainActor func nextTurn() async { for _ in 0..<3 { await Task.yield() } }

extension UIView {
    /// The view and all inside it.
    var all: [UIView] { subtree }
    var texts: [String] { all.compactMap { ($0 as? UILabel)?.text } }
    var constraintCount: Int { all.map(\.constraints.count).reduce(0, +) }

    func first<View: UIView>(_ type: View.Type) -> View? { all.lazy.compactMap { $0 as? View }.first }

    /// Lays it out, and tells those who observe what has changed by that.
    func layOutAndNotify() {
        layoutIfNeeded()
        _ = NSKeyValueObservation.deliverChanges()
    }
}

extension UIViewController {
    /// Those under way in it, in its children and in its modals.
    var transitions: [ControllerTransition] {
        let inner = children + [presentation?.presented].compactMap(\.self)
        return [ownTransition].compactMap(\.self) + inner.flatMap(\.transitions)
    }

    /// Lays out and lets transitions end until no more begin.
    func settle() async {
        var quietRounds = 0
        for _ in 0..<100 where quietRounds < 2 {
            viewIfLoaded?.layoutIfNeeded()
            await nextTurn()
            quietRounds = transitions.isEmpty ? quietRounds + 1 : 0
        }
    }
}

/// The device's settings, which are the same for every test unless one changes them without awaiting anything.
@MainActor enum Settings {
    static func withVoiceOver(_ body: () throws -> Void) rethrows {
        UIAccessibility.isVoiceOverRunning = true
        defer { UIAccessibility.isVoiceOverRunning = false }
        try body()
    }

    static func withBoldText(_ isOn: Bool, _ body: () -> Void) {
        HeadlessApp.current.traits.hasBoldText = isOn
        defer { HeadlessApp.current.traits.hasBoldText = false }
        body()
    }
}
