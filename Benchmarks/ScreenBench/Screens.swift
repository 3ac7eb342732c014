import BrickRender
import BrickScreens
import Timing

/// Five bricks, three of which read the data.
private let row: Brick = Brick.row(spacing: 12, alignment: .top) {
    Brick().size(40).background(.systemBlue).cornerRadius(20)
    Brick.column(spacing: 4) {
        Brick.label(.template("{{item.name}}")).font(.headline)
        Brick.label(.template("{{item.text}}")).lines(0)
    }
}
.padding(12).repeated(for: "items")

/// `edition` makes texts that the renderer has not shaped before.
private func item(_ index: Int, edition: Int, isLong: Bool = false) -> JSON {
    let text = "Update \(edition) of project \(index)" + (isLong ? ", with news that takes a second line to tell" : "")
    return ["id": JSON(index), "name": JSON("Backer \(index) of \(edition)"), "text": JSON(text)]
}

/// Nanoseconds from data to the frames of a phone's first screen of a list.
@MainActor func firstScreenTime(rows count: Int, renderer: BrickRenderer) throws -> Double {
    let data: JSON = ["items": JSON((0..<count).map { item($0, edition: 0) })]
    return try nanoseconds { _ in
        let surface = ScreenSurface(Screen(Brick.list { row }, data: data), context: BrickContext(), measurer: renderer)
        let layout = try surface.layout(in: ScreenSurface.Frame(width: 390, height: 844))
        guard layout.root.children.count > 8 else { throw Diagnostic.error("the list is empty") }
    }
}

/// Nanoseconds to build a screen of 1,001 bricks, and to change one label's text and height in it, through to frames.
@MainActor func updateTimes(renderer: BrickRenderer) throws -> (building: Double, changing: Double) {
    let frame = ScreenSurface.Frame(width: 390, height: 844)
    func surface(_ items: [JSON]) -> ScreenSurface {
        ScreenSurface(
            Screen(Brick.scroll { row }, data: ["items": JSON(items)]), context: BrickContext(), measurer: renderer)
    }
    var edition = 0
    let editions = (1...200).map { edition in (0..<200).map { item($0, edition: edition) } }
    let building = try nanoseconds { _ in
        edition += 1
        _ = try surface(editions[edition % editions.count]).layout(in: frame)
    }
    var items = editions[0]
    let shown = surface(items)
    var height = try shown.layout(in: frame).root.contentSize?.height
    edition = 0
    let changing = try nanoseconds { _ in
        edition += 1
        let text = item(100, edition: edition, isLong: edition % 2 == 1)["text"] ?? .null
        items[100] = ["id": 100, "name": "Backer 100 of 1", "text": text]
        shown.screen["items"] = JSON(items)
        let next = try shown.layout(in: frame).root.contentSize?.height
        guard next != height else { throw Diagnostic.error("the height didn't change") }
        height = next
    }
    return (building, changing)
}
