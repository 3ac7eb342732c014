/// The navigation bars, tab bars and sheets around a flow's screens, as a brick with an empty slot for each screen.
@MainActor struct FlowChrome {
    struct Slot {
        let name: String
        let screen: (any FlowScreen)?
        /// What no bar has taken of the device's unsafe edges.
        let safeArea: BrickInsets
    }

    private(set) var slots: [Slot] = []
    private(set) var brick: Brick = Brick()

    private static let barColor: BrickColor = BrickColor(
        light: BrickColor(rgb: 0xF9F9F9), dark: BrickColor(rgb: 0x161616))

    init(layers: ScreenLayers, size: BrickSize, safeArea: BrickInsets) {
        // A modal that isn't a sheet hides all below it.
        let first = layers.trees.lastIndex { $0.look.transition != .sheet } ?? 0
        var parts: [Brick] = []
        for (index, tree) in layers.trees.enumerated().dropFirst(first) {
            var insets = safeArea
            if index > first { insets.top = 0 }
            var layer = container(tree, safeArea: insets).background(.systemBackground)
            if index > first {
                let top = BrickInsets(top: safeArea.top + 10 * Double(index - first), left: 0, bottom: 0, right: 0)
                let card = layer.cornerRadius(10, curve: .continuous).clipped().padding(top)
                layer = card.background(BrickColor.black.withAlpha(0.25))
            }
            parts.append(
                layer.named("layer\(index)").style([
                    .accessibilityElementsHidden(index < layers.trees.count - 1), .custom(["isFlowLayer": true]),
                ]))
        }
        brick = Brick.overlay { parts }.named("flow")
    }

    /// What one of the bars' buttons does.
    static func navigation(for action: BrickAction, in host: HeadlessHost) -> UserNavigation? {
        action.payload.number.map { host.tap(tab: Int($0)) } ?? host.back
    }

    private mutating func container(_ tree: ScreenTree, safeArea: BrickInsets) -> Brick {
        var inner = safeArea
        guard let front = tree.frontChild else {
            slots.append(Slot(name: "screen\(tree.id)", screen: tree.screen, safeArea: safeArea))
            guard let screen = tree.screen, !(screen is Screen) else { return Brick("screen\(tree.id)").clipped() }
            return Brick.overlay(alignment: .center) { Brick.label("\(type(of: screen))").color(.secondaryLabel) }
        }
        var (above, below): ([Brick], [Brick]) = ([], [])
        if tree.kind == .stack, !front.look.hidesNavigationBar {
            (above, inner.top) = ([Self.navigationBar(of: tree, over: front, safeArea: safeArea)], 0)
        } else if tree.kind == .tabs {
            (below, inner.bottom) = ([Self.tabBar(of: tree, safeArea: safeArea)], 0)
        }
        let content = container(front, safeArea: inner)
        return Brick.column { above + [content] + below }
    }

    private static func navigationBar(of stack: ScreenTree, over front: ScreenTree, safeArea: BrickInsets) -> Brick {
        let previous = front.look.isLocked ? nil : stack.children.dropLast().last
        let backTitle = previous?.look.title.flatMap { $0.count <= 12 ? $0 : nil } ?? "Back"
        let items = Brick.overlay(alignment: .center, customAlignment: previous == nil ? [:] : ["back": .leading]) {
            Brick.label(front.look.title ?? "").font(.system(size: 17, weight: .semibold))
                .style([.accessibilityTraits([.header])]).named("title")
            if previous != nil {
                Brick.row(spacing: 4, alignment: .center) {
                    Brick.image(.symbol("chevron.backward", font: .system(size: 19, weight: .semibold)))
                    Brick.label(backTitle).font(.system(size: 17)).color(.systemBlue)
                }
                .height(44).accessibilityLabel("Back").on(.tap, send: "back").named("back")
            }
        }
        let room = previous == nil ? 32.0 : 200
        let narrowed = items.constraints([.brick("title").width.atMost(.superview.width, constant: -room)])
        return narrowed.height(44)
            .padding(BrickInsets(top: safeArea.top, left: safeArea.left + 8, bottom: 0, right: safeArea.right + 8))
            .named("navigationBar").style([.custom(["isSystemBar": true])])
    }

    private static func tabBar(of tabs: ScreenTree, safeArea: BrickInsets) -> Brick {
        let items = tabs.children.enumerated().map { index, tab in
            let color: BrickColor = index == tabs.selectedTab ? .systemBlue : .systemGray
            let title = tab.look.title ?? tab.frontLine.lazy.compactMap(\.look.title).first ?? "Tab \(index + 1)"
            let item = Brick.column(spacing: 2, alignment: .center) {
                if let image = tab.look.image { Brick.image(image.rendered(.alwaysTemplate)).color(color).size(25) }
                Brick.label(title).font(.system(size: 10, weight: .medium)).color(color)
            }
            return Brick.overlay(alignment: .center) { item }.selected(index == tabs.selectedTab)
                .on(.tap, send: "tab", payload: JSON(index)).named("tab\(index)")
        }
        return Brick.column {
            Brick.separator()
            Brick.row(distribution: .fillEqually) { items }.height(49)
        }
        .padding(BrickInsets(top: 0, left: safeArea.left, bottom: safeArea.bottom, right: safeArea.right))
        .background(barColor).named("tabBar").style([.custom(["isSystemBar": true])])
    }
}
