import BrickFoundation
import Foundation

extension SitePages {
    /// The page, whose links to other pages lead to their HTML, and the pictures that it needs beside it.
    func html(of guide: Guide) -> (Markup, [DocsImage]) {
        var pictures: [DocsImage] = []
        let markdown = Markdown(guide.page.text)
        let body = markdown.html(topHeading: 1) { url in
            let target = String(url.prefix { $0 != "#" && $0 != "?" })
            let file = FilePaths.canonical(
                FilePaths.join(FilePaths.folder(of: guide.page.path), target.removingPercentEncoding ?? target))
            if let other = guides.first(where: { FilePaths.canonical($0.page.path) == file }) {
                return "../" + other.path + url.dropFirst(target.count)
            }
            guard [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"].contains(where: file.lowercased().hasSuffix),
                FilePaths.isFile(file), let name = FilePaths.relative(file, to: guide.page.root)
            else { return url }
            let picture = DocsImage(
                variant: "", isDark: false, path: "pages/pictures/" + name, width: 0, height: 0, origin: .file(file))
            pictures.append(picture)
            return picture.url(root: "../")
        }
        let heading: Markup = markdown.title == nil ? "<h1>\(guide.title)</h1>" : ""
        let content: Markup = "<div class=\"prose guide\">\(markup: heading)\(markup: body)</div>"
        return (frame(content, title: guide.title, path: guide.path), pictures)
    }
}
