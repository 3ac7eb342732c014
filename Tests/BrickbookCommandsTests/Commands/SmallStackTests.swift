import BrickRender
import TestSupport
import Testing

/// An app's background threads have 512 KB of stack.
@Suite struct SmallStackTests {
    @Test(arguments: [(250, 0), (5000, 2)] as [(Int, Int32)])
    func aChainOfReferencesIsResolvedOrRefused(length: Int, status: Int32) throws {
        let rules = (0..<length).map { #""a\#($0)": "@a\#($0 + 1)","# }.joined()
        let folder = try ScratchFolder(["chain.json": #"{\#(rules) "a\#(length)": 1}"#])
        let outcome = try Tool.run(
            ["-c", #"ulimit -s 512; exec "$0" styles resolve chain.json"#, Tool.path], in: folder.path, program: "sh")
        #expect(outcome.status == status)
        #expect(status == 0 ? outcome.output.contains("a0") : outcome.errors.contains("limit of 256"))
    }
}
