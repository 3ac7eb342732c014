import BrickRender
import BrickStories
import BrickToolFoundation

extension [SimulatorComparison] {
    /// Such as "170 of 180 images are alike: 6 unlike, 4 not drawn."
    package var headline: String {
        let others = [SimulatorComparison.Verdict.unlike, .notDrawn, .noStory].compactMap { verdict -> String? in
            let count = count { $0.verdict == verdict }
            return count == 0 ? nil : "\(count) \(verdict.words)"
        }
        return "\(count { $0.verdict == .alike }) of \(count) images are alike"
            + (others.isEmpty ? "." : ": \(others.joined(separator: ", ")).")
    }

    /// Writes the pairs side by side, those that differ first, and gives the page's path.
    package func writePage(in folder: String) throws(Diagnostic) -> String {
        let page = FilePaths.join(folder, "likeness.html")
        let images = FilePaths.join(folder, "likeness")
        try OutputFile.checkReplacing(page, kind: "a comparison's page") {
            $0.holds("<title>Likeness to the simulator</title>")
        }
        try OutputFile.checkNoLink(to: "likeness", in: folder)
        try AtomicFile.createFolder(images)
        for name in try FilePaths.entries(of: images)
        where (try? Bitmap.isOwnPNG(InputFile.bytes(at: images + "/" + name))) == true {
            try AtomicFile.remove(images + "/" + name)
        }
        var sections = ""
        for verdict in SimulatorComparison.Verdict.allCases {
            for (number, pair) in enumerated() where pair.verdict == verdict {
                var figures = ""
                for (side, picture) in zip(["Simulator", "Brickbook"], pair.pictures) {
                    let name = "\(number)-\(side.lowercased()).png"
                    try OutputFile.checkReplacing(images + "/" + name, kind: "a comparison's image") { _ in false }
                    try AtomicFile.write(picture, to: images + "/" + name)
                    figures +=
                        "<figure><figcaption>\(side)</figcaption><img loading=\"lazy\" alt=\"\(side)\" src=\"likeness/\(name)\"></figure>"
                }
                let title = (pair.story ?? FilePaths.name(of: pair.reference)).htmlEscaped
                sections += "<section class=\"\(verdict.rawValue)\"><h2>\(title) <em>\(verdict.words)</em></h2>"
                sections +=
                    "<p>\(pair.summary.htmlEscaped)<br><small>\(pair.reference.htmlEscaped)</small></p><div>\(figures)</div></section>\n"
            }
        }
        let parts = String(decoding: PackageResources.likeness_html, as: UTF8.self).components(
            separatedBy: "<!-- content -->")
        try AtomicFile.write([UInt8](parts.joined(separator: "<h1>\(headline)</h1>\n" + sections).utf8), to: page)
        return page
    }
}

extension SimulatorComparison.Verdict {
    package var words: String {
        switch self {
        case .alike: "alike"
        case .unlike: "unlike"
        case .notDrawn: "not drawn"
        case .noStory: "without a story"
        }
    }
}
