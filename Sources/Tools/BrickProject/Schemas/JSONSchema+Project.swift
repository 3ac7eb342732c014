import BrickStories

extension JSONSchema {
    /// `brickbook.json`. A test holds its keys to those that `ProjectSettings` reads.
    static var project: JSONSchema {
        let layer = object(
            "a layer", [("name", string), ("modules", path.oneOrMore), ("siblings", boolean)],
            required: ["name", "modules"])
        let bundle = object(
            "a bundle", [("name sourceLanguage", string), ("strings assets fonts interfaces", path.oneOrMore)],
            required: ["name"])
        return object(
            ProjectSettings.fileName,
            [
                ("version", version(of: .project)), ("name sourceLanguage", string), ("look", SystemLook.schema),
                (
                    "stories bricks assets styles strings fonts interfaces pages fixtures symbols sources",
                    path.oneOrMore
                ),
                ("snapshots", path), ("variants", variants), ("textSnapshots", array(of: TextSnapshot.schema)),
                ("tolerance", object("a tolerance", [("channel pixels", Double.schema)])),
                ("swift", object("\"swift\"", [("catalog", string)])),
                ("client", object("\"client\"", [("classes actions hosts", array(of: string))])),
                ("bundles", array(of: bundle)),
                ("generate", generateEntry.oneOrMore),
                ("layers", array(of: layer)),
            ])
    }

    private static var path: JSONSchema { string.with("minLength", 1) }

    private static var generateEntry: JSONSchema {
        object(
            "an entry of \"generate\"",
            [
                ("output", path), ("target module prefix", string),
                ("styles strings assets fonts colors storyboards", path.oneOrMore),
                ("naming", GenerateSettings.Naming.schema), ("bundle", GenerateSettings.BundleChoice.schema),
                ("access", GenerateSettings.Access.schema), ("enums", dictionary(of: string)),
                ("imports bundles", string.oneOrMore),
            ]
        ).requiringAny(of: [["output"], ["target"]])
    }
}
