/// Where each kind of modal stands, and what lies between it and the layers below.
extension FlowChrome {
    private var isGlass: Bool { setting.traits.look.bars.floats }

    /// `height` counts the modals from the last one that fills the screen.
    mutating func modal(_ tree: ScreenTree, at index: Int, height: Int) -> Brick {
        switch tree.modalStyle {
        case .fullScreen, .overlay:
            return clear(tree, safeArea: setting.safeArea)
        case .sheet where setting.hasCompactHeight:
            return opaque(tree, safeArea: setting.safeArea)
        case .sheet(let detents, let showsGrabber):
            return sheet(tree, detents: detents, showsGrabber: showsGrabber, height: height)
        case .popover(let size, let anchor):
            let card = opaque(tree, safeArea: .zero).cornerRadius(isGlass ? 32 : 13, curve: .continuous).clipped()
            let floating = Brick.overlay { card.named("card") }.style([.intrinsicSize(size)])
            return popover(floating, width: size.width, at: anchor, below: index)
        case .dialog:
            return (tree.screen as? Dialog).map { dialog($0, tint: tree.look.tint, at: index) } ?? Brick()
        }
    }

    /// Nil unless a bar button's menu is open.
    mutating func menu(over layers: ScreenLayers) -> Brick? {
        guard let (id, edge) = setting.state.openMenu, let front = layers.frontLine.last, front.id == id,
            let items = front.look.barButtons[edge]?.menu
        else { return nil }
        let dialogs = SystemDialogs(look: setting.traits.look, tint: .systemBlue)
        return popover(dialogs.menu(items), width: dialogs.menuWidth, at: .barButton(edge), below: layers.trees.count)
            .named("menu").asSystemPart
    }

    private mutating func dialog(_ dialog: Dialog, tint: BrickColor?, at index: Int) -> Brick {
        let dialogs = SystemDialogs(look: setting.traits.look, tint: tint ?? .systemBlue)
        let safeArea = setting.safeArea
        let isWide = setting.traits.horizontalSizeClass == .regular
        var panel = dialogs.alert(dialog).width(min(dialogs.alertWidth, setting.size.width))
        var placement = Placement.center
        var isDismissible = false
        if case .actionSheet(let anchor) = dialog.style {
            isDismissible = true
            if let anchor, isWide || isGlass {
                let sheet = dialogs.actionSheet(dialog, isPopover: true)
                let layer = popover(sheet, width: isGlass ? 240 : 304, at: anchor, below: index)
                return Brick.overlay { layer.named("dialog").asSystemPart }
            } else if isWide, !isGlass {
                panel = dialogs.actionSheet(dialog, isPopover: true).width(min(304, setting.size.width))
            } else if !isGlass {
                // On a phone on its side it is no wider than the phone is upright.
                let width = min(setting.size.width, setting.size.height) - 16
                panel = dialogs.actionSheet(dialog, isPopover: false).width(max(0, width))
                placement = .bottom
            }
        }
        let insets = BrickInsets(top: safeArea.top, bottom: max(8, safeArea.bottom))
        let layer = veiled(panel, placement, insets: insets, alpha: 0.2, isDismissible: isDismissible)
        return Brick.overlay { layer.named("dialog").asSystemPart }
    }

    // MARK: Sheets

    /// The heights that a sheet can rest at, from the lowest up, with the unsafe area below it.
    static func heights(of detents: [SheetDetent], in setting: Setting) -> [Double] {
        guard !setting.hasCompactHeight else { return [setting.size.height] }
        let bottom = setting.safeArea.bottom
        let tallest = max(0, setting.size.height - setting.safeArea.top - 10)
        let heights = detents.map { detent in
            switch detent {
            case .large: tallest
            case .medium: (0.56 * (tallest - bottom)).rounded() + bottom
            case .height(let height): height + bottom
            }
        }
        return Set(heights.map { min(max(0, $0), tallest) }).sorted()
    }

