/// One of UIKit's own bar buttons or tabs. Its title is English in every language.
package struct SystemBarItem {
    package let title: String
    package let image: BrickImage?

    private static let buttonSymbols: [String: String] = [
        "add": "plus", "compose": "square.and.pencil", "reply": "arrowshape.turn.up.left",
        "action": "square.and.arrow.up",
        "organize": "folder", "bookmarks": "book", "search": "magnifyingglass", "refresh": "arrow.clockwise",
        "stop": "xmark", "camera": "camera", "trash": "trash", "play": "play.fill", "pause": "pause.fill",
        "rewind": "backward.fill", "fastForward": "forward.fill", "close": "xmark.circle.fill",
    ]

    private static let tabSymbols: [String: String] = [
        "more": "ellipsis", "favorites": "star.fill", "featured": "star.fill", "topRated": "star.fill",
        "recents": "clock.fill", "contacts": "person.crop.circle", "history": "clock.fill", "bookmarks": "book",
        "search": "magnifyingglass", "downloads": "square.and.arrow.down", "mostRecent": "clock.fill",
        "mostViewed": "list.bullet",
    ]

    package init(button name: String) {
        self.init(name, symbol: Self.buttonSymbols[name])
    }

    package init(tab name: String) {
        self.init(name, symbol: Self.tabSymbols[name])
    }

    /// The title is the words of the name: `topRated` is "Top Rated".
    private init(_ name: String, symbol: String?) {
        let rest = name.dropFirst().map { letter in letter.isUppercase ? " \(letter)" : "\(letter)" }
        title = name.prefix(1).uppercased() + rest.joined()
        image = symbol.map { .symbol($0) }
    }
}
