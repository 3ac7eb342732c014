/// Likenesses of UIKit's navigation bar and tab bar, for a flow and for a storyboard's scenes.
package struct SystemBars {
    package struct Button {
        /// What VoiceOver says, and what shows where there is no image.
        package var title: String
        package var image: BrickImage?
        /// Whether its title is bold, as that of a Done button is.
        package var isProminent: Bool = false
        /// Nil for the tint.
        package var color: BrickColor?
        /// The room that is kept, in place of the title and the image, for a view of the app's own.
        package var reserved: BrickSize?
        /// The accessibility identifier of that room, or else of the button.
        package var id: String?
        /// The name of the action that a tap sends.
        var action: String = "button"

        package init(title: String, image: BrickImage?) {
            self.title = title
            self.image = image
        }
    }

    package struct Back {
        /// That of the screen before.
        let title: String?

        package init(title: String?) {
            self.title = title
        }
    }

    package struct NavigationContent {
        package var title: String?
        package var titleFont: BrickFont?
        package var titleColor: BrickColor?
        package var hasLargeTitle: Bool = false
        package var back: Back?
        /// Both from the leading side to the trailing side.
        package var leading: [Button] = []
        package var trailing: [Button] = []
        var search: Brick?

        package init(title: String?) {
            self.title = title
        }
    }

    package struct Tab {
        package var title: String
        package var isSelected: Bool
        package var image: BrickImage?
        package var badge: String?

        package init(title: String, isSelected: Bool) {
            self.title = title
            self.isSelected = isSelected
        }
    }

    private let safeArea: BrickInsets
    private let tint: BrickColor
    private let traits: Traits

    private static let color: BrickColor = BrickColor(light: BrickColor(rgb: 0xF9F9F9), dark: BrickColor(rgb: 0x161616))

    private static let backTitles: [Substring: String] = [
        "ar": "رجوع", "de": "Zurück", "es": "Atrás", "fr": "Retour", "he": "חזרה", "it": "Indietro", "ja": "戻る",
        "ko": "뒤로", "pt": "Voltar", "ru": "Назад", "zh": "返回",
    ]

    package init(safeArea: BrickInsets, tint: BrickColor, traits: Traits) {
        self.safeArea = safeArea
        self.tint = tint
        self.traits = traits
    }

    private var metrics: BarMetrics { traits.look.bars }

    package func navigationBar(_ content: NavigationContent) -> Brick {
        // As in UIKit, a leading button takes the place of the back button.
        let sides: [(brick: Brick?, alignment: OverlayAlignment)] = [
            (buttons(content.leading, at: .leading) ?? content.back.map(back), .leading),
            (buttons(content.trailing, at: .trailing), .trailing),
        ]
        let shown = sides.compactMap { side in side.brick.map { (brick: $0, alignment: side.alignment) } }
        let alignments = Dictionary(shown.map { ($0.brick.name, $0.alignment) }) { first, _ in first }
        let items = Brick.overlay(alignment: .center, customAlignment: alignments) {
            title(content.hasLargeTitle ? nil : content.title, of: content)
            shown.map(\.brick)
        }
        let room = shown.isEmpty ? 32.0 : 200
        var bar = items.constraints([.brick("title").width.atMost(.superview.width, constant: -room)]).height(44)
        var rows = [bar]
        if metrics.floats {
            rows = [bar.padding(BrickInsets(left: 8, bottom: metrics.navigationBarHeight - 44, right: 8))]
        }
        if content.hasLargeTitle {
            let large = title(content.title, of: content).font(.system(size: 34, weight: .bold))
            rows.append(large.height(metrics.largeTitleHeight).padding(horizontal: 8).named("largeTitle"))
        }
        if let search = content.search { rows.append(search.named("search")) }
        bar = rows.count == 1 ? rows[0] : Brick.column { rows }
        return bar.padding(
            BrickInsets(top: safeArea.top, left: safeArea.left + 8, bottom: 0, right: safeArea.right + 8)
        )
        .named("navigationBar").asSystemPart
    }

    package func tabBar(_ tabs: [Tab]) -> Brick {
        let items = tabs.enumerated().map { index, tab in
            let restingColor: BrickColor = metrics.floats ? .label : .systemGray
            let color = tab.isSelected ? tint : restingColor
            let item = Brick.column(spacing: 2, alignment: .center) {
                if let image = tab.image { Brick.image(image.rendered(.alwaysTemplate)).color(color).size(25) }
                Brick.label(tab.title).font(.system(size: 10, weight: .medium)).color(color)
            }
            let content = Brick.overlay(alignment: .center) {
                item
                if let text = tab.badge { badge(text) }
            }
            let marked =
                metrics.floats && tab.isSelected ? content.background(.tertiarySystemFill).cornerRadius(27) : content
            return marked.selected(tab.isSelected).on(.tap, send: "tab", payload: JSON(index)).named("tab\(index)")
        }
        guard !metrics.floats else { return floatingTabBar(items) }
        return Brick.column {
            Brick.separator()
            Brick.row(distribution: .fillEqually) { items }.height(metrics.tabBarHeight)
        }
        .padding(BrickInsets(top: 0, left: safeArea.left, bottom: safeArea.bottom, right: safeArea.right))
        .background(Self.color).named("tabBar").asSystemPart
    }

    /// A capsule that is as wide as its tabs need, at the top of the room that the bar takes.
    private func floatingTabBar(_ items: [Brick]) -> Brick {
        let width = 94 * Double(items.count) + 8
        let capsule = Brick.row(distribution: .fillEqually) { items }.padding(4).height(62).glass(radius: 31)
        let bottom = max(8, metrics.tabBarHeight + safeArea.bottom - 62)
        return Brick.overlay(alignment: .top) { capsule.named("capsule") }
            .padding(BrickInsets(top: 0, left: safeArea.left + 21, bottom: bottom, right: safeArea.right + 21))
            .constraints([.brick("capsule").width.equal(to: width).priority(900)]).named("tabBar").asSystemPart
    }

    private func title(_ text: String?, of content: NavigationContent) -> Brick {
        let label = Brick.label(text ?? "").font(content.titleFont ?? .system(size: 17, weight: .semibold))
            .style([.accessibilityTraits([.header])]).named("title")
        return content.titleColor.map { label.color($0) } ?? label
    }

    /// An empty brick moves it from the middle of its tab to the upper trailing corner of the image.
    private func badge(_ text: String) -> Brick {
        let label = Brick.label(text).font(.system(size: 13)).color(.white).named("badgeText")
        let capsule = label.padding(horizontal: 5).height(18).background(.systemRed).cornerRadius(9).named("capsule")
        return Brick.row(alignment: .top) {
            Brick("inset").width(32)
            capsule
        }
        .height(45).named("badge")
    }

    /// Its label is "Back" in every language, so that one set of steps plays in all.
    private func back(_ back: Back) -> Brick {
        guard !metrics.floats else {
            var chevron = Button(
                title: "Back", image: .symbol("chevron.backward", font: .system(size: 19, weight: .medium)))
            chevron.action = "back"
            return button(chevron).glass(radius: 22).named("back")
        }
        let plain = Self.backTitles[traits.language.prefix { $0.isLetter }] ?? "Back"
        return Brick.row(spacing: 4, alignment: .center) {
            Brick.image(.symbol("chevron.backward", font: .system(size: 19, weight: .semibold))).color(tint)
            Brick.label(back.title.flatMap { $0.count <= 12 ? $0 : nil } ?? plain).font(.system(size: 17)).color(tint)
        }
        .height(44).accessibilityLabel("Back").on(.tap, send: "back").named("back")
    }

    /// Nil if there are none.
    private func buttons(_ buttons: [Button], at edge: BarEdge) -> Brick? {
        guard let first = buttons.first else { return nil }
        let named = buttons.enumerated().map { index, each in button(each).named("button\(index)") }
        let group = buttons.count == 1 ? button(first) : Brick.row { named }
        let shown = metrics.floats ? group.glass(radius: 22) : group
        return shown.named(edge.rawValue + (buttons.count == 1 ? "Button" : "Buttons"))
    }

    private func button(_ button: Button) -> Brick {
        let color = button.color ?? (metrics.floats ? .label : tint)
        let glassPadding: Double = button.image == nil ? 16 : 11
        let padding = metrics.floats ? glassPadding : 8
        let identity: [Appearance] = button.id.map { [.accessibilityIdentifier($0)] } ?? []
        if let size = button.reserved {
            let room = Brick("room").width(size.width).height(size.height).style(identity)
            return Brick.row(alignment: .center) { room }.padding(horizontal: metrics.floats ? 4 : 8).height(44)
        }
        return Brick.row(alignment: .center) {
            if let image = button.image {
                Brick.image(image.rendered(.alwaysTemplate)).color(color).size(22)
            } else {
                Brick.label(button.title).font(.system(size: 17, weight: button.isProminent ? .semibold : nil)).color(
                    color)
            }
        }
        .padding(horizontal: padding).height(44).accessibilityLabel(button.title).on(.tap, send: button.action).style(
            identity)
    }
}
