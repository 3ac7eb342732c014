import BrickFoundation
import BrickToolFoundation
import SwiftParser
import SwiftSyntax

/// A `#Preview`, which the copy of its file declares as a constant.
struct PreviewMacro {
    /// Nil unless it is a plain literal.
    let name: String?
    let node: any FreestandingMacroExpansionSyntax

    init?(_ node: Syntax) {
        guard let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self),
            macro.macroName.text == "Preview"
        else { return nil }
        self.node = macro
        let first = macro.arguments.first { $0.label == nil }
        name = first?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    }

    private var constant: String { "_preview_\(node.byteRange.lowerBound)" }

    var edit: TextEdit {
        TextEdit(
            node.pound.byteRange.lowerBound..<node.macroName.byteRange.upperBound,
            "@MainActor fileprivate let \(constant) = _Preview")
    }

    /// The previews of one file, named as `Funded`, `Preview`, `Preview2`.
    static func stories(of previews: [PreviewMacro], in file: SourceFile) -> [FoundStory] {
        var counts: [String: Int] = [:]
        return previews.map { preview in
            let plain = preview.name.flatMap { $0.isEmpty ? nil : $0 } ?? "Preview"
            let count = counts[plain, default: 0] + 1
            counts[plain] = count
            return FoundStory(
                .view, component: file.stem, name: count == 1 ? plain : plain + String(count), of: preview.node,
                at: preview.node.pound, in: file, call: preview.constant)
        }
    }
}

extension SourceFile {
    /// Its name without `.swift`.
    var stem: String { String(FilePaths.name(of: path).dropLast(".swift".count)) }
}
