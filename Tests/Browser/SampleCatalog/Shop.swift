import BrickStories

enum ShopAction: FlowAction {
    case open, buy
}

/// A line of text, and a button if it is given a title.
@MainActor private func page(_ text: String, button: String? = nil, sends action: ShopAction = .open) -> Screen {
    let source = """
        {"style": {"backgroundColor": "systemBackground"}, "layout": {"axis": "vertical", "padding": 20, "spacing": 16},
         "bricks": [
           {"targetClass": "label", "style": {"text": "{{text}}", "font": "title2"}},
           {"if": "button", "targetClass": "button", "on": {"tap": "go"},
            "style": {"tintColor": "@colors.accent", "configuration": {"style": "filled", "title": "{{button}}"}}},
           {"name": "rest"}]}
        """
    let brick = (try? Brick(parsing: source, path: "page")) ?? Brick()
    return Screen(brick, data: ["text": JSON(text), "button": JSON(button ?? "")]) { $0.forward("go", as: action) }
}

struct ShopStack: StackFlow {
    enum Step: Codable, Hashable {
        case list, item, checkout
    }
    let start = Step.list

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .list: .screen(page("New this week", button: "See the lamp")).titled("Products")
        case .item: .screen(page("A desk lamp", button: "Buy", sends: .buy)).titled("Lamp")
        case .checkout: .screen(page("Your basket"))
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case ShopAction.open: .push(.item)
        case ShopAction.buy: .present(.checkout)
        default: nil
        }
    }
}

struct ShopTabs: TabFlow {
    enum Step: Codable, Hashable {
        case shop, account
    }
    let tabs: [Step] = [.shop, .account]

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .shop: .flow(ShopStack()).titled("Shop")
        case .account: .screen(page("Signed out")).titled("Account")
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? { nil }
}
