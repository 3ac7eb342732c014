import BrickFoundation
import Foundation
import TestSupport
import Testing

/// A copy of the files in `Fixtures/FORMAT/VERSION`. Those are what a release left on users' disks: never edit them.
struct Fixture {
    let folder: ScratchFolder

    static func path(_ format: StoredFormat, version: Int) -> String {
        Repository.root + "/Tests/FormatTests/Fixtures/\(format)/\(version)"
    }

    private init(_ format: StoredFormat, version: Int) throws {
        folder = try ScratchFolder()
        try FileManager.default.removeItem(atPath: folder.path)
        try FileManager.default.copyItem(atPath: Self.path(format, version: version), toPath: folder.path)
    }

    static func newest(_ format: StoredFormat) throws -> Fixture { try Fixture(format, version: format.version) }

    static func all(_ format: StoredFormat) throws -> [Fixture] {
        try (1...format.version).map { try Fixture(format, version: $0) }
    }

    /// The output of a command that has to succeed without a warning.
    func output(of line: String) throws -> String {
        let outcome = try folder.run(line)
        #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(line)\n\(outcome.output)\(outcome.errors)")
        return outcome.output
    }

    func json(_ name: String) throws -> JSON { try JSON(parsing: folder.text(name)) }

    /// Makes a file claim that a later Brickbook wrote it.
    func raiseVersion(in name: String) throws {
        let text = try folder.text(name)
        let raised = text.replacing(/("@?version": ?)\d+/, maxReplacements: 1) { $0.1 + "99" }
        try #require(raised != text)
        try folder.write(raised, to: name)
    }

    /// The same for a binary file, whose version has its low byte at `offset`.
    func raiseVersion(in name: String, at offset: Int) throws {
        var bytes = try folder.bytes(name)
        bytes[offset] = 99
        try folder.write(bytes, to: name)
    }
}
