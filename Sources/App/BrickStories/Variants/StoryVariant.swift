/// A named set of conditions that stories are shown under, such as `dark`, `xxxl` or `lang.de-iphoneSE-landscape`.
package struct StoryVariant: Hashable, Sendable, CustomStringConvertible {
    /// Its parts joined by `-`. It is safe in a file name.
    package let name: String
    /// Nil for the project's source language.
    package private(set) var language: String?
    /// With one, a story is as large as its screen.
    package private(set) var device: StoryDevice?
    /// The skins of the style sheet.
    package private(set) var themes: [String] = []

    private var contentSize: ContentSize?
    /// Nil for the project's.
    private var look: SystemLook?
    private var switches: Set<Switch> = []

    private enum Switch: String, CaseIterable {
        case dark, rtl, bold, contrast, regular, ipad, light, portrait, landscape, statusBar
    }

    /// The unsafe edges in which a status bar and a home indicator are drawn; nil for a variant without them.
    package var indicatorArea: BrickInsets? { switches.contains(.statusBar) ? device?.safeArea : nil }

    /// The same in dark if this is light, and in light if it is dark. It keeps this one's name.
    package var inOtherStyle: StoryVariant {
        var other = self
        other.switches.remove(.light)
        other.switches.formSymmetricDifference([.dark])
        return other
    }

    /// Short enough that a snapshot's file name stays within 140 bytes.
    private static let nameLimit: Int = 70

    /// One part, or several joined by `-`, as in `dark-ax3`. A part is a content size, `dark`, `light`, `rtl`, `bold`,
    /// `contrast`, `regular`, `ipad`, a look, a device's name, `landscape`, `portrait`, `statusBar`, `lang.TAG` (with `_` for a hyphen, as in
    /// `lang.pt_BR`) or `theme.NAME` (likewise).
    package init?(_ name: String) {
        let parts = name.split(omittingEmptySubsequences: false) { character in
            character == "-" || character == "+" || character == ","
        }.map(
            String.init)
        self.name = parts.joined(separator: "-")
        for part in parts {
            if let known = Switch(rawValue: part) {
                switches.insert(known)
            } else if let size = ContentSize(rawValue: part), contentSize == nil {
                contentSize = size
            } else if let known = SystemLook(rawValue: part), look == nil {
                look = known
            } else if let known = StoryDevice.all.first(where: { $0.name == part }), device == nil {
                device = known
            } else if let tag = Self.value(of: part, after: "lang."), language == nil {
                language = tag
            } else if let theme = Self.value(of: part, after: "theme.") {
                themes.append(theme)
            } else {
                return nil
            }
        }
        guard name.utf8.count <= Self.nameLimit, !switches.isSuperset(of: [.dark, .light]),
            !switches.contains(.statusBar) || device != nil,
            !switches.contains(.landscape) || (device != nil && !switches.contains(.portrait))
        else { return nil }
        if switches.contains(.landscape) { device = device?.inLandscape }
    }

    /// Whether a name that is no variant would be one with a device, as `landscape` and `statusBar` would.
    package static func lacksOnlyDevice(_ name: String) -> Bool { StoryVariant(name + "-iphone16") != nil }

    private init(size: ContentSize) {
        name = size.rawValue
        contentSize = size
    }

    /// Light, left to right, with body text of 17 pt.
    package static let `default`: StoryVariant = StoryVariant(size: .default)
    /// The seven that a story has snapshots for unless it is given others.
    package static let standard: [StoryVariant] = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"].compactMap(
        StoryVariant.init)
    /// Every name that is not a combination.
    package static let simpleNames: [String] =
        ContentSize.allCases.map(\.rawValue) + Switch.allCases.map(\.rawValue) + SystemLook.allCases.map(\.rawValue)
        + StoryDevice.all.map(\.name)

    package var description: String { name }

    /// The variant's traits. Its own language and look and its device's scale come before those given, and the language's
    /// direction holds unless the variant is right to left.
    package func traits(language: String = "en", scale: Double = 3, look: SystemLook = .ios18) -> Traits {
        let isRegular = !switches.isDisjoint(with: [.regular, .ipad])
        var traits = Traits(contentSize: contentSize ?? .default, language: self.language ?? language, scale: scale)
        if let device {
            traits.scale = device.scale
            traits.horizontalSizeClass = device.sizeClass
            traits.idiom = device.idiom
        }
        if switches.contains(.dark) { traits.interfaceStyle = .dark }
        if switches.contains(.rtl) { traits.direction = .rightToLeft }
        if switches.contains(.ipad) { traits.idiom = .pad }
        if isRegular { traits.horizontalSizeClass = .regular }
        traits.look = self.look ?? look
        traits.hasHighContrast = switches.contains(.contrast)
        traits.hasBoldText = switches.contains(.bold)
        return traits
    }

    /// The part that stands for a language tag or a theme's name.
    package static func part(_ prefix: String, _ value: String) -> String {
        prefix + "." + String(value.map { character in character == "-" ? "_" : character })
    }

    private static func value(of part: String, after prefix: String) -> String? {
        let value = part.dropFirst(prefix.count)
        let isWellJoined = value.first?.isLetter == true && value.last != "_" && !value.contains("__")
        let isPlain = value.allSatisfy { character in character.isASCIILetterOrDigit || character == "_" }
        guard part.hasPrefix(prefix), isWellJoined, isPlain else { return nil }
        return String(value.map { character in character == "_" ? "-" : character })
    }
}
