/// An alert or an action sheet. A host draws it itself, and takes it away when the user has chosen.
@MainActor package final class Dialog: FlowScreen {
    package enum Style {
        case alert
        case actionSheet(PopoverAnchor?)
    }

    package let style: Style
    package let title: String?
    package let message: String?
    package let choices: [FlowChoice]

    package init(_ style: Style, title: String?, message: String?, choices: [FlowChoice]) {
        self.style = style
        self.title = title
        self.message = message
        // UIKit raises an exception at a second choice that cancels.
        let cancel = choices.firstIndex { $0.label.role == .cancel }
        self.choices = choices.enumerated().map { index, choice in
            guard choice.label.role == .cancel, index != cancel else { return choice }
            return FlowChoice(choice.label.title, sends: choice.action)
        }
    }

    package var cancelIndex: Int? { choices.firstIndex { $0.label.role == .cancel } }
}

extension FlowDestination {
    /// An alert, which is always presented. It goes when the user chooses, and then the flow gets that choice's action.
    public static func alert(_ title: String?, message: String? = nil, choices: [FlowChoice]) -> FlowDestination {
        .screen { _ in Dialog(.alert, title: title, message: message, choices: choices) }
    }

    /// An action sheet, which works as an alert does. On an iPad it is a popover at `anchor`, or else in the middle.
    public static func actionSheet(
        _ title: String? = nil, message: String? = nil, from anchor: PopoverAnchor? = nil, choices: [FlowChoice]
    ) -> FlowDestination {
        .screen { _ in Dialog(.actionSheet(anchor), title: title, message: message, choices: choices) }
    }
}

extension FlowEngine {
    /// The function that sends a choice of the dialog with this id to the flows around it.
    ///
    /// A dialog has gone by the time that its choice is known, so a host asks for this while it is still there.
    package func answerer(ofDialog id: Int) -> @MainActor (FlowChoice) -> Void {
        let lineage = root.lineage(of: id)
        let flows = lineage.dropFirst().map(\.id)
        let lifetime = lineage.first?.occupant.lifetime
        return { [weak self] choice in
            // What an earlier user was asked, a later one can't answer.
            guard let action = choice.action, lifetime?.hasEnded != true else { return }
            self?.ask(.signal(action, listeners: flows))
        }
    }
}
