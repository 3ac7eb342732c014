extension ResolvedTree {
    /// The classes, images, fonts and characters that the tree needs and that can't be drawn as iOS draws them.
    package func problems(withContentOf source: any ContentSource) -> Diagnostics {
        var diagnostics = Diagnostics()
        for (index, element) in elements.enumerated() {
            let brick = StyledBrick(self, at: index)
            let position = nodes[index].position
            if let warning = brick.placeholderWarning { diagnostics.add(warning) }
            for warning in source.problems(with: .characters(brick.texts(measurer: source))) {
                diagnostics.add(warning.placed(at: position))
            }
            for appearance in element.style { addProblems(of: appearance, at: position, in: source, to: &diagnostics) }
        }
        return diagnostics
    }

    private func addProblems(
        of appearance: Appearance, at position: SourcePosition, in source: any ContentSource,
        to diagnostics: inout Diagnostics
    ) {
        for resource in appearance.resources {
            switch resource {
            case .font(let name):
                // Without a place, the warning is given once however often the font is used.
                for problem in source.problems(with: .font(named: name)) { diagnostics.add(problem) }
            case .image(let image):
                for problem in source.problems(with: .image(image, traits)) {
                    diagnostics.add(problem.placed(at: appearance.position.or(position)))
                }
            }
        }
    }
}
