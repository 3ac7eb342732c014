#if canImport(UIKit)
    import BrickStories
    import UIKit

    #if canImport(SwiftUI)
        import SwiftUI
    #endif

    /// Shows one story under one variant: a view in the centre, a controller or a flow over the whole screen.
    package final class StoryController: UIViewController {
        /// The story's own view.
        package private(set) var shown: UIView?
        /// Why the story can't be shown. The screen then says so too.
        package private(set) var problem: Diagnostic?
        private let story: Story
        private let context: BrickContext
        /// Nil to follow the traits of what is around it.
        private let variant: StoryVariant?
        private var size: (width: Double?, height: Double?) = (nil, nil)

        package init(_ story: Story, variant: StoryVariant? = nil) {
            var context = BrickContext.app
            context.traits = variant?.traits(language: context.traits.language) ?? context.traits
            self.story = story
            self.variant = variant
            self.context = context
            super.init(nibName: nil, bundle: nil)
        }

        package required init?(coder: NSCoder) { nil }

        package override func viewDidLoad() {
            super.viewDidLoad()
            view.backgroundColor = UIColor(BrickColor.systemBackground)
            if variant != nil { traitOverrides.set(context.traits) }
            do {
                try context.traits.asCurrent { try story.makeView.map { try show(made: $0()) } ?? showContent() }
            } catch {
                let problem = error as? Diagnostic ?? .error("the story threw: \(error)", at: story.position)
                let label = UILabel(frame: .zero)
                self.problem = problem
                label.text = problem.message
                label.numberOfLines = 0
                center(label)
            }
        }

        /// Where Auto Layout and `BrickLayout` disagree by more than `tolerance` points. Call it after a layout pass.
        package func frameDifferences(tolerance: Double) throws -> [String] {
            guard let shown, let host = shown.attachments["host"] as? ViewHost, let tree = host.tree,
                let root = host.root
            else { return [] }
            let ours = try tree.layoutWithoutRows(
                width: size.width ?? Double(shown.bounds.width), height: size.height, safeArea: .zero,
                measurer: BrickViews.measurer)
            func differences(_ managed: ManagedView, in parent: UIView) -> [String] {
                guard let index = managed.brick?.index, !managed.view.isHidden else { return [] }
                let real = managed.view.convert(managed.view.bounds, to: parent)
                let frame = ours.result.frames[index]
                let found = [real.minX, real.minY, real.width, real.height].map { Double($0) }
                let expected = [frame.x, frame.y, frame.width, frame.height]
                let agrees =
                    managed.view.transform != .identity
                    || zip(found, expected).allSatisfy { one, other in abs(one - other) <= tolerance }
                return (agrees ? [] : ["'\(managed.name)' is at \(found) in UIKit, and at \(expected) in Brickbook"])
                    + managed.children.flatMap { differences($0, in: managed.view) }
            }
            return differences(root, in: shown)
        }

        private func show(made: Any) throws {
            if let controller = made as? UIViewController {
                fill(with: controller)
            } else if let plain = made as? UIView {
                if !plain.frame.isEmpty { size = (Double(plain.frame.width), Double(plain.frame.height)) }
                center(plain)
            } else if let controller = Self.hostingController(for: made) {
                addChild(controller)
                center(controller.view)
                controller.didMove(toParent: self)
            } else {
                throw Diagnostic.error(
                    "the story returns \(type(of: made)), which is no view or controller", at: story.position)
            }
        }

        /// Nil for anything but a SwiftUI view.
        private static func hostingController(for made: Any) -> UIViewController? {
            #if canImport(SwiftUI)
                func host(_ root: some View) -> UIViewController { UIHostingController(rootView: root) }
                if let root = made as? any View { return host(root) }
            #endif
            return nil
        }

        private func showContent() throws {
            guard let content = try story.content(for: context.traits) else {
                throw Diagnostic.error("the story is not compiled for this platform", at: story.position)
            }
            let start = try content.start(traits: context.traits)
            switch start.subject {
            case .flow(let engine, let runner):
                start.scope.run(traits: context.traits) { fill(with: FlowController(engine, keeping: runner)) }
            case .screen(let screen):
                if content.live != nil, let player = Story.stepPlayer {
                    try player.play(content, from: start, context: context, measurer: BrickViews.measurer)
                } else if content.live?.steps.isEmpty == false {
                    throw Diagnostic.error(
                        "the app links nothing that plays a story's steps", at: story.position,
                        hint: "add the product BrickStories to its target")
                }
                let own = variant == nil ? nil : context
                if variant?.device != nil { return fill(with: ScreenController(screen, context: own)) }
                let holder = UIView(frame: .zero)
                size = (content.width, content.height)
                center(holder)
                holder.show(screen, context: own)
            }
        }

        private func fill(with controller: UIViewController) {
            embed(controller)
            shown = controller.view
        }

        private func center(_ child: UIView) {
            shown = child
            child.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(child)
            let safe = view.safeAreaLayoutGuide
            var constraints = [
                child.centerXAnchor.constraint(equalTo: safe.centerXAnchor),
                child.centerYAnchor.constraint(equalTo: safe.centerYAnchor),
                size.width.map { width in child.widthAnchor.constraint(equalToConstant: width) }
                    ?? child.widthAnchor.constraint(lessThanOrEqualTo: safe.widthAnchor, constant: 0),
            ]
            if let height = size.height { constraints.append(child.heightAnchor.constraint(equalToConstant: height)) }
            if story.makeView != nil {
                // For a view with no size of its own. It is weaker than any view's hugging.
                for side in [child.widthAnchor, child.heightAnchor] {
                    let fallback = side.constraint(equalToConstant: 200)
                    fallback.priority = UILayoutPriority(1)
                    constraints.append(fallback)
                }
            }
            NSLayoutConstraint.activate(constraints)
        }
    }
#endif
