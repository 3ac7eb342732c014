/// Children by name. Each `bricks` hands its closure the children's names, to write formats with.
extension Brick {
    /// Sets one child, with a layout made from its name.
    public func bricks(_ a: Brick, layout: (String) -> Arrangement) -> Brick {
        holding([a]) { names in layout(names[0]) }
    }

    /// Sets two children, with a layout made from their names.
    public func bricks(_ a: Brick, _ b: Brick, layout: (String, String) -> Arrangement) -> Brick {
        holding([a, b]) { names in layout(names[0], names[1]) }
    }

    /// Sets three children, with a layout made from their names.
    public func bricks(_ a: Brick, _ b: Brick, _ c: Brick, layout: (String, String, String) -> Arrangement) -> Brick {
        holding([a, b, c]) { names in layout(names[0], names[1], names[2]) }
    }

    /// Sets four children, with a layout made from their names.
    public func bricks(
        _ a: Brick, _ b: Brick, _ c: Brick, _ d: Brick, layout: (String, String, String, String) -> Arrangement
    ) -> Brick {
        holding([a, b, c, d]) { names in layout(names[0], names[1], names[2], names[3]) }
    }

    /// Sets five children, with a layout made from their names.
    public func bricks(
        _ a: Brick, _ b: Brick, _ c: Brick, _ d: Brick, _ e: Brick,
        layout: (String, String, String, String, String) -> Arrangement
    ) -> Brick {
        holding([a, b, c, d, e]) { names in layout(names[0], names[1], names[2], names[3], names[4]) }
    }

    /// The nearest brick below this one with that name; of several equally near, the first.
    public func child(named name: String) -> Brick? {
        indexPath(to: name)?.reduce(self) { parent, index in parent.children[index] }
    }

    /// The brick with `child(named:)` replaced; unchanged if there is none. The new child takes the name, so the
    /// layout around it still holds.
    public func replacingChild(named name: String, with replacement: Brick) -> Brick {
        var brick = self
        if let path = indexPath(to: name) { brick.change(at: path[...]) { $0 = replacement.named(name) } }
        return brick
    }

    /// This brick and each one inside it, parents first. It takes no stack, however deep the tree is.
    package var withDescendants: some Sequence<Brick> {
        sequence(state: [self]) { (pending: inout [Brick]) -> Brick? in
            guard let brick = pending.popLast() else { return nil }
            pending += brick.children.reversed()
            return brick
        }
    }

    mutating func change(at path: ArraySlice<Int>, _ body: (inout Brick) -> Void) {
        guard let first = path.first else { return body(&self) }
        children[first].change(at: path.dropFirst(), body)
    }

    private func holding(_ children: [Brick], layout: ([String]) -> Arrangement) -> Brick {
        bricks(children, layout: layout(children.siblingNames))
    }

    func indexPath(to name: String) -> [Int]? {
        var level: [(children: [Brick], path: [Int])] = [(children, [])]
        while !level.isEmpty {
            for (siblings, path) in level {
                if let index = siblings.siblingNames.firstIndex(of: name) { return path + [index] }
            }
            level = level.flatMap { siblings, path in
                let parents = siblings.indices.filter { !siblings[$0].children.isEmpty }
                return parents.map { index in (siblings[index].children, path + [index]) }
            }
        }
        return nil
    }
}
