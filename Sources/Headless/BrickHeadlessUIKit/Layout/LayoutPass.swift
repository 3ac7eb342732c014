import BrickControls
import Foundation

/// Calls a tree's views back in UIKit's order until none asks for more: traits from the top down, constraints from the
/// bottom up, and then `layoutSubviews` from the top down.
@MainActor struct LayoutPass {
    private let top: UIView

    /// UIKit would go on for ever.
    private static let roundLimit: Int = 50
    /// A `layoutIfNeeded` inside a callback has the pass that is running finish its work.
    private static var running: Set<ObjectIdentifier> = []

    init(around view: UIView) {
        top = view.layout.top
    }

    func run() {
        guard Self.running.insert(ObjectIdentifier(top)).inserted else { return Self.placeAll(in: top) }
        defer { Self.running.remove(ObjectIdentifier(top)) }
        var earlier: [[CGRect]] = []
        for _ in 0..<Self.roundLimit {
            Self.updateTraits(in: top)
            Self.updateConstraints(in: top)
            Self.solveIfNeeded(top)
            layOut(top)
            let state = top.subtree.map(\.layer.plainFrame)
            // Many views ask for a layout at each layout, and change nothing by it.
            if Self.isSettled(top) || (state == earlier.last && state == earlier.dropLast().last) {
                return Self.stopAsking(in: top)
            }
            earlier = earlier.suffix(1) + [state]
        }
        HeadlessApp.fail("the layout of '\(top.layout.name)' never settles: its views keep asking for another")
    }

    static func isSettled(_ top: UIView) -> Bool {
        !top.layout.needsSolving && top.subtree.allSatisfy { !$0.layout.needsLayout && !$0.layout.needsConstraints }
    }

    private static func stopAsking(in top: UIView) {
        solveIfNeeded(top)
        for view in top.subtree where view.subviews.allSatisfy(\.layout.hasSolvedFrame) {
            view.layout.needsLayout = false
            view.layout.needsConstraints = false
        }
    }

    static func updateConstraints(in view: UIView) {
        for inner in view.subtree.reversed() where inner.layout.needsConstraints {
            inner.layout.needsConstraints = false
            if let controller = inner.controller {
                controller.updateViewConstraints()
            } else {
                inner.updateConstraints()
            }
        }
        // A configuration decides a size, so it is brought up to date before anything is measured.
        for case let configured as any ConfiguredView in view.subtree { configured.updateConfigurationIfNeeded() }
    }

    /// Finds each view's `solvedFrame`. A view takes it when its superview is laid out, and the top at once.
    static func solveIfNeeded(_ top: UIView) {
        guard top.layout.needsSolving else { return }
        top.layout.needsSolving = false
        ViewGraph(top).solve()
        top.layout.takeSolvedFrame()
        for view in top.subtree.dropFirst() where !view.layout.hasSolvedFrame {
            view.superview?.layout.needsLayout = true
        }
    }

    /// Gives every view its frame without calling `layoutSubviews` again, which would never end.
    private static func placeAll(in top: UIView) {
        solveIfNeeded(top)
        for view in top.subtree { view.layout.takeSolvedFrame() }
    }

    static func updateTraits(in top: UIView) {
        for view in top.subtree {
            let previous = view.layout.knownTraits
            let traits = view.traitCollection
            guard traits !== previous, traits != previous else { continue }
            view.layout.knownTraits = traits
            view.layout.needsLayout = true
            view.layout.invalidate()
            view.layer.setNeedsDisplay()
            (view as? any ConfiguredView)?.setNeedsUpdateConfiguration()
            traits.performAsCurrent {
                if let controller = view.controller { TraitRegistration.tell(controller, ofChangeFrom: previous) }
                TraitRegistration.tell(view, ofChangeFrom: previous)
            }
        }
    }

    private func layOut(_ view: UIView) {
        updateInsets(of: view)
        // A view that was added during this round has yet to make its constraints.
        if view.layout.needsConstraints { Self.updateConstraints(in: view) }
        if view.layout.needsLayout {
            view.traitCollection.performAsCurrent {
                view.controller?.prepareToLayOut()
                view.layout.needsLayout = false
                view.layer.layoutSublayers()
                view.layout.hasPlacedSubviews = false
                view.layoutSublayers(of: view.layer)
                // Constraints hold even if an override doesn't call its superclass. A frame that it sets after that call stays.
                if !view.layout.hasPlacedSubviews { view.layout.placeSubviews() }
                view.controller?.viewDidLayoutSubviews()
            }
        }
        for child in view.subviews { layOut(child) }
    }

    /// A view's safe area and margins follow from its frame, and constraints to them from those.
    private func updateInsets(of view: UIView) {
        let layout = view.layout
        let margins = layout.margins
        let hasNewSafeArea = layout.safeArea != layout.knownSafeArea
        let hasNewMargins = layout.knownMargins != nil && margins != layout.knownMargins
        layout.knownSafeArea = layout.safeArea
        layout.knownMargins = margins
        guard hasNewSafeArea || hasNewMargins else { return }
        layout.needsLayout = true
        layout.invalidate()
        if hasNewSafeArea {
            view.safeAreaInsetsDidChange()
            view.controller?.viewSafeAreaInsetsDidChange()
        }
        if hasNewMargins { view.layoutMarginsDidChange() }
    }
}

/// A button or a cell, which takes its looks from a configuration for its state.
@MainActor protocol ConfiguredView: UIView {
    func setNeedsUpdateConfiguration()
    func updateConfigurationIfNeeded()
}
