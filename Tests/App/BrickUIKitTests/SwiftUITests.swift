import Observation
import SwiftUI
import Testing

@testable import BrickUIKit

struct Greeting: View {
    @Environment(\.liveStyles) var live

    var body: some View {
        Text(live { Traits.current.interfaceStyle == .dark ? "Good night" : "Good day" })
    }
}

@MainActor @Suite(OnAPhone()) struct SwiftUITests {
    let renderer = StandInRenderer()
    let window = UIWindow()

    @Test func aBrickViewUpdatesItsViewsInPlaceAndFitsItsBrick() {
        var opened: [String] = []
        let card = Brick.column { Brick.label(.template("{{name}}")).height(50).on(.tap, send: "open") }
        renderer.proposal.width = 200
        renderer.show(BrickView(card, data: ["name": "Lamp"]))
        let label = renderer.view.first(UILabel.self)
        renderer.show(BrickView(card, data: ["name": "Desk"]) { opened.append($0.name) })
        label?.gestureRecognizers?.first?.send()
        #expect(label?.text == "Desk" && opened == ["open"] && renderer.sizes == [CGSize(width: 200, height: 50)])
    }

    @Test func aScreenFollowsItsDataAndHearsThatItAppears() async {
        var appearances = 0
        let screen = Screen(Brick.label(.template("{{name}}")), data: ["name": "Lamp"])
        screen.subscriptions.append(screen.lifecycle.didAppear.signal.observe { appearances += 1 })
        renderer.show(BrickView(screen))
        window.addSubview(renderer.view)
        screen["name"] = "Desk"
        await nextTurn()
        #expect(renderer.view.texts == ["Desk"] && appearances == 1)
    }

    @Test func aSwiftUIViewIsABricksChild() {
        BrickViews.register("Rating") { brick in Text("\(Int(brick["stars"]?.number ?? 0)) stars") }
        let controller = UIViewController()
        window.rootViewController = controller
        for stars in [3, 4] {
            let rating = Brick("rating", BrickClass("Rating")).style([.custom(["stars": JSON(stars)])])
            controller.view.configure(as: Brick.column { rating })
            #expect(window.texts == ["\(stars) stars"] && controller.children.count == 1)
        }
        controller.view.configure(as: Brick.column { Brick.label("None") })
        #expect(controller.children.isEmpty)
    }

    @Test func aSwiftUIViewIsAFlowsScreen() {
        struct Hello: StackFlow {
            let start = 0
            func destination(for step: Int) -> FlowDestination<Self> { .view { _ in Greeting() } }
        }
        window.rootViewController = FlowController(FlowRunner(Hello()))
        window.layoutIfNeeded()
        #expect(window.texts == ["Good day"])
    }

    @Test func liveStylesHaveTheViewsTraitsAndAreObserved() {
        let changes = Locked(0)
        withObservationTracking {
            renderer.show(Greeting().environment(\.colorScheme, .dark))
        } onChange: {
            changes.withLock { $0 += 1 }
        }
        AppChanges.shared.announce()
        #expect(renderer.view.texts == ["Good night"] && changes.withLock { $0 } == 1)
        var environment = EnvironmentValues()
        environment.dynamicTypeSize = .accessibility5
        #expect(environment.liveStyles.traits.contentSize == ContentSize.allCases.last)
    }

    @Test func valuesHaveSwiftUICounterparts() {
        #expect(Color(BrickColor.systemBackground).standInColor.cgColor.components == [1, 1, 1, 1])
        #expect(Font(BrickFont.body).standInFont.pointSize == 17)
        #expect(
            EdgeInsets(BrickInsets(top: 1, left: 2, bottom: 3, right: 4))
                == EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))
        var plain = TextRun("Read ")
        var marked = TextRun("more")
        plain.kern = 2
        marked.isUnderlined = true
        let text = AttributedString(runs: [plain, marked])
        #expect(String(text.characters) == "Read more")
        #expect(text.runs.map { $0[AttributeScopes.SwiftUIAttributes.KerningAttribute.self] } == [2, nil])
        #expect(text.runs.map { $0[AttributeScopes.SwiftUIAttributes.UnderlineStyleAttribute.self] } == [nil, .single])
    }
}
