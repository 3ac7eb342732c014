import BrickProcesses
import BrickStories
import BrickToolFoundation
import Foundation

/// A worker's fonts and images, which are the tool's.
///
/// Pango starts threads, so a process that has set text can't fork. And the tool has to shape each text and decode each
/// image anyway to paint it, and keeps them for the next picture.
final class RemoteContent: ContentSource {
    private let tool: WorkerEnd
    /// By the question, as layout asks the same again and again.
    private let answers: Locked<[[UInt8]: JSON]> = Locked([:])

    init(asking tool: WorkerEnd) {
        self.tool = tool
    }

    func measure(_ text: TextBlock, width: Double?) -> TextMeasurement {
        let numbers = numbers(4, for: .textSize(text, width: width)) ?? [0, 0, 0, 0]
        return TextMeasurement(
            size: BrickSize(width: numbers[0], height: numbers[1]), firstBaseline: numbers[2], lastBaseline: numbers[3])
    }

    func size(of image: BrickImage, traits: Traits) -> BrickSize? {
        numbers(2, for: .imageSize(image, traits)).map { BrickSize(width: $0[0], height: $0[1]) }
    }

    func alignmentInsets(of image: BrickImage, traits: Traits) -> BrickInsets {
        guard let edges = numbers(4, for: .alignmentInsets(image, traits)) else { return .zero }
        return BrickInsets(top: edges[0], left: edges[1], bottom: edges[2], right: edges[3])
    }

    func problems(with content: NeededContent) -> [Diagnostic] {
        if case .characters(let texts) = content, texts.allSatisfy(\.isPrintableASCII) { return [] }
        return [Diagnostic](transferred: answer(to: .problems(content)))
    }

    func png(of tree: LayerTree) -> [UInt8]? {
        answer(to: .png(tree)).string.flatMap { Data(base64Encoded: $0) }.map(Array.init)
    }

    private func numbers(_ count: Int, for question: ContentQuestion) -> [Double]? {
        let numbers = answer(to: question).array?.compactMap(\.number)
        return numbers?.count == count ? numbers : nil
    }

    private func answer(to question: ContentQuestion) -> JSON {
        let bytes = question.archived()
        if let known = answers.withLock({ $0[bytes] }) { return known }
        let answer = (try? WorkerMessage(bytes: tool.ask(bytes)).json) ?? .null
        answers.withLock { $0[bytes] = answer }
        return answer
    }
}

extension ContentSource {
    /// The tool's side of `RemoteContent`.
    func answer(to question: ContentQuestion) -> JSON {
        func list(_ numbers: Double...) -> JSON { JSON(numbers.map { JSON($0) }) }
        switch question {
        case .textSize(let text, let width):
            let measured = measure(text, width: width)
            return list(measured.size.width, measured.size.height, measured.firstBaseline, measured.lastBaseline)
        case .imageSize(let image, let traits):
            return size(of: image, traits: traits).map { list($0.width, $0.height) } ?? .null
        case .alignmentInsets(let image, let traits):
            let insets = alignmentInsets(of: image, traits: traits)
            return list(insets.top, insets.left, insets.bottom, insets.right)
        case .problems(let content):
            return problems(with: content).transferred
        case .png(let tree):
            return png(of: tree).map { JSON(Data($0).base64EncodedString()) } ?? .null
        }
    }
}
