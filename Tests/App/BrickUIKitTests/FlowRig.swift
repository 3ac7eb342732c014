import BrickUIKit
import UIKit

enum Go: FlowAction, Equatable {
    case push(Int)
    case pop
    case present(Int)
    case dismiss
    case tab(Int)
    case tabs([Int])
    case badge(String?, on: Int)
    case dismissAll
    case logIn, logOut
}

/// The last digit of a page chooses how it is shown.
struct Pages: StackFlow {
    enum Step: Codable, Hashable {
        case page(Int)
        case modal(Int)
    }
    var start = Step.page(0)

    func destination(for step: Step) -> FlowDestination<Self> {
        switch step {
        case .modal(let number):
            return .flow(Pages(start: .page(number))).transition(number % 10 == 2 ? .fade : .automatic)
        case .page(let number):
            let page = FlowDestination<Self>.screen(Screen(Brick.label("page \(number)"))).titled("\(number)")
            return switch number % 10 {
            case 2: page.transition(.slide)
            case 3: page.hidingNavigationBar()
            case 4: page.locked()
            case 5: page.interactors(.edgePan(from: .trailing, sends: Go.push(6)), .tap(sends: Go.pop))
            case 6:
                page.interactors(.edgePan(from: .bottom, sends: Go.present(7)), .edgePan(from: .top, sends: Go.logOut))
            case 8: page.barButton("Close", at: .leading, sends: Go.dismiss)
            default: page
            }
        }
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case Go.push(let number): .push(.page(number))
        case Go.pop: .pop
        case Go.present(let number): .present(.modal(number))
        case Go.dismiss: .dismiss
        case Go.dismissAll: .dismissAll
        default: nil
        }
    }

    func open(link: LinkMatch) -> Navigation<Self>? { Int(link.route).map { .stack(start, .page($0)) } }
}

struct Home: TabFlow {
    let tabs = [0, 1]

    func destination(for step: Int) -> FlowDestination<Self> { .flow(Pages()).titled("Tab \(step)") }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case Go.tab(let index): .select(index)
        case Go.tabs(let tabs): .tabs(tabs)
        case Go.badge(let text, let tab): .badge(text, on: tab)
        default: nil
        }
    }
}

struct Session: AppFlow {
    let start = "home"

    func destination(for step: String) -> FlowDestination<Self> {
        step == "home"
            ? .flow(Home()).tinted(BrickColor(rgb: 0xFF0000)) : .controller { _ in UIViewController() }.titled("login")
    }

    func process(action: any FlowAction) -> Navigation<Self>? {
        switch action {
        case Go.logIn: .root("home")
        case Go.logOut: .root("login")
        default: .stay
        }
    }
}

extension UIViewController {
    var family: [UIViewController] { [self] + children.flatMap(\.family) }
    var layers: [UIViewController] { Array(sequence(first: self, next: { $0.presentedViewController })) }

    var frontLine: [UIViewController] {
        [self] + (((self as? UITabBarController)?.selectedViewController ?? children.last)?.frontLine ?? [])
    }

    /// As in `{*[0 1] [0]}`.
    var outline: String {
        let parts = children.map(\.outline)
        if let tabs = self as? UITabBarController {
            return "{" + parts.enumerated().map { ($0 == tabs.selectedIndex ? "*" : "") + $1 }.joined(separator: " ")
                + "}"
        }
        if self is UINavigationController { return "[" + parts.joined(separator: " ") + "]" }
        return parts.isEmpty ? navigationItem.title ?? "?" : parts.joined(separator: "+")
    }
}

extension NavigationState {
    /// The same form as a controller's, for each layer.
    var outlines: [String] {
        let inner = children.map(\.outlines)
        let front = modals.flatMap(\.outlines)
        let parts = inner.compactMap(\.first)
        let own =
            switch kind {
            case .screen: name.hasPrefix("page") ? name.filter(\.isNumber) : name
            case .root: parts.joined()
            case .stack: "[" + parts.joined(separator: " ") + "]"
            case .tabs: "{" + parts.enumerated().map { ($0 == selected ? "*" : "") + $1 }.joined(separator: " ") + "}"
            }
        return [own] + inner.flatMap { $0.dropFirst() } + front
    }
}
