#if canImport(UIKit)
    import BrickScreens
    import UIKit

    /// The view that a `ViewHost` keeps for one brick, and all that was made for it. A user's own view isn't kept alive.
    @MainActor final class ManagedView: NSObject {
        var name: String
        unowned let view: UIView
        private let ownedView: UIView?
        weak var host: ViewHost?
        var children: [ManagedView] = []
        /// As it was last shown.
        var brick: StyledBrick?
        var changes: [StyleChange] = []

        /// The stack view or `TileView` that holds the children's views, if the brick has one.
        var container: UIView?
        /// The view keeps its active constraints alive.
        var constraints: [ConstraintKey: [NSLayoutConstraint]] = [:]

        var buttonStates: Set<BrickControlState> = []
        /// What a picker was last loaded with.
        var wheels: [PickerComponent] = []
        /// Shows in an empty text view.
        var placeholder: UILabel?
        var wantsFocus: Bool?
        var keyboardOverlap: Double = 0
        var tap: (recognizer: UIGestureRecognizer, target: AnyObject)?
        var hasReachedEnd: Bool = false
        var page: Int = 0
        let ownAccessibility: (isElement: Bool, traits: UIAccessibilityTraits)
        lazy var corners: RoundedCorners = RoundedCorners(of: view)
        /// Nil until the brick's margins have replaced the view's.
        var earlierMargins: MarginSettings?
        private var gradient: GradientView?
        private var imageLoad: SignalSubscription?

        init(name: String, view: UIView, isOwned: Bool, host: ViewHost) {
            self.name = name
            self.view = view
            ownedView = isOwned ? view : nil
            self.host = host
            let isElement = view.isAccessibilityElement || view is UILabel || view is UIControl
            ownAccessibility = (isElement, view.accessibilityTraits)
            super.init()
            listen()
        }

        /// A new view for a resolved brick, with those of its children.
        convenience init(_ brick: Brick, host: ViewHost) {
            self.init(name: brick.name, view: BrickViews.make(brick), isOwned: true, host: host)
            view.translatesAutoresizingMaskIntoConstraints = false
            children = brick.children.map { ManagedView($0, host: host) }
        }

        /// Where subviews go. A visual effect view raises an exception for one that is added to itself.
        var contentView: UIView { (view as? UIVisualEffectView)?.contentView ?? view }

        /// This view and those inside it, in the order of their tree's nodes.
        var all: [ManagedView] { [self] + children.flatMap(\.all) }

        subscript(path: some Sequence<String>) -> ManagedView? {
            path.reduce(self) { managed, name in managed?.children.first { $0.name == name } }
        }

        func insert(_ child: ManagedView, after sibling: String?) {
            let before = children.firstIndex { $0.name == sibling } ?? -1
            children.insert(child, at: before + 1)
        }

        func takeChild(named name: String?) -> ManagedView? {
            guard let index = children.firstIndex(where: { $0.name == name }) else { return nil }
            return children.remove(at: index)
        }

        /// Runs the setters of these keys.
        func apply(_ names: Set<String>, of brick: StyledBrick) {
            guard !names.isEmpty else { return }
            for setter in StyleSetter.all where setter.names.contains(where: names.contains) {
                setter.apply(self, brick)
            }
        }

        /// A layer's colours are fixed, so they are set again when the traits change.
        func cgColor(_ color: BrickColor) -> CGColor {
            color.uiColor(in: host?.traitCollection ?? view.traitCollection).cgColor
        }

        func showGradient(of brick: StyledBrick) {
            guard let own = brick.style[Appearance.gradient] else {
                gradient?.removeFromSuperview()
                gradient = nil
                return
            }
            let back = gradient ?? GradientView(frame: view.bounds)
            if gradient == nil { contentView.insertSubview(back, at: 0) }
            gradient = back
            corners.backdrop = back
            back.show(own, colors: own.colors.map(cgColor), curve: brick.style[Appearance.cornerCurve])
        }

        func showImage(of brick: StyledBrick) {
            guard let imageView = view as? UIImageView else { return }
            imageView.image = brick.image(Appearance.image)
            imageLoad = nil
            guard let image = brick.style[Appearance.image], case .remote(let url, _) = image.source else { return }
            if let stored = HostSurroundings.current.storedImage(image) { return imageView.image = stored }
            let loader = BrickViews.imageLoader(for: brick.tree.client(ofImageAt: brick.index))
            let scale = brick.traits.scale
            let show: @MainActor (Data) -> Void = { [weak imageView] data in
                if let loaded = UIImage(data: data, scale: scale) { imageView?.image = image.rendered(loaded) }
            }
            if let data = loader.cachedData(for: url) { return show(data) }
            // Dropping the subscription, as when the cell is reused, cancels the request.
            imageLoad = Signal.materialize { () throws(ErrorEnvelope) in try await loader.data(for: url) }.values()
                .observe(show)
        }
    }
#endif
