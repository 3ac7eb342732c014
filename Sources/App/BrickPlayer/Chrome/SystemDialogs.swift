/// Likenesses of UIKit's alerts, action sheets and menus. Each choice sends `choose` with its index.
@MainActor package struct SystemDialogs {
    private typealias Choice = (offset: Int, element: FlowChoice.Label)

    let look: SystemLook
    let tint: BrickColor

    private static let material: BrickColor = BrickColor(
        light: BrickColor(rgb: 0xF0F0F0), dark: BrickColor(rgb: 0x252525))

    private var isGlass: Bool { look.bars.floats }
    var alertWidth: Double { isGlass ? 320 : 270 }
    var menuWidth: Double { 250 }

    package init(look: SystemLook, tint: BrickColor) {
        self.look = look
        self.tint = tint
    }

    /// For a `UIAlertController`. Only an action sheet without glass takes the width that it is given.
    package func panel(
        title: String?, message: String?, choices: [(title: String, role: FlowChoice.Role)], isActionSheet: Bool
    ) -> Brick {
        let dialog = Dialog(
            isActionSheet ? .actionSheet(nil) : .alert, title: title, message: message,
            choices: choices.map { FlowChoice($0.title, role: $0.role) })
        return (isActionSheet && !isGlass ? actionSheet(dialog, isPopover: false) : alert(dialog).width(alertWidth))
            .asSystemPart
    }

    func alert(_ dialog: Dialog) -> Brick {
        let choices = Array(dialog.choices.map(\.label).enumerated())
        let cancels = choices.filter { $0.element.role == .cancel }
        let others = choices.filter { $0.element.role != .cancel }
        // Two short choices stand side by side, the one that cancels first. In a column it is last.
        var isPair = choices.count == 2 && choices.allSatisfy { $0.element.title.count <= 12 }
        if case .actionSheet = dialog.style { isPair = false }
        let buttons = (isPair ? cancels + others : others + cancels).map { button($0, font: .body, height: 44) }
        guard !isGlass else {
            let group =
                isPair
                ? Brick.row(spacing: 8, distribution: .fillEqually) { buttons } : Brick.column(spacing: 8) { buttons }
            return panel([heading(of: dialog), group.padding(16).named("choices")].compactMap(\.self), radius: 34)
        }
        let pair = Brick.row(distribution: .fillEqually) {
            buttons.prefix(1).map(\.self)
            buttons.dropFirst().map { button in Brick.row { [Brick.separator(), button] } }
        }
        return panel(separated([heading(of: dialog)].compactMap(\.self) + (isPair ? [pair] : buttons)), radius: 14)
    }

    /// The choice that cancels stands apart, or is left out of a popover, which a tap beside it closes.
    func actionSheet(_ dialog: Dialog, isPopover: Bool) -> Brick {
        let choices = Array(dialog.choices.map(\.label).enumerated())
        let others = choices.filter { $0.element.role != .cancel }.map { button($0, font: .title3, height: 57) }
        let heading = [heading(of: dialog)].compactMap(\.self)
        guard !isGlass else {
            return panel(heading + [Brick.column(spacing: 8) { others }.padding(16).named("choices")], radius: 34)
        }
        let main = panel(separated(heading + others), radius: 14)
        guard !isPopover, let cancel = choices.first(where: { $0.element.role == .cancel }) else { return main }
        let apart = button(cancel, font: .title3, height: 57).background(.tertiarySystemBackground)
        return Brick.column(spacing: 8) { [main, apart.cornerRadius(14, curve: .continuous)] }.named("panels")
    }

    func menu(_ items: [FlowChoice.Label]) -> Brick {
        let rows = items.enumerated().map { index, item in
            let color: BrickColor = item.role == .destructive ? .systemRed : .label
            let title = Brick.label(item.title).lines(0).color(color).padding(vertical: 11)
            let image = item.image.map { Brick.image($0.rendered(.alwaysTemplate)).color(color).size(22) }
            let parts = (isGlass ? [image, title] : [title, image]).compactMap(\.self)
            return Brick.row(spacing: 12, alignment: .center) { parts }.padding(horizontal: isGlass ? 24 : 16)
                .on(.tap, send: "choose", payload: JSON(index)).named("choice\(index)")
        }
        guard isGlass else { return panel(separated(rows), radius: 13) }
        return panel([Brick.column { rows }.padding(vertical: 10)], radius: 32)
    }

    /// Nil for a dialog with neither a title nor a message.
    private func heading(of dialog: Dialog) -> Brick? {
        var isQuiet = false
        if case .actionSheet = dialog.style { isQuiet = !isGlass }
        func text(_ text: String?, _ font: BrickFont, _ color: BrickColor) -> Brick? {
            guard let text, !text.isEmpty else { return nil }
            return Brick.label(text).font(font).color(color).lines(0).textAlignment(isGlass ? .natural : .center)
        }
        let titleFont: BrickFont = isQuiet ? BrickFont.footnote.weight(.semibold) : .headline
        let title = text(dialog.title, titleFont, isQuiet ? .secondaryLabel : .label)
        let message = text(
            dialog.message, isGlass ? .subheadline : .footnote, isQuiet || isGlass ? .secondaryLabel : .label)
        let labels = [title?.named("title"), message?.named("message")].compactMap(\.self)
        guard !labels.isEmpty else { return nil }
        let insets =
            isGlass
            ? BrickInsets(top: 22, left: 30, bottom: 4, right: 30)
            : BrickInsets(horizontal: 16, vertical: isQuiet ? 14 : 20)
        return Brick.column(spacing: isGlass ? 8 : 4) { labels }.padding(insets).named("heading")
    }

    private func button(_ choice: Choice, font: BrickFont, height: Double) -> Brick {
        let role = choice.element.role
        var shownFont = role == .cancel ? font.weight(.semibold) : font
        if isGlass { shownFont = BrickFont.body.weight(.medium) }
        let plainColor = isGlass ? .label : tint
        let color = role == .destructive ? .systemRed : plainColor
        let title = Brick.label(choice.element.title).font(shownFont).color(color).lines(0).textAlignment(.center)
        var button = Brick.row(alignment: .center) { title }.padding(horizontal: 12, vertical: 10)
            .height(atLeast: isGlass ? 48 : height)
        if isGlass { button = button.background(.secondarySystemFill).cornerRadius(24, curve: .continuous) }
        return button.on(.tap, send: "choose", payload: JSON(choice.offset)).named("choice\(choice.offset)")
    }

    private func separated(_ parts: [Brick]) -> [Brick] {
        Array(parts.flatMap { part in [Brick.separator(), part] }.dropFirst())
    }

    /// What is too tall for the screen scrolls.
    private func panel(_ parts: [Brick], radius: Double) -> Brick {
        var scroll = Brick.scroll { Brick.column { parts }.named("content") }
        scroll.layout = .literal(Arrangement.stack(.vertical).constraints(["content.height <= superview.height @700"]))
        let clipped = scroll.cornerRadius(radius, curve: .continuous).named("scroll")
        let panel = Brick.overlay { clipped }.named("panel")
        guard !isGlass else { return panel.glass(radius: radius) }
        return panel.background(Self.material).cornerRadius(radius, curve: .continuous)
    }
}
