import AcmeModels
import Bricks

/// A category's picture, cropped to a shape.
package func cover(_ category: Project.Category, ratio: Double = 16 / 9) -> Brick {
    Brick.image(category.image, contentMode: .scaleAspectFill).ratio(ratio).clipped()
}

extension Project.Category {
    fileprivate var image: BrickImage {
        switch self {
        case .books: Images.books
        case .design: Images.design
        case .food: Images.food
        case .games: Images.games
        case .music: Images.music
        case .technology: Images.technology
        }
    }

    var name: String {
        switch self {
        case .books: Strings.categoryBooks()
        case .design: Strings.categoryDesign()
        case .food: Strings.categoryFood()
        case .games: Strings.categoryGames()
        case .music: Strings.categoryMusic()
        case .technology: Strings.categoryTechnology()
        }
    }
}
