import Foundation

/// One batch of a collection view's updates. As in UIKit, what goes is numbered as before the batch, and what comes as after it.
struct ItemChanges {
    var deleted: [IndexPath] = []
    var inserted: [IndexPath] = []
    var moved: [IndexPath: IndexPath] = [:]

    var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && moved.isEmpty }

    /// Where an item is afterwards; nil if it is deleted.
    func destination(of path: IndexPath) -> IndexPath? {
        guard !deleted.contains(path) else { return nil }
        if let destination = moved[path] { return destination }
        let gone = (deleted + moved.keys).count { $0.section == path.section && $0.item < path.item }
        let arrivals = (inserted + moved.values).filter { $0.section == path.section }.map(\.item)
        var item = path.item - gone
        for arrival in arrivals.sorted() where arrival <= item { item += 1 }
        return IndexPath(item: item, section: path.section)
    }
}
