import BrickProject
import BrickSnapshots
import BrickStories

/// Flags' values as what they mean.
extension Arguments {
    func number(_ flag: Flag, in range: ClosedRange<Double>) throws(Diagnostic) -> Double? {
        guard let text = self[flag] else { return nil }
        guard let number = Double(text) else { throw .error("\(flag.name) takes a number, not '\(text)'") }
        if let problem = number.problem(outside: range, as: "it") { throw .error("\(flag.name): \(problem)") }
        return number
    }

    func insets(_ flag: Flag) throws(Diagnostic) -> BrickInsets? {
        guard let text = self[flag] else { return nil }
        let parts = text.split(separator: ",", omittingEmptySubsequences: false)
        let sides = parts.compactMap { part in Double(part.drop(while: \.isWhitespace)) }
        guard parts.count == 4, sides.count == 4 else {
            throw .error("\(flag.name) takes top, left, bottom and right, as in 20,0,34,0, not '\(text)'")
        }
        for side in sides {
            guard let problem = side.problem(outside: 0...Limits.length, as: "an inset") else { continue }
            throw .error("\(flag.name): \(problem)")
        }
        return BrickInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
    }

    func count(_ flag: Flag, upTo limit: Int) throws(Diagnostic) -> Int? {
        guard let text = self[flag] else { return nil }
        guard let count = Int(text), (1...limit).contains(count) else {
            throw .error("\(flag.name) takes a whole number from 1 to \(limit), not '\(text)'")
        }
        return count
    }

    func variant() throws(Diagnostic) -> StoryVariant {
        guard let name = self[.variant] else { return .default }
        guard let variant = StoryVariant(name) else {
            if StoryVariant.lacksOnlyDevice(name) {
                throw .error("'\(name)' is not a variant without a device", hint: "add one, as in 'iphone16-\(name)'")
            }
            throw .error(
                "unknown variant '\(name)'", hint: Suggestion.hint(for: name, expecting: StoryVariant.simpleNames))
        }
        return variant
    }

    func language() throws(Diagnostic) -> String? {
        guard let tag = self[.language] else { return nil }
        let isPlain = tag.allSatisfy { character in character.isASCIILetterOrDigit || "-_".contains(character) }
        guard tag.utf8.count <= 64, isPlain else {
            throw .error("'\(tag)' is not a language tag", hint: "write one such as en, pt-BR or zh-Hant")
        }
        return ["pseudo-long": LanguageTag.longPseudo, "pseudo-rtl": LanguageTag.rightToLeftPseudo][tag] ?? tag
    }

    func selection() throws(Diagnostic) -> StorySelection {
        guard let text = self[.shard] else { return StorySelection(filters: all(.filter), shard: nil) }
        let parts = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
        guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
            throw .error("--shard takes I/N with I from 1 to N, not '\(text)'")
        }
        return StorySelection(filters: all(.filter), shard: (index, count))
    }

    func tolerance(over own: SnapshotTolerance) throws(Diagnostic) -> SnapshotTolerance {
        SnapshotTolerance(
            channel: try number(.tolerance, in: 0...255).map { Int($0) } ?? own.channel,
            pixels: try number(.pixelShare, in: 0...1) ?? own.pixels)
    }
}
