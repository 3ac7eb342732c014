import BrickTesting
import Testing

func setUpScreenCache() {
    AppEnvironment.replace { $0.screenCache = .standard }
}

@MainActor func offerScreen(bundled: ScreenDocument?) -> Screen {
    let client = ClientManifest(actions: ["buy"], hosts: ["images.example.com"])
    let loader = ScreenLoader(Route(.get, "/screens/offer"), bundled: bundled)
    return Screen(loader, client: client, placeholder: Brick.label("No offer today")) { screen in
        screen.forward("buy", as: ShopAction.buy)
    }
}

@MainActor @Suite struct ServerScreensPage {
    @Test func theOffer() async {
        let offer = ScreenDocument(Brick.label(.template("{{percent}}% off")), data: ["percent": 20])
        let reply: String = offer.json.description
        let service = MockService()
        service.on(Route(.get, "/screens/offer")) { _ in APIResponse(body: .init(reply.utf8)) }
        await withEnvironment(service: service) { await ScreenDriver(offerScreen(bundled: nil)).expect("20% off") }
    }
}
