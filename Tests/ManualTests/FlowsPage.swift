import BrickTesting
import Testing

enum ShopAction: FlowAction {
    case open(Int)
    case buy
}

@MainActor func listScreen() -> Screen { Screen(Brick.label("List")) }
@MainActor func itemScreen(_ id: Int) -> Screen { Screen(Brick.label("Item \(id)")) }

struct CheckoutFlow: StackFlow {
    typealias Output = Int
    let start = "pay"
    func destination(for step: String) -> FlowDestination<Self> { .screen(Screen(Brick.label(step))) }
}

struct ShopFlow: StackFlow {
    enum Step: Codable, Hashable {
        case list
        case item(Int)
        case checkout
        case thanks(total: Int)
    }
    let start = Step.list

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .list: .screen(listScreen()).titled("Shop")
        case .item(let id): .screen(itemScreen(id))
        case .checkout: .flow(CheckoutFlow(), onFinish: { total in .push(.thanks(total: total)) })
        case .thanks: .screen(Screen(Brick.label("Thank you"))).transition(.fade)
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case ShopAction.open(let id): .push(.item(id))
        case ShopAction.buy: .present(.checkout)
        default: nil
        }
    }

    func open(link: LinkMatch) -> Navigation<Self>? {
        link.parameters["id"]?.integer.map { .stack(.list, .item($0)) }
    }
}

@MainActor @Suite struct FlowsPage {
    @Test func theShop() {
        let shop = FlowDriver(ShopFlow())
        shop.send(ShopAction.open(7))
        shop.send(ShopAction.buy)
        shop.expect(stack: [.list, .item(7)], modals: [.checkout])
        shop.swipeDown()
        shop.swipeBack()
        shop.expect(state: "list")
    }
}
