#if canImport(UIKit)
    import BrickScreens
    import UIKit

    /// Keeps one view, and those that were made inside it, in line with a resolved tree.
    ///
    /// It decides nothing itself. `Bricks` gives the changes from the last tree, which add, move and remove views and
    /// name the style keys to set, and the layout graph gives each view's constraints. Auto Layout finds the frames.
    @MainActor final class ViewHost {
        private(set) unowned var view: UIView
        private(set) var root: ManagedView?
        private(set) var tree: ResolvedTree?
        var onEvent: @MainActor (BrickEvent, Int, ResolvedTree, JSON?) -> Void = { _, _, _, _ in }
        var onProblems: @MainActor (Diagnostics) -> Void = { _ in }
        /// The view is about to show something else, so what the user did to its controls has to go.
        var isReused: Bool = false
        /// That of the screen in the view. It tells a list of a page with nothing new.
        var redeliveries: Int = 0
        /// The host of the list that this view is a row of.
        weak var outer: ViewHost?
        /// Whether the view was last shown in a sheet, where dark backgrounds are lighter. `Traits` don't tell.
        private var level: UIUserInterfaceLevel?

        /// A row's tree is resolved for the list's traits, which its cell may not have been given yet.
        var traitCollection: UITraitCollection { outer?.traitCollection ?? view.traitCollection }

        private init(_ view: UIView) {
            self.view = view
            AppChanges.shared.observeKeyboard(for: self)
        }

        static func of(_ view: UIView) -> ViewHost {
            if let host = view.attachments["host"] as? ViewHost { return host }
            let host = ViewHost(view)
            view.attachments["host"] = host
            return host
        }

        /// With `rebuilding`, every key is given to its view again, as when the traits have changed.
        func show(_ new: ResolvedTree, rebuilding: Bool = false) {
            let old = tree
            tree = new
            for change in old?.changes(to: new) ?? [.replaceRoot(new.brick)] { apply(change) }
            guard let root else { return }
            let isRestyled = rebuilding || old?.traits != new.traits || level != traitCollection.userInterfaceLevel
            level = traitCollection.userInterfaceLevel
            let views = root.all
            let mayKeepLayout = old?.nodes == new.nodes && new.lists.isEmpty && !isRestyled
            let keepsLayout = mayKeepLayout && !views.contains(where: \.needsLayout)
            for (index, managed) in views.enumerated() {
                style(managed, as: StyledBrick(new, at: index), inFull: isRestyled)
            }
            if !keepsLayout { arrange(views, as: new) }
            for managed in views { finish(managed) }
            isReused = false
            if UIAccessibility.isVoiceOverRunning || UIAccessibility.isSwitchControlRunning {
                describeToVoiceOver(views)
            }
        }

        /// A constraint may name a view at any depth, so all views are put in their superviews before any is made.
        private func arrange(_ views: [ManagedView], as tree: ResolvedTree) {
            let (layouts, problems) = tree.hostLayouts(measurer: BrickViews.measurer)
            for (managed, layout) in zip(views, layouts) { managed.placeChildren(layout, among: views) }
            for (managed, layout) in zip(views, layouts) {
                managed.install(layout.constraints, among: views)
                managed.setPriorities(layout.priorities, isUsersView: managed.view === view || managed.hasOwnSize)
            }
            onProblems(problems)
        }

        private func apply(_ change: BrickChange) {
            switch change {
            case .replaceRoot(let brick):
                replaceRoot(with: brick)
            case .remove(let path):
                let removed = root?[path.dropLast()]?.takeChild(named: path.last)
                removed?.view.removeFromSuperview()
            case .insert(let brick, let path, let sibling):
                root?[path]?.insert(ManagedView(brick, host: self), after: sibling)
            case .move(let path, let sibling):
                guard let parent = root?[path.dropLast()], let child = parent.takeChild(named: path.last) else {
                    return
                }
                parent.insert(child, after: sibling)
            case .restyle(let path, let changes):
                root?[path]?.changes = changes
            case .resize, .rearrange, .relink:
                break
            }
        }

        private func replaceRoot(with brick: Brick) {
            if let old = root, old.view === view, let shown = old.brick {
                // The user's view goes back to how it was.
                let plain = StyledBrick(Brick("", shown.tree.elements[0].targetClass).resolved(), at: 0)
                for child in old.children { child.view.removeFromSuperview() }
                old.children = []
                old.brick = plain
                old.apply(Set(shown.style.map(\.name)), of: plain)
                old.earlierMargins?.apply(to: view)
                old.connectHandlers(of: plain)
                old.placeChildren(HostLayout(), among: [])
                old.install([], among: [])
            } else {
                root?.view.removeFromSuperview()
            }
            if BrickViews.canServe(view, as: brick) {
                root = ManagedView(name: brick.name, view: view, isOwned: false, host: self)
                root?.children = brick.children.map { ManagedView($0, host: self) }
            } else {
                let managed = ManagedView(brick, host: self)
                root = managed
                view.addPinned(managed.view)
            }
        }

        private func style(_ managed: ManagedView, as brick: StyledBrick, inFull: Bool) {
            let earlier = managed.brick
            let isWhole = inFull || earlier == nil || earlier?.isMirrored != brick.isMirrored
            let changedNames = managed.changes.map(\.new.name)
            var names = Set(changedNames)
            if isWhole { names.formUnion(brick.style.map(\.name)) }
            if isReused { names.formUnion(Appearance.userChangedNames) }
            if earlier == nil, managed.view !== view || brick.kind == .separator {
                // The keys whose defaults aren't those of a new view.
                names.insert(Appearance.animating.name)
                if brick.kind == .datePicker { names.insert(Appearance.date.name) }
                if brick.kind == .separator { names.insert(Appearance.backgroundColor.name) }
            }
            // A change of traits doesn't undo the user's typing or scrolling.
            if earlier != nil, !isReused, brick.isControl || managed.view is UIScrollView {
                names.subtract(Appearance.userChangedNames.subtracting(changedNames))
            }
            managed.brick = brick
            managed.changes = []
            managed.connectHandlers(of: brick)
            managed.apply(names, of: brick)
            if earlier == nil || !names.isEmpty || inFull {
                (managed.view as? any BrickConfigurable)?.configure(with: CustomBrick(brick))
            }
        }

        private func finish(_ managed: ManagedView) {
            guard let brick = managed.brick else { return }
            let direction: UISemanticContentAttribute = brick.isMirrored ? .forceRightToLeft : .forceLeftToRight
            // The user's own view keeps its direction.
            let madeView = managed.view === view ? nil : managed.view
            for case let own? in [madeView, managed.container] where own.semanticContentAttribute != direction {
                own.semanticContentAttribute = direction
            }
            (managed.container as? TileView)?.show(brick, views: managed.children.map(\.view))
            if let list = managed.view as? ListView, let content = ListContent(brick.tree, at: brick.index) {
                list.show(content, of: managed)
            }
            if let wantsFocus = managed.wantsFocus {
                _ = wantsFocus ? managed.view.becomeFirstResponder() : managed.view.resignFirstResponder()
            }
            managed.wantsFocus = nil
        }
    }

    extension ManagedView {
        /// Whether it is a view of the app's own that has to say how large it is, as the layout graph can only guess.
        fileprivate var hasOwnSize: Bool {
            guard let brick else { return false }
            return brick.tree.elements[brick.index].isCustom && brick.style[Appearance.intrinsicSize] == nil
        }

        /// Whether its constraints may differ although its tree's nodes are the same.
        fileprivate var needsLayout: Bool {
            brick == nil || changes.contains { $0.new.name == Appearance.intrinsicSize.name }
        }
    }

    extension UIView {
        func addPinned(_ child: UIView, sideMargin: CGFloat = 0) {
            child.translatesAutoresizingMaskIntoConstraints = false
            addSubview(child)
            NSLayoutConstraint.activate([
                child.topAnchor.constraint(equalTo: topAnchor), child.bottomAnchor.constraint(equalTo: bottomAnchor),
                child.leftAnchor.constraint(equalTo: leftAnchor, constant: sideMargin),
                child.rightAnchor.constraint(equalTo: rightAnchor, constant: -sideMargin),
            ])
        }
    }
#endif
