import BrickStories

/// A story in each of its variants, with the page's controls and tokens.
@MainActor struct VariantGrid {
    let json: JSON

    private static let limit: Int = 64

    init(_ request: ViewRequest, in workspace: Workspace) async throws(Diagnostic) {
        var faults: Diagnostics = Diagnostics()
        var cells: [JSON] = []
        let setup = request.setup
        let standard = workspace.project.settings.variants
        let variants =
            workspace.entries[setup.story]?.story.variants(inProjectWith: standard, diagnostics: &faults)
            ?? standard.variants
        for variant in variants.prefix(Self.limit) {
            var own = setup
            own.variant = variant
            let layers = try await workspace.session(for: own, after: request.history).picture(.drawing).layers
            cells.append([
                "variant": JSON(variant.name), "isDark": JSON(layers.traits.interfaceStyle == .dark),
                "image": try await PageImage.inBackground(of: layers, by: workspace.preparer.renderer),
            ])
        }
        json = ["cells": JSON(cells)]
    }
}
