import Foundation
import TestSupport
import Testing

extension ScratchFolder {
    /// A project whose `Sources` hold these files, with one variant and its text beside each snapshot.
    static func sources(_ files: [String: String], settings: String = #""variants": ["default"]"#) throws
        -> ScratchFolder
    {
        let folder = try ScratchFolder([
            "brickbook.json": #"{"sources": ["Sources"], "textSnapshots": ["accessibility"], \#(settings)}"#
        ])
        for (name, text) in files { try folder.write(text, to: "Sources/" + name) }
        return folder
    }

    /// What VoiceOver reads in a story.
    func spoken(_ story: String, _ more: String = "", environment: [String: String] = [:]) throws -> String {
        let outcome = try run("layout --accessibility \(more)", story, environment: environment)
        try #require(outcome.status == 0, "\(outcome.errors)")
        return outcome.output
    }

    /// The same, from the text that `record` wrote.
    func recorded(_ story: String, _ variant: String = "default") throws -> String {
        let name = files(in: "Snapshots").first { $0.hasPrefix("\(story)__\(variant)") && $0.hasSuffix(".txt") }
        return try text("Snapshots/" + #require(name, "\(story) has no snapshot in \(variant)"))
    }

    func edit(_ name: String, _ old: String, _ new: String) throws {
        let before = try text(name)
        try #require(before.contains(old))
        try write(before.replacing(old, with: new), to: name)
    }

    @discardableResult
    func shell(_ script: String, environment: [String: String] = [:]) throws -> Tool.Outcome {
        try Tool.run(
            ["-ec", script], in: path, environment: environment.merging(["TOOL": Tool.path]) { $1 }, program: "sh")
    }
}

/// A file with the story `Card/Plain`, which says `text`.
func cardStory(_ text: String) -> String {
    """
    import Bricks

    enum CardStories {
        static func story_Plain() -> Brick {
            Brick.label(\(text))
        }
    }

    """
}

let jsonStory = #"{"stories": [{"name": "One", "brick": {"targetClass": "UILabel", "style": {"text": "JSON"}}}]}"#
