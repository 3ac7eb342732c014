import AcmeUI
import BrickUIKit
import SwiftUI
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        var stories = AcmeUIStoryIndex.components
        do { stories += try ComponentStories.all(in: .main) } catch { print(error) }
        window = UIWindow(windowScene: scene)
        window?.rootViewController = CatalogController(stories: stories)
        window?.makeKeyAndVisible()
    }

    func sceneDidBecomeActive(_ scene: UIScene) {
        if CommandLine.arguments.contains("--report-cold-start") { Task { reportColdStart() } }
    }
}

struct AllStories: PreviewProvider {
    static var previews: some View { StoryPreviews(AcmeUIStoryIndex.components) }
}
