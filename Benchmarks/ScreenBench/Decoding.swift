import Bricks
import Foundation
import Timing

/// What an app would decode any JSON into.
private enum PlainJSON: Decodable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([PlainJSON])
    case object([String: PlainJSON])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        // The commonest kinds first, as each miss costs an error.
        if let string = try? value.decode(String.self) {
            self = .string(string)
        } else if let object = try? value.decode([String: PlainJSON].self) {
            self = .object(object)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if let array = try? value.decode([PlainJSON].self) {
            self = .array(array)
        } else {
            self = value.decodeNil() ? .null : .bool(try value.decode(Bool.self))
        }
    }
}

/// Nanoseconds to read a megabyte of bricks, and for `JSONDecoder` to read the same into plain JSON.
func decodingTimes() throws -> (own: Double, peer: Double) {
    func card(_ index: Int) -> Brick {
        Brick.row(spacing: 12, alignment: .top) {
            Brick.image(.remote("https://acme.example/\(index).png")).size(48).cornerRadius(24)
            Brick.label("Project \(index)").font(.headline).color(.label)
            Brick.label(.template("{{backers | number}} backers")).lines(2).color(.secondaryLabel)
        }
        .named("card\(index)").on(.tap, send: "open", payload: JSON(index))
    }
    let count = 1_000_000 / card(1000).json.description.utf8.count
    let text = Brick.column { (0..<count).map(card) }.json.description
    let data = Data(text.utf8)
    return (
        try nanoseconds { _ in _ = try Brick(parsing: text) },
        try nanoseconds { _ in _ = try JSONDecoder().decode(PlainJSON.self, from: data) }
    )
}
