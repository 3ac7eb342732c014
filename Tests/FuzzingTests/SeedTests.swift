import Foundation
import Fuzzing
import TestSupport
import Testing

/// The seeds include every input that a fuzzer has failed on.
@Suite struct SeedTests {
    static let seeds: String = Repository.root + "/Tests/Fuzzing/Seeds"

    func entries(of folder: String) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder).filter { !$0.hasPrefix(".") }.sorted()
    }

    /// `scripts/fuzz` learns the parsers' names from the folders.
    @Test func eachFuzzerHasAFolderOfSeeds() throws {
        #expect(try entries(of: Self.seeds) == Fuzzer.all.map(\.name).sorted())
    }

    @Test(arguments: Fuzzer.all.map(\.name)) func everySeedPasses(parser: String) throws {
        let folder = try ScratchFolder()
        let trial = try #require(Fuzzer.all.first { $0.name == parser }).start(Workbench(folder: folder.path))
        for name in try entries(of: "\(Self.seeds)/\(parser)") {
            let seed = try Data(contentsOf: URL(fileURLWithPath: "\(Self.seeds)/\(parser)/\(name)"))
            #expect(throws: Never.self, "\(name)") { try trial(Array(seed)) }
        }
        withExtendedLifetime(folder) {}
    }
}
