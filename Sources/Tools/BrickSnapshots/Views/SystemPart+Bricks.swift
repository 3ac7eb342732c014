import BrickHeadlessHosting
import BrickPlayer
import BrickStories

extension SystemPart {
    @MainActor func brick(in setting: Setting) -> Brick {
        let bars = SystemBars(safeArea: setting.safeArea, tint: setting.tint, traits: setting.traits)
        switch self {
        case .navigationBar(let bar):
            var content = SystemBars.NavigationContent(title: bar.title)
            content.titleFont = bar.titleFont
            content.titleColor = bar.titleColor
            content.hasLargeTitle = bar.hasLargeTitle
            content.back = bar.back.map { SystemBars.Back(title: $0.title.isEmpty ? nil : $0.title) }
            content.leading = bar.leading.map(\.button)
            content.trailing = bar.trailing.map(\.button)
            return bars.navigationBar(content)
        case .tabBar(let items, let selected):
            let tabs = items.enumerated().map { index, item in
                var tab = SystemBars.Tab(title: item.title, isSelected: index == selected)
                tab.image = item.image
                tab.badge = item.badge
                return tab
            }
            return bars.tabBar(tabs)
        case .dialog(let title, let message, let items, let isActionSheet):
            let dialogs = SystemDialogs(look: setting.traits.look, tint: setting.tint)
            return dialogs.panel(
                title: title, message: message, choices: items.map(\.choice), isActionSheet: isActionSheet)
        case .accessory(let name):
            return BrickCellAccessory(rawValue: name)?.brick?.style([.tintColor(setting.tint)]) ?? Brick()
        case .sectionTitle(let title, let isHeader, let isFirst, let style, let margin):
            return (BrickListStyle(rawValue: style) ?? .plain).sectionTitle(
                title, isHeader: isHeader, isFirst: isFirst, margin: margin, look: setting.traits.look)
        }
    }
}

extension SystemPart.Item {
    fileprivate var button: SystemBars.Button {
        var button = SystemBars.Button(title: title, image: image)
        button.isProminent = role == .prominent
        button.color = color
        button.reserved = reserved
        button.id = id
        return button
    }

    fileprivate var choice: (title: String, role: FlowChoice.Role) {
        switch role {
        case .standard, .prominent: (title, .standard)
        case .cancel: (title, .cancel)
        case .destructive: (title, .destructive)
        }
    }
}
