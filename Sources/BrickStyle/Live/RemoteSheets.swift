import BrickTransport
import Foundation

/// Whether and how a `Styler` fetches the `remote` sheets of includes.
public struct RemoteStylePolicy: Sendable {
    /// Whether `remote` sheets are fetched at all; by default only in a debug build.
    public var isEnabled: Bool
    /// Refuses an update that gives a value another type than the app's own files do, or takes it away.
    public var refusesTypeChanges: Bool
    /// How long one sheet may take to arrive.
    public var timeLimit: Duration = .seconds(10)
    /// The size past which a sheet is refused.
    public var byteLimit: Int = 8 << 20

    /// A debug build fetches and allows any change. A release build fetches only if told to, and keeps types.
    public init(isEnabled: Bool? = nil) {
        #if DEBUG
            (self.isEnabled, refusesTypeChanges) = (isEnabled ?? true, false)
        #else
            (self.isEnabled, refusesTypeChanges) = (isEnabled ?? false, true)
        #endif
    }
}

/// The remote sheets of one good update. They are stored as one file, so a restart never mixes two updates.
struct RemoteSheets: Equatable, Sendable {
    var bodies: [String: [UInt8]] = [:]
    private var tags: [String: String] = [:]

    private static var version: UInt32 { UInt32(StoredFormat.remoteSheets.version) }

    init() {}

    /// Empty if the file is missing or damaged.
    init(storedAt path: String) {
        guard let bytes = try? InputFile.bytes(at: path), bytes.count > 12 else { return }
        var reader = ByteReader(bytes: bytes, offset: 0)
        guard reader.fixed() == Self.version, reader.fixed() == bytes[12...].withUnsafeBytes(\.checksum) else { return }
        for (address, tag, body) in reader.list({ ($0.text(), $0.text(), Array(bytes[$0.run()])) }) {
            (bodies[address], tags[address]) = (body, tag.isEmpty ? nil : tag)
        }
    }

    func store(at path: String) throws(Diagnostic) {
        var (header, content) = (ByteWriter(), ByteWriter())
        content.add(count: bodies.count)
        for (address, body) in bodies.sorted(by: { $0.key < $1.key }) {
            content.add(address)
            content.add(tags[address] ?? "")
            content.add(count: body.count)
            content.bytes += body
        }
        header.add(fixed: Self.version)
        header.add(fixed: content.bytes.checksum)
        try AtomicFile.update(header.bytes + content.bytes, at: path)
    }

    /// What the servers have now. One that answers "not modified" keeps its body.
    func refreshed(from addresses: [String], policy: RemoteStylePolicy) async throws(Diagnostics) -> RemoteSheets {
        var (fresh, problems) = (RemoteSheets(), Diagnostics())
        await withTaskGroup(of: (String, Result<(body: [UInt8], tag: String?), TransportError>).self) { group in
            for address in addresses { group.addTask { (address, await fetch(address, policy: policy)) } }
            for await (address, result) in group {
                switch result {
                case .success(let sheet): (fresh.bodies[address], fresh.tags[address]) = (sheet.body, sheet.tag)
                case .failure(let error):
                    problems.error("can't fetch the sheet: \(error)", at: SourcePosition(path: address))
                }
            }
        }
        if problems.hasErrors { throw problems }
        return fresh
    }

    private func fetch(_ address: String, policy: RemoteStylePolicy) async -> Result<
        (body: [UInt8], tag: String?), TransportError
    > {
        guard let url = URL(string: address) else { return .failure(.failed("this is not an address")) }
        var request = HTTPRequest(url: url, timeLimit: policy.timeLimit, byteLimit: policy.byteLimit)
        request.headers["If-None-Match"] = tags[address]
        do {
            let response = try await HTTPClient.shared.send(request)
            if response.status == 304, let body = bodies[address] { return .success((body, tags[address])) }
            guard response.status == 200 else {
                return .failure(.failed("the server answered with the status \(response.status)"))
            }
            return .success((response.body, response.headers["etag"]))
        } catch {
            return .failure(error)
        }
    }
}
