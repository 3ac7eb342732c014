import BrickHeadlessHosting
import CCommonMark

extension MarkdownRun {
    static func all(in text: String) -> [MarkdownRun] {
        guard let document = cmark_parse_document(text, text.utf8.count, CMARK_OPT_DEFAULT) else { return [] }
        let walk = cmark_iter_new(document)
        defer {
            cmark_iter_free(walk)
            cmark_node_free(document)
        }
        var runs: [MarkdownRun] = []
        var style = MarkdownRun()
        while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
            let node = cmark_iter_get_node(walk)
            let isEntering = event == CMARK_EVENT_ENTER
            var run = style
            switch cmark_node_get_type(node) {
            case CMARK_NODE_EMPH: style.isEmphasized = isEntering
            case CMARK_NODE_STRONG: style.isStrong = isEntering
            case CMARK_NODE_LINK: style.link = isEntering ? cmark_node_get_url(node).map { String(cString: $0) } : nil
            case CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING: style.startsBlock = !runs.isEmpty
            case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: run.text = "\n"
            case let type:
                run.text = cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
                run.isCode = type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK
            }
            guard !run.text.isEmpty else { continue }
            runs.append(run)
            style.startsBlock = false
        }
        return runs
    }
}
