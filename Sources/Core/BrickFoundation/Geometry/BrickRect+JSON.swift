extension BrickRect {
    /// The form that `brickbook layout` prints, rounded to a millionth of a point.
    package var json: JSON {
        func rounded(_ points: Double) -> JSON { JSON((points * 1e6).rounded() / 1e6) }
        return JSON(members: [
            ("x", rounded(x)), ("y", rounded(y)), ("width", rounded(width)), ("height", rounded(height)),
        ])
    }
}
