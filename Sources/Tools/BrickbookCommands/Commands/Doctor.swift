import BrickProject
import BrickRender
import BrickStories
import BrickToolFoundation

extension Command {
    static let doctor: Command = Command(
        name: "doctor", summary: "name any missing font, program or library, and how to install it", flags: [.json]
    ) { _ throws(Diagnostic) in
        let all = Requirement.fonts + Requirement.programs + Requirement.libraries
        let lines = all.flatMap { each in
            if each.isMet { return ["ok       \(each.name)"] }
            let state = each.isOptional ? "absent " : "missing"
            return ["\(state)  \(each.name), for \(each.purpose)", "         " + each.fix]
        }
        let entries = all.map { each in
            JSON(members: [
                ("name", JSON(each.name)), ("installed", JSON(each.isMet)), ("optional", JSON(each.isOptional)),
                ("install", JSON(each.fix)),
            ])
        }
        return Report(
            lines: lines, members: [("requirements", JSON(entries))],
            hasFailedCheck: all.contains { requirement in !requirement.isMet && !requirement.isOptional })
    }
}

/// Something outside the tool that it uses.
private struct Requirement {
    let name: String
    let purpose: String
    let isMet: Bool
    var isOptional: Bool = true
    /// The command that installs it, or else advice.
    let fix: String

    static var fonts: [Requirement] {
        let installed = StandardFonts.installedNames
        let families = [
            ("Inter", "the system font", "fonts-inter", "font-inter"),
            ("NotoSans", "letters that Inter lacks", "fonts-noto-core", "font-noto-sans"),
            ("NotoSansArabic", "Arabic", "fonts-noto-core", "font-noto-sans-arabic"),
            ("NotoSansHebrew", "Hebrew", "fonts-noto-core", "font-noto-sans-hebrew"),
            ("NotoSansCJK", "Chinese, Japanese and Korean", "fonts-noto-cjk", "font-noto-sans-cjk"),
            ("NotoColorEmoji", "emoji", "fonts-noto-color-emoji", "font-noto-color-emoji"),
        ]
        let fonts = families.map { name, purpose, apt, cask in
            Requirement(
                name: "font " + name, purpose: purpose, isMet: installed.contains(name), isOptional: false,
                fix: install(apt: apt, brew: "--cask " + cask))
        }
        let fixOnMac =
            "run scripts/bootstrap in Brickbook's checkout, or set BRICKBOOK_ICONS to a folder of its SVG files"
        let icons = Requirement(
            name: "Bootstrap Icons", purpose: "SF Symbols", isMet: FilePaths.isFolder(SymbolStandIns.folder),
            fix: isMac ? fixOnMac : install(apt: "bootstrap-icons", brew: ""))
        return fonts + [icons]
    }

    static var programs: [Requirement] {
        [
            ("pdftocairo", "PDF images", install(apt: "poppler-utils", brew: "poppler")),
            ("heif-convert", "HEIC and AVIF images", install(apt: "libheif-examples", brew: "libheif")),
            ("git", "'snapshot diff' and --changed-since", install(apt: "git", brew: "git")),
            ("swift", "Swift stories and 'lint'", "see https://www.swift.org/install"),
            (
                "pkg-config", "compiling the kit with another Swift, or with SwiftPM",
                install(apt: "pkg-config", brew: "pkgconf")
            ),
        ].map { program, purpose, fix in
            Requirement(name: program, purpose: purpose, isMet: FilePaths.program(named: program) != nil, fix: fix)
        }
    }

    /// Their headers: the tool would not have started without the libraries themselves.
    static var libraries: [Requirement] {
        [
            ("pangocairo", "libpango1.0-dev", "pango"), ("librsvg-2.0", "librsvg2-dev", "librsvg"),
            ("libisal", "libisal-dev", "isa-l"), ("spng", "libspng-dev", "libspng"),
            ("libturbojpeg", "libturbojpeg0-dev", "jpeg-turbo"), ("libxxhash", "libxxhash-dev", "xxhash"),
            ("libcmark-gfm", "libcmark-gfm-dev libcmark-gfm-extensions-dev", "cmark-gfm"),
            ("libmicrohttpd", "libmicrohttpd-dev", "libmicrohttpd"), ("libwebpdemux", "libwebp-dev", "webp"),
            ("lcms2", "liblcms2-dev", "little-cms2"),
            ("fontconfig", "libfontconfig-dev", "fontconfig"), ("freetype2", "libfreetype-dev", "freetype"),
        ].map { name, apt, brew in
            Requirement(
                name: "library " + name, purpose: "compiling the kit with another Swift, or with SwiftPM",
                isMet: (try? Subprocess("pkg-config", ["--exists", name]))?.status == 0,
                fix: install(apt: apt, brew: brew))
        }
    }

    private static var isMac: Bool {
        #if os(macOS)
            true
        #else
            false
        #endif
    }

    private static func install(apt: String, brew: String) -> String {
        isMac ? "brew install " + brew : "sudo apt-get install " + apt
    }
}
