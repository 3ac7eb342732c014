import CProcesses
import Foundation

/// One end of the socket between the tool and a worker. It carries whole messages, each with its kind and its length.
final class WorkerChannel {
    struct Message {
        enum Kind: UInt8 {
            /// A worker's first message, which holds its process id, a space and its home folder.
            case greeting
            /// From the tool, and the worker's reply.
            case request, reply
            /// From a worker that is busy with a request, and the tool's answer.
            case question, answer
        }

        let kind: Kind
        let bytes: [UInt8]
    }

    let descriptor: Int32
    private var received: [UInt8] = []

    private static let headerLength: Int = 1 + MemoryLayout<UInt32>.size

    init(owning descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit {
        close(descriptor)
    }

    /// Nothing is sent if the other end has gone, which the next read shows.
    func send(_ kind: Message.Kind, _ bytes: [UInt8]) {
        let length = withUnsafeBytes(of: UInt32(clamping: bytes.count), Array.init)
        var rest = ([kind.rawValue] + length + bytes)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { brick_send(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    /// Waits for the next message. Nil once the other end has gone.
    func receive() -> Message? {
        while true {
            if let message = takeMessage() { return message }
            guard readMore() else { return nil }
        }
    }

    /// False once the other end has gone.
    func readMore() -> Bool { received.append(readFrom: descriptor) }

    /// The next message, if all of it has been read.
    func takeMessage() -> Message? {
        guard received.count >= Self.headerLength, let kind = Message.Kind(rawValue: received[0]) else { return nil }
        let length = received.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: 1, as: UInt32.self) }
        let end = Self.headerLength + Int(length)
        guard received.count >= end else { return nil }
        defer { received.removeFirst(end) }
        return Message(kind: kind, bytes: Array(received[Self.headerLength..<end]))
    }
}

extension [UInt8] {
    /// Adds what one read gives. False at the end of the stream.
    mutating func append(readFrom descriptor: Int32) -> Bool {
        withUnsafeTemporaryAllocation(byteCount: 1 << 16, alignment: 1) { buffer in
            let count = read(descriptor, buffer.baseAddress, buffer.count)
            if count > 0 { append(contentsOf: buffer[..<count]) }
            return count > 0 || (count < 0 && errno == EINTR)
        }
    }
}
