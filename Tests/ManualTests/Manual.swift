import Foundation
import TestSupport
import Testing

/// The README and the pages of `docs` in some checkout.
struct Manual {
    let root: String

    /// Its blocks are whole files, which make a package of their own.
    static let guide = "docs/app-guide.md"

    var pages: [String] { ["README.md"] + files(in: "docs", suffix: ".md") }

    func files(in folder: String, suffix: String) -> [String] {
        let names = (try? FileManager.default.subpathsOfDirectory(atPath: root + "/" + folder)) ?? []
        return names.filter { $0.hasSuffix(suffix) }.sorted().map { folder + "/" + $0 }
    }

    func text(_ path: String) throws -> String { try String(contentsOfFile: root + "/" + path, encoding: .utf8) }

    func blocks(of page: String) throws -> [(language: String, lines: [String])] {
        try text(page).components(separatedBy: "```").enumerated().filter { !$0.offset.isMultiple(of: 2) }.map {
            let lines = $0.element.components(separatedBy: "\n")
            return (lines[0], Array(lines.dropFirst().dropLast()))
        }
    }

    /// The example app's Swift, without white space.
    func exampleCode() throws -> String {
        try text("Example/Package.swift").filter { !$0.isWhitespace }
            + code(in: "Example/Sources", "Example/Tests", "Example/iOS")
    }

    /// The Swift of the tests that repeat the manual's examples, without white space.
    func testCode() throws -> String {
        try code(in: "Tests/ManualTests", "Tests/GeneratedCodeTests", "Tests/App/BrickUIKitTests")
    }

    private func code(in folders: String...) throws -> String {
        try folders.flatMap { files(in: $0, suffix: ".swift") }.map(text).joined().filter { !$0.isWhitespace }
    }

    func expectSwiftExamples(in compiled: String) throws {
        for page in pages where page != Self.guide {
            for (language, lines) in try blocks(of: page) where language == "swift" {
                let isCompiled = compiled.contains(lines.joined().filter { !$0.isWhitespace })
                #expect(isCompiled, "\(page): \(lines[0])")
            }
        }
    }

    /// Saves the page's JSON and XML examples in an empty folder, and runs its commands there.
    func runCommands(of page: String) throws {
        let folder = try ScratchFolder()
        for (language, lines) in try blocks(of: page) {
            switch language {
            case "jsonc":
                try #require(lines[0].hasPrefix("// "), "a JSON example starts with its file's name")
                try folder.write(lines.joined(separator: "\n"), to: String(lines[0].dropFirst(3)))
            case "xml":
                let name = try #require(lines[0].wholeMatch(of: /<!-- (.+) -->/), "XML starts with its file's name")
                try folder.write(lines.joined(separator: "\n"), to: String(name.1))
            case "sh":
                for line in lines where line.hasPrefix("brickbook ") {
                    let outcome = try folder.run(
                        line.components(separatedBy: " #")[0].replacing("brickbook ", with: ""))
                    #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(page): \(line)\n\(outcome.errors)")
                }
            case "console":
                let outcome = try folder.run(lines[0].replacing("$ brickbook ", with: ""))
                #expect(outcome.errors + outcome.output == lines.dropFirst().map { $0 + "\n" }.joined(), "\(page)")
            default:
                #expect(["", "swift"].contains(language))
            }
        }
    }
}
