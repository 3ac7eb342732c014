/// A piece of UIKit's own interface. The tool draws it from the bricks that it has for flows and storyboards, so that it looks
/// the same in all three.
package enum SystemPart: Equatable, Sendable {
    /// A bar's button, a tab, or a dialog's choice.
    package struct Item: Equatable, Sendable {
        package enum Role: Sendable {
            case standard, prominent, cancel, destructive
        }

        package var title: String = ""
        package var image: BrickImage?
        package var color: BrickColor?
        package var role: Role = .standard
        package var badge: String?
        /// The room that is kept for a view of the app's own.
        package var reserved: BrickSize?
        /// The accessibility identifier of its layer.
        package var id: String?

        package init() {}
    }

    package struct NavigationBar: Equatable, Sendable {
        package var title: String?
        package var titleFont: BrickFont?
        package var titleColor: BrickColor?
        package var hasLargeTitle: Bool = false
        package var back: Item?
        /// Both from the leading side to the trailing side.
        package var leading: [Item] = []
        package var trailing: [Item] = []

        package init() {}
    }

    package struct Setting: Equatable, Sendable {
        /// Nil for the part's own.
        package var width: Double?
        package var safeArea: BrickInsets = .zero
        package var tint: BrickColor
        package var traits: Traits

        package init(width: Double?, tint: BrickColor, traits: Traits) {
            self.width = width
            self.tint = tint
            self.traits = traits
        }
    }

    case navigationBar(NavigationBar)
    case tabBar([Item], selected: Int?)
    case dialog(title: String?, message: String?, choices: [Item], isActionSheet: Bool)
    /// By the name of a `UITableViewCell.AccessoryType`.
    case accessory(String)
    /// `style` is the name of a `UITableView.Style`.
    case sectionTitle(String, isHeader: Bool, isFirst: Bool, style: String, margin: Double)
}
