import Foundation

/// libFuzzer calls from one thread.
nonisolated(unsafe) private let trial: Fuzzer.Trial = {
    let environment = ProcessInfo.processInfo.environment
    guard let fuzzer = Fuzzer.all.first(where: { $0.name == environment["FUZZ_PARSER"] }),
        let folder = environment["FUZZ_FOLDER"]
    else { stop("set FUZZ_FOLDER to an empty folder, and FUZZ_PARSER to one of \(Fuzzer.all.map(\.name))") }
    do {
        return try fuzzer.start(Workbench(folder: folder))
    } catch {
        stop("\(error)")
    }
}()

/// What libFuzzer calls with each input, once `scripts/fuzz` has linked the two.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzzOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    do {
        try trial(Array(UnsafeBufferPointer(start: start, count: count)))
    } catch {
        stop("\(error)")
    }
    return 0
}

/// libFuzzer keeps the input on a signal.
private func stop(_ reason: String) -> Never {
    FileHandle.standardError.write(Data("fuzz: \(reason)\n".utf8))
    abort()
}
