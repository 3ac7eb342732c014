import Foundation
import TestSupport
import Testing

/// Compiles what `generate` writes, against the headless UIKit.
@Suite(.serialized) struct GeneratedCodeCompilesTests {
    /// Only parses code that imports a module that isn't there.
    func compile(_ project: ScratchFolder, _ name: String = "") throws {
        let generated = try project.run("generate")
        try #require(generated.status == 0, "\(name): \(generated.errors)")
        let files = project.files().filter { $0.hasSuffix(".swift") }
        let imports = try files.map(project.text).joined().matches(of: /\nimport (\w+)/).map(\.1)
        let isKnown = imports.allSatisfy { $0.hasPrefix("Brick") || $0 == "UIKit" || $0 == "Foundation" }
        let modules = URL(fileURLWithPath: Tool.path).deletingLastPathComponent().path + "/Modules"
        let options = [
            "-swift-version", "6", "-warnings-as-errors", "-parse-as-library", "-module-name", "App", "-I", modules,
            "-module-alias", "UIKit=BrickHeadlessUIKit",
        ]
        let outcome = try Tool.run(
            (isKnown ? ["-c", "-wmo", "-o", "App.o"] : ["-parse"]) + options + files, in: project.path,
            program: "swiftc")
        #expect(outcome.status == 0, "\(name): \(outcome.errors.prefix(2000))")
    }

    @Test func awkwardNamesNibsAndColoursCompile() throws {
        func nib(_ view: String) -> String {
            #"<document targetRuntime="iOS.CocoaTouch"><objects><placeholder id="-1"/>\#(view)</objects></document>"#
        }
        try compile(
            ScratchFolder([
                "brickbook.json":
                    #"{"strings": ["S"], "assets": ["A.xcassets"], "generate": [{"output": "Out", "prefix": "ksr", "colors": ["c.json"], "storyboards": ["UI"]}]}"#,
                "S/Localizable.strings": ###"""
                "class" = "a"; "self" = "b"; "Type" = "c"; "404" = "d"; "größe" = "e"; "你好 %@" = "%@"; "🧱" = "f"; "library" = "g";
                "quote\"d" = "\"\"\"# \\(x) \\#(y) */ \n \U2028 \U0000";
                """###,
                "S/String.strings": #"default = "%d";"#,
                "c.json": #"{"dark_grey_400": "9B9E9E", "500": {"light": "000000", "dark": "FFFFFF"}}"#,
                "A.xcassets/in.imageset/Contents.json": #"{"images": []}"#,
                "UI/RowCell.xib": nib(
                    #"<tableViewCell reuseIdentifier="r&quot;ow" customClass="RowCell" customModule="App" customModuleProvider="target"/>"#
                ),
                "UI/Tile.xib": nib("<collectionViewCell/>"),
                "UI/Main.storyboard":
                    #"<document initialViewController="a"><objects><navigationController id="a" storyboardIdentifier="public" sceneMemberID="viewController"/></objects></document>"#,
                "Use.swift": """
                import UIKit

                final class RowCell: UITableViewCell {}

                @MainActor func use(_ table: UITableView, _ grid: UICollectionView) -> (RowCell, UINavigationController, UIColor, UIImage?, [String]) {
                    Nib.rowCell.register(in: table)
                    Nib.tile.register(in: grid)
                    let texts = [Strings.class(), Strings._404(), Strings.größe(), Strings.你好("x"), Strings.quoteD(), Strings.String_.default(1)]
                    return (Nib.rowCell.instantiate(), Storyboard.Main.public.instantiate(), .ksr_dark_grey_400, Images.uiImage(Images.in), texts)
                }
                """,
            ]))
    }

    @Test(.enabled(if: Repository.hasShared, "the shared corpus is absent")) func theCodeForEveryRealFileCompiles()
        throws
    {
        func inputs(_ key: String, _ folder: String) throws -> [(String, String)] {
            try FileManager.default.contentsOfDirectory(atPath: Repository.shared("corpus/" + folder)).filter {
                $0 != "LICENSE"
            }.map { (key, folder + "/" + $0) }
        }
        let named = [
            ("strings", "strings/bark"), ("strings", "strings/fluent"), ("colors", "kickstarter/Colors.json"),
            ("styles", "tokens/figma-sds.resolver.json"),
        ]
        for (key, path) in try named + inputs("strings", "strings/swiftgen") + inputs("assets", "assets")
            + inputs("storyboards", "storyboards")
        {
            let project = try ScratchFolder([
                "brickbook.json":
                    #"{"generate": [{"output": "Out", "prefix": "ksr", "\#(key)": ["\#(Repository.shared("corpus/" + path))"]}]}"#,
                "Own.swift": "import UIKit\n\nfinal class PickerViewController: UIViewController {}\n",
            ])
            try compile(project, path)
        }
    }
}
