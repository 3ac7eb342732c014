extension BrickPoint: JSONRepresentable {
    package init?(json: JSON, reader: ValueReader) {
        guard let numbers = reader.numbers(json, ["x", "y"]) else { return nil }
        self.init(x: numbers[0], y: numbers[1])
    }

    package var json: JSON { [x, y].json }
    package var problem: String? { x.problem ?? y.problem }
}

extension BrickSize: JSONRepresentable {
    package init?(json: JSON, reader: ValueReader) {
        guard let numbers = reader.numbers(json, ["width", "height"]) else { return nil }
        self.init(width: numbers[0], height: numbers[1])
    }

    package var json: JSON { [width, height].json }
    package var problem: String? { width.problem ?? height.problem }
}

extension BrickInsets: JSONRepresentable {
    /// One number, `[top, left, bottom, right]`, or an object of those names.
    package init?(json: JSON, reader: ValueReader) {
        let insets: BrickInsets?
        if let all = json.number {
            insets = BrickInsets(all)
        } else if json.members != nil {
            insets = reader.object(json, "insets") { fields in
                BrickInsets(
                    top: fields.value("top") ?? 0, left: fields.value("left", "leading") ?? 0,
                    bottom: fields.value("bottom") ?? 0,
                    right: fields.value("right", "trailing") ?? 0)
            }
        } else {
            insets = reader.numbers(json, ["top", "left", "bottom", "right"]).map { sides in
                BrickInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
            }
        }
        guard let insets else { return nil }
        self = insets
    }

    package var json: JSON { self == BrickInsets(top) ? top.json : [top, left, bottom, right].json }
    package var problem: String? { top.problem ?? left.problem ?? bottom.problem ?? right.problem }
}
