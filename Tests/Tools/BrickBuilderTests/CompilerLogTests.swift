import BrickFoundation
import TestSupport
import Testing

@testable import BrickBuilder

@Suite struct CompilerLogTests {
    static func log(in folder: ScratchFolder) -> String {
        let file = folder["A.swift"]
        return """
            \(file):1:5: warning: never used
            \(file):1:1: note: of the warning
            \u{1B}[1m\(file):2:10: \u{1B}[31merror: cannot find 'x' in scope [#Lookup]\u{1B}[0m
            2 | let é = x  // \(file):9:9: error: only quoted
            \(file):2:10: error: cannot find 'x' in scope
            @__swiftmacro_1A.swift:1:1: error: the macro failed
            \(file):1:1: note: in expansion of macro
            error: fatalError
            """
    }

    @Test func eachErrorIsKeptOnceAtItsPlace() throws {
        let folder = try ScratchFolder(["A.swift": "var a = 1\nlet é = x\n"])
        let errors = CompilerLog(text: Self.log(in: folder)).errors(below: folder.path).all
        #expect(errors.map(\.message) == ["cannot find 'x' in scope", "the macro failed"])
        #expect(errors.map(\.position.description) == [folder["A.swift:2:9"], folder["A.swift:1:1"]])
        #expect(errors.allSatisfy { $0.notes.isEmpty })
    }

    @Test(arguments: 0..<20) func anyLogGivesErrorsWithPlaces(seed: Int) throws {
        let folder = try ScratchFolder(["A.swift": "var a = 1\nlet é = x\n"])
        var random = SeededRandom(seed: seed)
        for _ in 0..<20 {
            let log = CompilerLog(text: String(decoding: random.mutated(Self.log(in: folder)), as: UTF8.self))
            #expect(log.errors(below: folder.path).all.allSatisfy { $0.position.isKnown && !$0.description.isEmpty })
            #expect(!log.gist.isEmpty)
        }
    }
}
