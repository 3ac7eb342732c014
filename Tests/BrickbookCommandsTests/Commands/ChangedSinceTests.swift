import BrickRender
import TestSupport
import Testing

@Suite struct ChangedSinceTests {
    static func svg(_ color: String) -> String {
        #"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4" fill="\#(color)"/></svg>"#
    }

    static let files = [
        "brickbook.json": #"{"variants": ["default"], "styles": ["Styles"], "strings": ["Strings"]}"#,
        "Styles/app.json": ##"{"base": "#FF0000", "fill": "@base", "other": 1}"##,
        "Strings/en.lproj/Localizable.strings": #""hi" = "Hi"; "unused" = "x";"#,
        "logo.svg": svg("red"), "README.md": "",
        "inner.brick.json": #"{"width": 4, "height": 4, "style": {"backgroundColor": "@fill"}}"#,
        "outer.brick.json": #"{"use": "inner"}"#,
        "Uses.stories.json": #"{"stories": [{"name": "S", "brick": {"use": "outer"}}]}"#,
        "Text.stories.json":
            #"{"stories": [{"name": "S", "brick": {"targetClass": "label", "style": {"text": {"localized": "hi"}}}}]}"#,
        "Logo.stories.json":
            #"{"stories": [{"name": "S", "brick": {"targetClass": "image", "style": {"image": "logo"}}}]}"#,
    ]

    @Test(
        arguments: [
            ("Styles/app.json", "#FF0000", "#00FF00", ["Uses"]), ("Styles/app.json", "1}", "2}", []),
            ("inner.brick.json", "4,", "5,", ["Uses"]),
            ("Strings/en.lproj/Localizable.strings", "Hi", "Ho", ["Text"]),
            ("Strings/en.lproj/Localizable.strings", "x", "y", []),
            ("logo.svg", "red", "blue", ["Logo"]), ("Text.stories.json", "{", "{ ", ["Text"]),
            ("README.md", "", "a", []),
            ("Card.swift", "", "a", ["Logo", "Text", "Uses"]), ("brickbook.json", "{", "{ ", ["Logo", "Text", "Uses"]),
        ] as [(String, String, String, [String])])
    func onlyTheStoriesThatAChangeCanReachRun(file: String, old: String, new: String, reached: [String]) throws {
        let project = try ScratchFolder(Self.files)
        try project.commitAll()
        try project.write(old.isEmpty ? new : Self.files[file]?.replacing(old, with: new) ?? "", to: file)
        let outcome = try project.run("snapshot verify --changed-since HEAD --json")
        #expect(
            try outcome.json["snapshots"]?.array?.map { $0["story"] } == reached.map { JSON($0 + "/S") },
            "\(outcome.errors)")
    }
}
