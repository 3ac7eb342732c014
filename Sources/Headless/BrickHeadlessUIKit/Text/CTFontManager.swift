import BrickLayers
import Foundation

/// The project's fonts are all there from the start, as those of `UIAppFonts` are. So registering one has nothing to do.
enum InstalledFonts {
    /// How the names of iOS's own families start. The picture warns of one that has no stand-in here.
    private static let ofPhone: [String] = [
        "AmericanTypewriter", "Apple", "Arial", "Avenir", "Baskerville", "Bodoni", "Chalk", "Charter", "Cochin",
        "Copperplate", "Courier", "DIN",
        "Didot", "Futura", "Georgia", "GillSans", "Helvetica", "Hiragino", "Hoefler", "MarkerFelt", "Menlo",
        "Noteworthy", "Optima", "Palatino",
        "Papyrus", "PingFang", "Rockwell", "Snell", "Times", "Trebuchet", "Verdana", "Zapf", ".SF", ".Apple",
    ]

    static func isOfProject(_ name: String) -> Bool {
        HeadlessApp.current.content.problems(with: .font(named: name)).isEmpty
    }

    static func has(_ name: String) -> Bool {
        guard !name.isEmpty else { return false }
        let compact = name.replacing(" ", with: "")
        if ofPhone.contains(where: compact.hasPrefix) || isOfProject(name) { return true }
        // No font has this name, so code that tries it counts on nil.
        guard compact != "SanFrancisco" else { return false }
        // A phone would give nil too, unless the app has the file and the project doesn't list it.
        HeadlessApp.warn("'UIFont(name:size:)' gives nil for '\(name)', which is not among the project's \"fonts\"")
        return false
    }
}

public enum CTFontManagerScope: Sendable {
    case none, process, persistent, user
}

public final class CGDataProvider: Sendable {
    fileprivate let name: String?

    public init?(url: CFURL) { name = url.deletingPathExtension().lastPathComponent }
    public init?(data: CFData) { name = nil }
    public init?(data: NSData) { name = nil }
}

public final class CGFont: Sendable {
    /// That of its file, which by custom is the same.
    public let postScriptName: CFString?

    public init?(_ provider: CGDataProvider) { postScriptName = provider.name }
    public init?(_ name: CFString) { postScriptName = name }
}

@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool { true }

@discardableResult
public func CTFontManagerRegisterFontsForURLs(
    _ urls: CFArray, _ scope: CTFontManagerScope, _ errors: UnsafeMutableRawPointer?
) -> Bool { true }

@discardableResult public func CTFontManagerRegisterGraphicsFont(
    _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool { true }

public func CTFontManagerGetScopeForURL(_ url: CFURL) -> CTFontManagerScope { .process }
