import BrickAudit
import BrickProject
import BrickSnapshots
import BrickStories

/// What the panels show.
extension Showing {
    func inspection(of id: String) throws(Diagnostic) -> JSON {
        let layout = try picture().layout
        guard let index = layout.tree.nodes.indices.first(where: { layout.tree.id(of: $0) == id }) else { return [:] }
        let (node, element) = (layout.tree.nodes[index], layout.tree.elements[index])
        let style = element.style.map {
            JSON(members: [
                ("key", JSON($0.name)), ("value", JSON(String($0.json.description.prefix(300)))),
                ("token", $0.token.map { JSON($0) }),
            ])
        }
        return JSON(members: [
            ("id", JSON(id)), ("class", JSON(element.targetClass.name)), ("frame", layout.result.frames[index].json),
            ("style", JSON(style)),
            ("constraints", JSON(LayoutPlan(nodes: layout.tree.nodes).constraintTexts(of: index).map { JSON($0) })),
            ("source", workspace.place(node.position).map { JSON($0) }),
        ])
    }

    func details() throws(Diagnostic) -> JSON {
        let layout = try picture().layout
        let findings = AuditRule.findings(in: layout, renderer: stage.renderer).map { finding -> JSON in
            ["rule": JSON(finding.rule), "brick": JSON(finding.brickID), "message": JSON(finding.message)]
        }
        return JSON(members: [
            ("source", entry.map { JSON($0.story.source()) }),
            ("file", entry.flatMap { workspace.place($0.story.position) }.map { JSON($0) }),
            ("brick", JSON((content.live?.make == nil ? content.brick : layout.tree.brick).json.formatted)),
            ("resolved", JSON(layout.tree.brick.json.formatted)), ("data", content.data.map { JSON($0.formatted) }),
            ("accessibility", JSON(TextSnapshot.accessibility.lines(of: layout).joined(separator: "\n"))),
            ("audit", JSON(findings)),
            ("story", JSON(sourceOfCurrentState)),
        ])
    }

    /// A story with the controls' values, in the language that this one was written in.
    private var sourceOfCurrentState: String {
        let name = entry?.story.name ?? "Playground"
        let parameters = controls.filter { $0.source != nil && setup.arguments[$0.name] != nil }
        if setup.source == nil, entry?.story.source().contains("func story_" + name) == true, !parameters.isEmpty {
            let arguments = parameters.map { "\($0.name): \($0.source ?? "")" }.joined(separator: ", ")
            let result = entry?.story.source().contains("-> Story") == true ? "Story" : "Brick"
            return "@MainActor static func story_\(name)Copy() -> \(result) {\n    story_\(name)(\(arguments))\n}"
        }
        guard content.live?.make == nil else { return entry?.story.source() ?? "" }
        return JSON(members: [
            ("name", JSON(name + " copy")), ("width", content.width.map { JSON($0) }),
            ("height", content.height.map { JSON($0) }),
            ("data", content.data), ("brick", content.brick.json),
        ]).formatted
    }
}
