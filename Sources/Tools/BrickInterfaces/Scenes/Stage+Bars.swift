import BrickPlayer

extension Stage {
    func placeNavigationBar(
        _ navigation: SceneBars.Navigation, over controller: InterfaceObject, in room: Room, sample: SampleContent
    ) throws(Diagnostic) -> PlacedView {
        let item = controller.child("navigationItem")
        var content = navigationContent(of: item, in: navigation.bar)
        content.title = content.title ?? controller.localizedText("title")
        if let previous = navigation.previous {
            let before = previous.child("navigationItem")
            let ownTitle = before?.child("backBarButtonItem")?.localizedText("title")
            content.back = SystemBars.Back(
                title: ownTitle ?? before?.localizedText("title") ?? previous.localizedText("title"))
        }
        let prefersLarge = navigation.bar?.flag("largeTitles") == true && sizeClasses.vertical == .regular
        content.hasLargeTitle = prefersLarge && item?.text("largeTitleDisplayMode") != "never"
        return try place(
            content, item: item, of: navigation.bar ?? controller, isBar: navigation.bar != nil, in: room,
            sample: sample)
    }

    func placeTabBar(_ tabs: SceneBars.Tabs, in room: Room) throws(Diagnostic) -> PlacedView {
        let children = tabs.controller?.destinations(ofKind: .relationship) ?? []
        let items = children.map { child -> SystemBars.Tab in
            let scene = child.kind == "viewControllerPlaceholder" ? referencedScene(of: child) : child
            var tab = tab(
                for: scene?.child("tabBarItem") ?? child.child("tabBarItem"), isSelected: child.id == tabs.selected?.id)
            if tab.title.isEmpty, tab.image == nil { tab.title = scene?.localizedText("title") ?? "" }
            return tab
        }
        return try place(items, of: tabs.controller?.child("tabBar"), in: room)
    }

    /// The items of a navigation bar or a tab bar that is a view among others.
    func placeContent(ofBar bar: InterfaceObject, in room: Room, sample: SampleContent) throws(Diagnostic) -> PlacedView
    {
        var inner = room
        inner.safeArea = .zero
        let items = bar.list("items")
        guard bar.kind == "navigationBar" else {
            return try place(items.map { tab(for: $0, isSelected: false) }, of: bar, in: inner)
        }
        let content = navigationContent(of: items.last, in: bar)
        return try place(content, item: items.last, of: bar, isBar: true, in: inner, sample: sample)
    }

    private func navigationContent(of item: InterfaceObject?, in bar: InterfaceObject?) -> SystemBars.NavigationContent
    {
        func buttons(_ side: String) -> [SystemBars.Button] {
            let single = [item?.child(side + "BarButtonItem")].compactMap(\.self)
            return (single + (item?.list(side + "BarButtonItems") ?? [])).compactMap(SystemBars.Button.init)
        }
        var content = SystemBars.NavigationContent(title: item?.localizedText("title"))
        content.leading = buttons("left")
        // The first of the right items is the outermost.
        content.trailing = buttons("right").reversed()
        let attributes = bar?.appearance?.child("titleTextAttributes") ?? bar?.child("titleTextAttributes")
        content.titleFont = attributes?.font()
        content.titleColor = attributes?.color("textColor") ?? (bar?.isBlack == true ? .white : nil)
        return content
    }

    /// `source` is the bar or, where there is none in the file, the controller.
    private func place(
        _ content: SystemBars.NavigationContent, item: InterfaceObject?, of source: InterfaceObject, isBar: Bool,
        in room: Room, sample: SampleContent
    ) throws(Diagnostic) -> PlacedView {
        let bar = isBar ? source : nil
        let titleView = item?.child("titleView")
        var content = content
        if titleView != nil { content.title = nil }
        var brick = systemBars(for: bar, in: room).navigationBar(content)
        if let color = bar?.barColor { brick = brick.background(color) }
        var placed = try place(bar: brick, at: (item ?? source).position, in: room)
        placed.id = item?.id
        if item?.text("prompt") != nil { placed.layer.meaning.warnings.append("'prompt' is left out") }
        guard let titleView else { return placed }

        var inner = Room(size: titleView.storedFrame?.size ?? BrickSize(width: 200, height: 33))
        inner.tint = bar?.color("tintColor") ?? room.tint
        inner.isMirrored = room.isMirrored
        let row = BrickRect(x: 0, y: room.safeArea.top, width: room.size.width, height: 44)
        placed.add(try place(titleView, in: inner, sample: sample), at: grid.aligned(row.centering(inner.size)).origin)
        return placed
    }

    private func place(_ tabs: [SystemBars.Tab], of bar: InterfaceObject?, in room: Room) throws(Diagnostic)
        -> PlacedView
    {
        var brick = systemBars(for: bar, in: room).tabBar(tabs)
        if let color = bar?.barColor { brick = brick.background(color) }
        return try place(bar: brick, at: bar?.position ?? .unknown, in: room)
    }

    private func place(bar: Brick, at position: SourcePosition, in room: Room) throws(Diagnostic) -> PlacedView {
        try place(part: bar.attributed(to: position), width: room.size.width, height: nil, isMirrored: room.isMirrored)
    }

    private func systemBars(for bar: InterfaceObject?, in room: Room) -> SystemBars {
        let tint = bar?.color("selectedImageTintColor") ?? bar?.color("tintColor") ?? room.tint ?? .systemBlue
        return SystemBars(safeArea: room.safeArea, tint: tint, traits: traits)
    }

    private func tab(for item: InterfaceObject?, isSelected: Bool) -> SystemBars.Tab {
        let system = item?.text("systemItem").map(SystemBarItem.init(tab:))
        var tab = SystemBars.Tab(title: system?.title ?? item?.localizedText("title") ?? "", isSelected: isSelected)
        tab.image = system?.image ?? (isSelected ? item?.image("selectedImage") : nil) ?? item?.image("image")
        tab.badge = item?.text("badgeValue")
        return tab
    }
}

extension SystemBars.Button {
    /// Nil for a space.
    fileprivate init?(_ item: InterfaceObject) {
        guard item.text("systemItem")?.hasSuffix("Space") != true else { return nil }
        let button = BrickToolbarItem.Button(item)
        self.init(title: button.title ?? "", image: button.image)
        isProminent = button.isProminent
        color = button.isEnabled ? button.tintColor : .tertiaryLabel
    }
}

extension InterfaceObject {
    /// The appearance that a bar has while its content is at the top.
    fileprivate var appearance: InterfaceObject? { child("scrollEdgeAppearance") ?? child("standardAppearance") }
    fileprivate var isBlack: Bool { text("barStyle")?.hasPrefix("black") == true }

    fileprivate var barColor: BrickColor? {
        appearance?.color("backgroundColor") ?? color("barTintColor") ?? color("backgroundColor")
            ?? (isBlack ? .black : nil)
    }
}
