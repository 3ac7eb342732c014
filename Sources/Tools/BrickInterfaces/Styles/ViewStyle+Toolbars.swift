extension ViewStyle {
    mutating func readToolbar() {
        let written = view.list("items")
        set(Appearance.items, written.map(BrickToolbarItem.init(_:)))
        let appearance = view.child("standardAppearance")
        let black: BrickColor? = view.text("barStyle")?.hasPrefix("black") == true ? .black : nil
        let color = appearance?.color("backgroundColor") ?? view.color("barTintColor") ?? view.color("backgroundColor")
        set(Appearance.barTintColor, color ?? black)
        if written.contains(where: { item in item.child("customView") != nil }) {
            warnings.append("of an item's custom view, only the title or the image is drawn")
        }
    }
}

extension BrickToolbarItem {
    fileprivate init(_ item: InterfaceObject) {
        switch item.text("systemItem") {
        case "flexibleSpace": self = .flexibleSpace
        case "fixedSpace": self = .fixedSpace(max(0, item.length("width") ?? 0))
        default: self = .button(Button(item))
        }
    }
}

extension BrickToolbarItem.Button {
    /// Reads a `barButtonItem`, of a toolbar or of a navigation bar.
    init(_ item: InterfaceObject) {
        let systemName = item.text("systemItem")
        let system = systemName.map(SystemBarItem.init(button:))
        let custom = item.child("customView")
        let state = custom?.child("normal")
        let customTitle =
            state?.localizedText("title", as: "normalTitle", of: custom?.id) ?? custom?.localizedText("text")
        self.init(
            title: system?.title ?? item.localizedText("title") ?? customTitle ?? "",
            image: system?.image ?? item.image("image") ?? state?.image("image"))
        isProminent = ["done", "prominent"].contains(item.text("style")) || ["done", "save"].contains(systemName)
        isEnabled = item.flag("enabled") ?? true
        tintColor = item.color("tintColor")
    }
}
