import BrickFoundation
import TestSupport
import Testing

#if os(Linux)
    /// Builds the iOS example's app with its package, and starts it as its scene delegate does.
    @Suite struct ExampleAppTests {
        private static let stories = """
            import UIKit

            @MainActor enum SceneStories {
                static let delegate = SceneDelegate()

                static func story_Launch() -> UIViewController {
                    delegate.scene(UIWindowScene(), willConnectTo: UISceneSession(), options: UIScene.ConnectionOptions())
                    return delegate.window?.rootViewController ?? UIViewController()
                }

                static func story_Cell() -> UIView {
                    let cell = UINib(nibName: "UpdateCell", bundle: nil).instantiate(withOwner: nil).first as? UpdateCell
                    cell?.show(title: "Shipped", summary: "All lamps have left.", cover: nil)
                    return cell ?? UIView()
                }
            }
            """

        /// In Xcode a plugin writes this. The builder finds the stories of `sources` by itself.
        private static let index = """
            import BrickStories

            public enum AcmeUIStoryIndex {
                @MainActor public static var components: [ComponentStories] { [] }
            }
            """

        private static let settings = """
            {"sources": ["Package.swift", "iOS/App"], "stories": [], "assets": ["Assets.xcassets"], "strings": ["Strings"],
             "styles": ["Styles/app.json"], "interfaces": ["iOS/Interfaces"], "variants": ["default"]}
            """

        @Test func theAppBuildsWholeAndShowsItsFirstScreenAndItsCell() throws {
            let server = try LocalServer { _, connection in connection.reply(404) }
            let folder = try ScratchFolder(["brickbook.json": Self.settings])
            try folder.shell(
                """
                for part in Package.swift Sources Tests Strings Styles Assets.xcassets iOS; do cp -R "$EXAMPLE/$part" .; done
                cp Styles/app.json iOS/App
                """, environment: ["EXAMPLE": Repository.root + "/Example"])
            try folder.edit("Package.swift", #"path: "..")"#, #"path: "\#(Repository.root)")"#)
            try folder.edit("iOS/App/AppDelegate.swift", "http://127.0.0.1:8642", server.origin)
            try folder.write(Self.stories, to: "iOS/App/SceneStories.swift")
            try folder.write(Self.index, to: "Sources/Design/AcmeUI/Index.swift")

            let launch = try folder.run("layout --accessibility Scene/Launch")
            #expect(launch.status == 0 && !launch.errors.contains("left out"), "\(launch.errors)")
            #expect(launch.output.contains("Good ideas start small"), "\(launch.output)")
            #expect(try folder.spoken("Scene/Cell").contains("All lamps have left."))
            withExtendedLifetime(server) {}
        }
    }
#endif
