import BrickProject
import BrickStories

/// What a page asks to see. It carries all that its user has done, so the server can forget a page at any time.
struct ViewRequest {
    /// All that a live story is made from.
    struct Setup: Equatable {
        let story: String
        var variant: StoryVariant
        let width: Double?
        /// The values of controls, by their names.
        let arguments: JSON
        /// Changed tokens, by their paths.
        var tokens: JSON
        /// The playground's text, in place of the story's brick.
        let source: String?
    }

    let tab: String
    let setup: Setup
    /// What the user has done so far, and then the one new thing.
    let history: [JSON]
    let event: JSON?
    /// Names the history. The server's story is up to date if it has reached the same mark.
    let mark: String
    let nextMark: String
    /// The id of a brick to inspect.
    let brick: String

    init(_ json: JSON) throws(Diagnostic) {
        setup = try Setup(json)
        tab = String((json["tab"]?.string ?? "").prefix(64))
        history = json["history"]?.array ?? []
        event = json["event"].flatMap { $0.isNull ? nil : $0 }
        guard history.count <= 1000 else { throw .error("the history is past the limit of 1,000 events") }
        mark = json["mark"]?.string ?? ""
        brick = json["brick"]?.string ?? ""
        nextMark = event == nil ? mark : json["nextMark"]?.string ?? mark
    }
}

extension ViewRequest.Setup {
    init(_ json: JSON) throws(Diagnostic) {
        let name = json["variant"]?.string ?? "default"
        guard let named = StoryVariant(name) else { throw .error("unknown variant '\(name)'") }
        self.init(
            story: json["story"]?.string ?? "",
            variant: json["isInOtherStyle"]?.bool == true ? named.inOtherStyle : named,
            width: json["width"]?.number.map { min(max($0, 1), 4000) }, arguments: json["arguments"] ?? [:],
            tokens: json["tokens"] ?? [:], source: json["source"]?.string)
    }

    /// As a worker gets it.
    var json: JSON {
        JSON(members: [
            ("story", JSON(story)), ("variant", JSON(variant.name)), ("isInOtherStyle", JSON(variant.isInOtherStyle)),
            ("width", width.map { JSON($0) }), ("arguments", arguments), ("tokens", tokens),
            ("source", source.map { JSON($0) }),
        ])
    }
}
