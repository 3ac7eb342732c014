import BrickFoundation
import Foundation
import SwiftParser
import SwiftSyntax
import TestSupport
import Testing

@testable import BrickSwiftSource

@Suite struct StoryIndexSourceTests {
    private static let sample: String = ##"""
        /// "Quotes", \(code), """# and */ stay text.
        enum `Odd "one" Stories` {
            static func `story_a "b"`() -> Brick { label(#"\#(1) """"#) }
            #if canImport(UIKit) && !DEBUG
            static func story_View() -> UIView { UIView() }
            static let value = ComponentStories("V") { Story("W") { w } }
            #endif
        }
        """##

    private func literals(in code: String) -> [String] {
        Parser.parse(source: code).tokens(viewMode: .sourceAccurate).compactMap {
            $0.parent?.as(StringLiteralExprSyntax.self)?.representedLiteralValue
        }
    }

    @Test func usersTextComesBackFromTheGeneratedCode() {
        let code = IndexedModule(Self.sample).code
        #expect(!Parser.parse(source: code).hasError)
        #expect(code.contains("public enum KitStoryIndex"))
        #expect(literals(in: code).contains(##""Quotes", \(code), """# and */ stay text."##))
        #expect(literals(in: code).contains(#"a "b""#))
    }

    @Test func anyTextSurvivesAsALiteral() {
        for seed in 0..<300 {
            var random = SeededRandom(seed: seed)
            let text = String(decoding: random.mutated("\"\u{301}\\(a)\0\r\n\u{7F}\u{2028}\"\"\"#<#b#>"), as: UTF8.self)
            #expect(literals(in: text.swiftLiteral).first.map { Array($0.utf8) } == Array(text.utf8), "seed \(seed)")
        }
    }

    @Test func viewsAndValuesThatNeedUIKitAreSimulatorOnly() {
        let code = IndexedModule(Self.sample).code
        #expect(code.contains("simulatorOnly: \"View\"") && !code.contains("discovered: \"View\""))
        #expect(code.contains("simulatorOnly: \"W\""))
    }

    /// The tests of `BrickUIKit` compile that index, and show its stories.
    @Test func theIndexOfViewStoriesIsTheOneThatTheHostsTestsCompile() throws {
        func text(_ name: String) throws -> String {
            try String(contentsOfFile: Repository.root + "/Tests/App/UIKitFixtures/AcmeUI/" + name, encoding: .utf8)
        }
        func calls(_ code: String) -> [String] {
            let lines = code.split(separator: "\n").filter { $0.contains("_found") && $0.contains(".append(") }
            return lines.map { String($0.replacing(/summary: .*position: (\.unknown|[\w.]+\([^)]*\))/, with: "")) }
        }
        let generated = calls(IndexedModule(try text("BadgeStories.swift")).code)
        #expect(try generated.count == 5 && generated == calls(text("StoryIndex.swift")))
    }

    @Test func theIOSExampleParses() throws {
        for name in ["App/AllStories", "App/AppDelegate", "App/ColdStart", "Tests/StoryTests"] {
            let text = try String(contentsOfFile: Repository.root + "/Example/iOS/\(name).swift", encoding: .utf8)
            #expect(!Parser.parse(source: text).hasError, "\(name)")
        }
    }

    @Test func whateverParsesGivesAnIndexThatParses() {
        for seed in 0..<500 {
            var random = SeededRandom(seed: seed)
            let text = String(decoding: random.mutated(Self.sample), as: UTF8.self)
            let code = IndexedModule(text).code
            #expect(Parser.parse(source: text).hasError || !Parser.parse(source: code).hasError, "seed \(seed)")
        }
    }
}
