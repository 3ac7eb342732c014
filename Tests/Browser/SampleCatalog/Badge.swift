import BrickStories

enum Emphasis: CaseIterable {
    case body, headline
}

func badge(title: String, count: Int, isRound: Bool, emphasis: Emphasis, color: BrickColor) throws -> Brick {
    try Brick(
        parsing: """
            {"layout": {"axis": "vertical", "padding": 12}, "style": {"cornerRadius": \(isRound ? 22 : 0)},
             "bricks": [{"targetClass": "label",
                         "style": {"text": \(JSON("\(title): \(count)")), "font": "\(emphasis)", "textColor": "#FFFFFF"}}]}
            """, path: "badge"
    ).style([.backgroundColor(color)])
}
