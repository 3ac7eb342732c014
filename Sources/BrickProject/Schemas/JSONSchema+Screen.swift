import BrickStories

extension JSONSchema {
    /// A document from a server.
    static var screen: JSONSchema {
        let plural = object("a plural", [("zero one two few many other", string)], required: ["other"])
        return object(
            "a screen document",
            [
                ("version", JSONSchema(["const": 1])), ("brick", brick), ("bricks", dictionary(of: brick)),
                ("data", any), ("styles", sheet),
                ("translations", dictionary(of: dictionary(of: anyOf(string, plural)))),
            ], required: ["version", "brick"])
    }
}
