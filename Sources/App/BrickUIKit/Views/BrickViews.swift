#if canImport(UIKit)
    import BrickScreens
    import UIKit

    /// A view of the app's own that reads its brick, with the keys that only it knows.
    @MainActor public protocol BrickConfigurable: UIView {
        /// Called when the view is made, and whenever its brick's style or the traits change.
        func configure(with brick: CustomBrick)
    }

    /// How bricks become views in this app.
    @MainActor public enum BrickViews {
        /// Gets each fault of a brick that is shown by `configure(as:)`. Unless set, debug builds print it.
        public static var onProblem: @MainActor (Diagnostic) -> Void = { problem in
            #if DEBUG
                print(problem)
            #endif
        }

        static var measurer: any ContentMeasurer = UIKitMeasurer() {
            didSet { lengths = RowLengths(measurer: measurer) }
        }
        static var lengths: RowLengths = RowLengths(measurer: measurer)
        private static var imageLoaders: [Set<String>: RemoteImageLoader] = [:]
        private static var makers: [String: @MainActor () -> UIView] = [:]

        /// Makes a `targetClass` name mean a view of the app's own. Without this, the class of that name is used if there is one.
        public static func register(_ name: String, make: @escaping @MainActor () -> UIView) { makers[name] = make }

        /// The app's own bricks may load from any host.
        static func imageLoader(for client: ClientManifest?) -> RemoteImageLoader {
            let hosts = client?.hosts ?? ["*"]
            let loader = imageLoaders[hosts] ?? RemoteImageLoader(client: ClientManifest(hosts: hosts))
            imageLoaders[hosts] = loader
            return loader
        }

        static func make(_ brick: Brick) -> UIView {
            if let make = maker(for: brick) { return make() }
            if let view = nib(for: brick)?.instantiate(withOwner: nil).first as? UIView { return view }
            if brick.nibName != nil || (brick.targetClass.kind == .custom && brick.targetClass.viewClass == nil) {
                onProblem(missingView(for: brick))
            }
            if brick.targetClass == .list { return ListView.make() }
            if brick.targetClass.kind == .button {
                return UIButton(type: brick.style[Appearance.buttonType] == .system ? .system : .custom)
            }
            if brick.targetClass.kind == .visualEffectView { return UIVisualEffectView(effect: nil) }
            return (brick.targetClass.viewClass ?? ContainerView.self).makeOfOwnClass()
        }

        /// Whether the brick stands for a view that the app has: a registered one, a nib's, or one of a class of its own.
        static func hasOwnView(for brick: Brick) -> Bool {
            maker(for: brick) != nil || nib(for: brick) != nil
                || (brick.targetClass.kind == .custom && brick.targetClass.viewClass != nil)
        }

        private static func maker(for brick: Brick) -> (@MainActor () -> UIView)? {
            brick.nibName.flatMap { makers[$0] } ?? makers[brick.targetClass.name]
        }

        private static func nib(for brick: Brick) -> UINib? {
            guard let name = brick.nibName,
                let bundle = BrickImage.bundles.first(where: { HostSurroundings.current.hasNib(name, $0) })
            else { return nil }
            return UINib(nibName: name, bundle: bundle)
        }

        private static func missingView(for brick: Brick) -> Diagnostic {
            .warning(
                "the app has no view named '\(brick.nibName ?? brick.targetClass.name)', so it is left out",
                at: brick.position, hint: "give the name a view with BrickViews.register")
        }

        /// Whether a view of the user's own can be this brick's, rather than hold one that is.
        static func canServe(_ view: UIView, as brick: Brick) -> Bool {
            guard brick.nibName == nil, brick.targetClass != .list else { return false }
            guard let wanted = brick.targetClass.viewClass else { return brick.targetClass.kind != .custom }
            return view.isKind(of: wanted)
        }

    }
#endif
