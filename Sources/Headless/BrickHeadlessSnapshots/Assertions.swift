import BrickHeadlessFoundation

/// Brickbook's own commands record and verify, so these settings change nothing.
public struct SnapshotTestingConfiguration: Sendable {
    public enum Record: Sendable, ExpressibleByBooleanLiteral {
        case recording, comparing

        public init(booleanLiteral value: Bool) { self = value ? .recording : .comparing }
    }

    public enum DiffTool: Sendable {
        case `default`, ksdiff
    }
}

nonisolated(unsafe) public var isRecording: Bool = false
nonisolated(unsafe) public var record: Bool = false
nonisolated(unsafe) public var diffTool: String?

public func withSnapshotTesting<Result>(
    record: SnapshotTestingConfiguration.Record? = nil, diffTool: SnapshotTestingConfiguration.DiffTool? = nil,
    operation: () throws -> Result
) rethrows -> Result {
    try operation()
}

/// The library has taken a `Bool` for `record` in some versions, and a `Record` in others.
public protocol _RecordSetting {}

extension Bool: _RecordSetting {}
extension SnapshotTestingConfiguration.Record: _RecordSetting {}

extension _RecordSetting where Self == SnapshotTestingConfiguration.Record {
    public static var all: Self { Self(booleanLiteral: true) }
    public static var missing: Self { Self(booleanLiteral: false) }
    public static var failed: Self { Self(booleanLiteral: false) }
    public static var never: Self { Self(booleanLiteral: false) }
}

/// How many assertions without a name each test has made, by the file and the test.
@MainActor private var counts: [[String]: Int] = [:]

/// It never reports a difference: the picture is a story's, which `brickbook snapshot verify` compares.
@discardableResult
public func verifySnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: (any _RecordSetting)? = nil, snapshotDirectory: String? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID,
    file: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) -> String? {
    guard Thread.isMainThread, let made = try? value() else {
        HeadlessApp.fail("the value of a snapshot assertion threw, or was made off the main thread")
        return nil
    }
    let subject = strategy.subject
    nonisolated(unsafe) let unchecked = made
    MainActor.assumeIsolated {
        let folder = URL(fileURLWithPath: snapshotDirectory ?? file.description).deletingPathExtension()
            .lastPathComponent
        if name == nil { counts[[folder, testName], default: 0] += 1 }
        let identifier = name.map(fileName) ?? String(counts[[folder, testName], default: 0])
        guard let subject else { return }
        SnapshotRecorder.record(
            subject(unchecked), named: name.map(fileName), reference: "\(folder)/\(fileName(testName)).\(identifier)")
    }
    return nil
}

/// The library's form of a name in a file's: each run of other characters than those of words is one hyphen.
private func fileName(_ text: String) -> String {
    text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.joined(separator: "-")
}

@discardableResult
public func verifySnapshot<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>,
    named name: String? = nil, record: Bool = false,
    snapshotDirectory: String? = nil, timeout: TimeInterval = 5, file: StaticString = #filePath,
    testName: String = #function, line: UInt = #line
) -> String? {
    verifySnapshot(
        of: try value(), as: strategy, named: name, snapshotDirectory: snapshotDirectory, file: file, testName: testName
    )
}

public func assertSnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: (any _RecordSetting)? = nil, timeout: TimeInterval = 5, fileID: StaticString = #fileID,
    file: StaticString = #filePath,
    testName: String = #function, line: UInt = #line, column: UInt = #column
) {
    verifySnapshot(of: try value(), as: strategy, named: name, file: file, testName: testName)
}

public func assertSnapshot<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>,
    named name: String? = nil, record: Bool = false,
    timeout: TimeInterval = 5, file: StaticString = #filePath, testName: String = #function, line: UInt = #line
) {
    verifySnapshot(of: try value(), as: strategy, named: name, file: file, testName: testName)
}

public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [String: Snapshotting<Value, Format>],
    record: (any _RecordSetting)? = nil,
    timeout: TimeInterval = 5, fileID: StaticString = #fileID, file: StaticString = #filePath,
    testName: String = #function, line: UInt = #line,
    column: UInt = #column
) {
    for (name, strategy) in strategies.sorted(by: { $0.key < $1.key }) {
        verifySnapshot(of: try value(), as: strategy, named: name, file: file, testName: testName)
    }
}

public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [Snapshotting<Value, Format>],
    record: (any _RecordSetting)? = nil,
    timeout: TimeInterval = 5, fileID: StaticString = #fileID, file: StaticString = #filePath,
    testName: String = #function, line: UInt = #line,
    column: UInt = #column
) {
    for strategy in strategies { verifySnapshot(of: try value(), as: strategy, file: file, testName: testName) }
}
