import BrickProcesses
import BrickStories
import BrickToolFoundation

/// One process that has a project's stories, as the tool sees it.
package struct StoryWorker: Sendable {
    package enum Failure: Error {
        /// The process has gone.
        case ended(WorkerFailure)
        /// The request failed, and the process can take another.
        case refused(Diagnostic)

        /// `subject` is what ran, such as "the story 'Card/Funded'", and `declaration` its place.
        package func diagnostic(about subject: String, at declaration: SourcePosition, hint: String? = nil)
            -> Diagnostic
        {
            switch self {
            case .ended(let failure): failure.diagnostic(about: subject, at: declaration, hint: hint)
            case .refused(let diagnostic): diagnostic.placed(at: declaration)
            }
        }

        var isHang: Bool { if case .ended(let failure) = self, case .hung = failure.cause { true } else { false } }
    }

    let process: Worker
    /// Takes what the team's code prints.
    let onOutput: @Sendable (String) -> Void

    /// `content` answers its questions about fonts and images. A request that lays nothing out needs none.
    package func send(_ request: JSON, content: @autoclosure () -> (any ContentSource)? = nil) throws(Failure)
        -> WorkerMessage
    {
        var unreadable: Diagnostic?
        func answer(_ bytes: [UInt8]) -> [UInt8] {
            do {
                return WorkerMessage(content()?.answer(to: try ContentQuestion(archive: bytes)) ?? .null).bytes
            } catch {
                unreadable = error
                return WorkerMessage(.null).bytes
            }
        }
        let bytes: [UInt8]
        do {
            let outcome = try process.send(WorkerMessage(request).bytes, answering: answer)
            if !outcome.output.isEmpty { onOutput(outcome.output) }
            bytes = outcome.reply
        } catch {
            throw .ended(error)
        }
        do throws(Diagnostic) {
            // A picture with a text that wasn't measured would pass for the real thing.
            if let unreadable { throw unreadable }
            let reply = try WorkerMessage(bytes: bytes)
            if let refusal = reply.json["refusal"] { throw Diagnostic(transferred: refusal) }
            return reply
        } catch {
            throw .refused(error)
        }
    }
}
