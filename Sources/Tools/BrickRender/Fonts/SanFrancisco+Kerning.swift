extension SanFrancisco {
    /// What the Display design adds between two characters, in ems.
    static func kerning(between first: Unicode.Scalar, and second: Unicode.Scalar) -> Double {
        pairs[first]?[second] ?? 0
    }

    private static let pairs: [Unicode.Scalar: [Unicode.Scalar: Double]] = kerningClasses.reduce(into: [:]) {
        table, row in
        var followers: [Unicode.Scalar: Double] = [:]
        for (characters, thousandths) in row.before {
            for scalar in characters.unicodeScalars { followers[scalar] = thousandths / 1000 }
        }
        for scalar in row.characters.unicodeScalars { table[scalar] = followers }
    }

    /// In thousandths of an em, measured at a weight between regular and bold. Smaller ones than 15 don't show.
    private static let kerningClasses: [(characters: String, before: KeyValuePairs<String, Double>)] = [
        ("ahmn", ["T": -115, "Y": -90, "V": -60, "W": -55, "1": -20, "'": -15]),
        ("bop", ["T": -115, "Y": -100, "V": -70, "W": -55, "X": -35, ".,": -25, "7": -20, "vyzA": -15]),
        ("c", ["Y": -65, "T": -60, "VW": -35, "X": -20]),
        ("e", ["T": -125, "Y": -60, "V": -55, "W": -45, "X1": -20]),
        ("f", ["A": -35, "a4.,": -30, "J": -25, "cdegoq": -20, "-": -15]),
        ("gq", ["T": -55, "Y": -40, "V": -25, "W": -20]),
        ("ij", ["T": -20]),
        ("k", ["cdegoqT4-": -25, "Y": -20, "sCGOQ135": -15]),
        ("r", ["T": -65, ".,": -50, "cdegoqJ": -20, "4-": -15]),
        ("s", ["T": -120, "Y": -100, "V": -55, "W": -45, "X": -20]),
        ("t", ["TY": -30]),
        ("u", ["T": -90, "Y": -60, "V": -35, "W": -20]),
        ("vy", ["T": -95, ".,": -70, "AJ": -40, "Y": -30, "X": -20, "cdegoqV": -15]),
        ("w", ["T": -80, ".,": -60, "A": -40, "Y": -30, "J": -25, "X": -20]),
        ("x", ["T": -100, "Y": -35, "-": -20, "CGOQ": -15]),
        ("z", ["T": -100, "Y": -45, "V": -20, "cdegoq4": -15]),
        (
            "A",
            [
                "T": -95, "Y": -90, "V": -70, "W": -65, "'": -55, "vwy1": -40, "t": -30, "CGOQ": -25, "7-": -20,
                "cdegoqu": -15,
            ]
        ),
        ("C", ["TX": -30, "Y": -25, "-": -20]),
        ("DOQ", [".,": -65, "X": -45, "T": -40, "Y": -35, "AVW": -25]),
        ("F", ["J": -80, "A": -50, "a": -30, "x": -25, "cdegoqz": -20, "s": -15]),
        ("HIMN", ["a": -15]),
        ("K", ["-": -65, "1": -40, "06": -35, "cdegoqCGOQ3": -30, "4589": -25, "vwy": -20, "as": -15]),
        ("L", ["Y": -105, "T": -100, "V'": -60, "W": -55, "vy1": -50, "w": -40, "-": -35, "CGOQU": -30, "t": -25]),
        ("P", ["J": -85, ".,": -65, "A": -60, "a": -40, "cdegoqs": -20, "YZ": -15]),
        (
            "T",
            [
                "acdegoq": -125, "s": -120, "xz": -100, "mnprvyA": -95, "u": -90, "w": -80, ".,": -70, "J-": -65,
                "4": -50, "CGOQ": -40, "06": -30, "i": -25, "j": -20,
            ]
        ),
        (
            "V",
            [
                ".,": -85, "acdegoqA": -70, "J": -65, "s": -60, "4": -40, "u": -35, "-": -30, "mnpr": -25, "z06": -20,
                "vy": -15,
            ]
        ),
        ("W", ["aA.,": -65, "cdegoq": -55, "s": -50, "J": -45, "-": -30, "CGOQ4": -25, "u": -20, "mnpr": -15]),
        ("X", ["-": -45, "CGOQ": -40, "cdegoq": -35, "asvwy06": -20]),
        (
            "Y",
            [
                "acdegoqs": -100, "A.,": -90, "-": -70, "u": -65, "J": -60, "mnpr": -55, "z": -45, "4": -40,
                "xCGOQ06": -35, "vwy": -30, "bhkl": -20,
            ]
        ),
        ("Z", ["-": -25]),
        ("09", ["Y": -35, "T": -30, "VX7.,": -20]),
        ("1", [".,": -20]),
        ("2", ["4": -20]),
        ("38", ["V": -20]),
        ("7", [".,": -105, "A": -65, "4": -60, "as": -25, "cdegoq": -20]),
        (
            ".,",
            [
                "Y": -90, "V": -85, "vyT": -70, "CGOQW": -65, "w": -60, "1 ": -55, "t": -45, "'": -40, "7": -30,
                "cdegoq": -25,
            ]
        ),
        ("-", ["Y": -70, "T": -65, "X": -45, "VW": -30, "1": -25, "xA": -20]),
        ("'", ["J": -90, "A": -55, ".,": -40, "4": -25, "cdegoq": -15]),
    ]
}
