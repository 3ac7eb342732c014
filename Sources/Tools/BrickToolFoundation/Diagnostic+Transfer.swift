import BrickFoundation

/// The form in which a problem goes to another process. Unlike that of `--json`, it keeps what is to be underlined.
extension Diagnostic {
    package var transferred: JSON {
        JSON(members: [
            ("isError", JSON(severity == .error)), ("message", JSON(message)), ("position", position.transferred),
            ("hint", hint.map { JSON($0) }),
            ("notes", JSON(notes.map { note in [JSON(note.message), note.position.transferred] })),
        ])
    }

    package init(transferred json: JSON) {
        let notes = (json["notes"]?.array ?? []).compactMap(\.array).map { parts in
            Note(parts.first?.string ?? "", at: SourcePosition(transferred: parts.last))
        }
        self = .error(
            json["message"]?.string ?? "", at: SourcePosition(transferred: json["position"]),
            hint: json["hint"]?.string, notes: notes)
        if json["isError"]?.bool == false { severity = .warning }
    }
}

extension [Diagnostic] {
    package var transferred: JSON { JSON(map(\.transferred)) }

    package init(transferred json: JSON?) {
        self = (json?.array ?? []).map(Diagnostic.init(transferred:))
    }
}

extension SourcePosition {
    package var transferred: JSON {
        guard let location else { return .null }
        return JSON(members: [
            ("path", JSON(location.path)), ("line", JSON(location.line)), ("column", JSON(location.column)),
            ("offset", span.map { JSON($0.range.lowerBound) }), ("length", span.map { JSON($0.range.count) }),
        ])
    }

    /// The file is read again, so that a message can quote it.
    package init(transferred json: JSON?) {
        guard let json, let path = json["path"]?.string else {
            self = .unknown
            return
        }
        if let offset = json["offset"]?.wholeNumber, let length = json["length"]?.wholeNumber, FilePaths.isFile(path),
            let file = try? InputFile.text(at: path), offset + length <= file.bytes.count
        {
            self.init(file, offset: offset, length: length)
        } else {
            self.init(path: path, line: json["line"]?.wholeNumber ?? 1, column: json["column"]?.wholeNumber ?? 1)
        }
    }
}

extension JSON {
    /// The value, if it is a number without a fraction.
    package var wholeNumber: Int? { number.flatMap { Int(exactly: $0) } }

    /// The strings of the array under `key`, or the one string there.
    package func strings(_ key: String) -> [String] { self[key]?.oneOrMany.compactMap(\.string) ?? [] }
}
