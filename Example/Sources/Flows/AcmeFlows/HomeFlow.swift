import AcmeUI
import BrickFlow
import Bricks

struct HomeFlow: TabFlow {
    enum Step: Codable, Hashable {
        case discover, profile
    }

    let tabs: [Step] = [.discover, .profile]
    /// Tells the screens of both tabs of a login or a pledge.
    private let changes: SignalSource<Void> = SignalSource()

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .discover:
            .flow(TabStackFlow(start: .feed, changes: changes)).titled(
                Strings.discover(), image: .symbol("safari.fill"))
        case .profile:
            .flow(TabStackFlow(start: .profile, changes: changes)).titled(
                Strings.profile(), image: .symbol("person.fill"))
        }
    }
}
