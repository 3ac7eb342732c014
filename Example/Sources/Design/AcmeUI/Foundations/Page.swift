import AcmeModels
import Bricks

/// Content that scrolls, over buttons that don't.
package func page(@BrickBuilder content: () -> [Brick], @BrickBuilder actions: () -> [Brick] = { [] }) -> Brick {
    let buttons = actions()
    return Brick.column {
        Brick.scroll {
            Brick.column(spacing: style.spacing.large, children: content).padding(style.spacing.large)
        }
        if !buttons.isEmpty {
            Brick.column(spacing: style.spacing.small) { buttons }.padding(style.spacing.large)
        }
    }
    .background(style.colors.page)
}

/// Content in the middle of the screen, over its buttons.
package func centredPage(_ content: Brick, @BrickBuilder actions: () -> [Brick] = { [] }) -> Brick {
    Brick.column(spacing: style.spacing.small) {
        Brick.row(alignment: .center) { content }
        actions()
    }
    .padding(style.spacing.large).background(style.colors.page)
}

/// What `loaded` makes of the value, or else a spinner, or a failure whose button sends `retry`.
package func page<Value>(for state: Loadable<Value>, loaded: (Value) -> Brick) -> Brick {
    switch state {
    case .loaded(let value): loaded(value)
    case .loading: centredPage(spinner())
    case .failed: centredPage(offlineState())
    }
}

package func spinner() -> Brick { Brick.activityIndicator().accessibilityLabel(Strings.loading()) }

package func offlineState() -> Brick {
    emptyState(Strings.offlineTitle(), text: Strings.offlineText(), symbol: "wifi.slash") {
        actionButton(Strings.tryAgain(), .secondary, sends: "retry")
    }
}