    private mutating func sheet(_ tree: ScreenTree, detents: [SheetDetent], showsGrabber: Bool, height: Int) -> Brick {
        let heights = Self.heights(of: detents, in: setting)
        let resting = heights[min(setting.state.raisedDetents[tree.id, default: 0], heights.count - 1)]
        let isLow = resting < Self.heights(of: [.large], in: setting)[0]
        var outside = BrickInsets(
            top: isLow ? setting.size.height - resting : setting.safeArea.top + 10 * Double(height))
        var safeArea = setting.safeArea
        safeArea.top = isGlass ? 16 : 0
        if isLow, isGlass {
            outside = BrickInsets(top: max(0, outside.top - 8), left: 8, bottom: 8, right: 8)
        }
        var card = opaque(tree, safeArea: safeArea)
        if showsGrabber {
            let grabber = Brick("grabber").width(36).height(5).background(.tertiaryLabel).cornerRadius(2.5)
            let target = grabber.padding(horizontal: 12, vertical: 5).accessibilityLabel("Sheet Grabber")
            card = Brick.overlay(customAlignment: ["grabber": .top]) {
                card.named("card")
                target.on(.tap, send: "nextDetent").asSystemPart
            }
        }
        let radius: Double = isGlass ? 38 : 10
        // Only a floating sheet has corners at the bottom.
        let lower = outside.bottom > 0 ? radius : 0
        let radii = BrickCornerRadii(
            topLeading: radius, topTrailing: radius, bottomLeading: lower, bottomTrailing: lower)
        let rounded = card.style([.cornerRadii(radii), .cornerCurve(.continuous)]).clipped()
        guard isLow || isGlass else { return rounded.padding(outside).background(BrickColor.black.withAlpha(0.25)) }
        let holder = Brick.overlay { rounded.named("sheet") }
        return veiled(holder, .filling, insets: outside, alpha: 0.2, isDismissible: isLow)
    }

    // MARK: Popovers

    /// A card below its anchor, or above it if that is in the lower half of the screen.
    private mutating func popover(_ card: Brick, width: Double, at anchor: PopoverAnchor, below layer: Int) -> Brick {
        anchors.append((anchor, layer - 1))
        let size = setting.size
        let safeArea = setting.safeArea
        let target = setting.anchorFrames[anchor] ?? BrickRect(x: size.width / 2, y: safeArea.top, width: 0, height: 0)
        let margin = 10.0
        let shownWidth = max(0, min(width, size.width - safeArea.left - safeArea.right - 2 * margin))
        let rightmost = size.width - safeArea.right - margin - shownWidth
        let left = max(safeArea.left + margin, min(target.midX - shownWidth / 2, rightmost))
        let isBelow = target.midY < size.height / 2
        var insets = BrickInsets(
            top: safeArea.top, left: max(0, min(left, size.width - shownWidth)), bottom: max(margin, safeArea.bottom))
        if isBelow { insets.top = max(0, target.maxY) + 6 } else { insets.bottom = max(0, size.height - target.y) + 6 }

        let shadow: [Appearance] = [
            .shadowOpacity(0.15), .shadowRadius(20), .shadowOffset(BrickSize(width: 0, height: 6)),
        ]
        let floating = Brick.overlay { card }.width(shownWidth).style(shadow)
        return veiled(floating, isBelow ? .hanging : .standing, insets: insets, alpha: 0, isDismissible: true)
    }

    /// A veil over the whole screen, and a card in front of it that keeps `insets` from the screen's edges.
    ///
    /// The two are siblings, since a view around the card would take the taps that are meant for the veil.
    private func veiled(_ card: Brick, _ placement: Placement, insets: BrickInsets, alpha: Double, isDismissible: Bool)
        -> Brick
    {
        var veil = Brick("veil").background(BrickColor.black.withAlpha(alpha)).asSystemPart
        if isDismissible { veil = veil.accessibilityLabel("Dismiss").on(.tap, send: "dismiss") }
        let top = "card.top >= superview.top + \(insets.top.plainDescription)"
        let bottom = "card.bottom <= superview.bottom - \(insets.bottom.plainDescription)"
        let left = "card.left == superview.left + \(insets.left.plainDescription)"
        let centered = "card.centerX == superview.centerX"
        func exact(_ bound: String) -> String { bound.replacing(">=", with: "==").replacing("<=", with: "==") }
        let rules: [String] =
            switch placement {
            case .filling: [exact(top), exact(bottom), left, centered]
            case .center: [top, bottom, centered, "card.centerY == superview.centerY @600"]
            case .bottom: [top, exact(bottom), centered]
            case .hanging: [exact(top), bottom, left]
            case .standing: [top, exact(bottom), left]
            }
        let layout = Arrangement(["H:|[veil]|", "V:|[veil]|"]).constraints(rules + ["card.height == 0 @40"])
        return Brick(layout: layout) { [veil, card.named("card")] }
    }
}

/// Where a card stands between its insets.
private enum Placement {
    case filling, center, bottom
    /// At the left inset, and at the top or at the bottom.
    case hanging, standing
}
