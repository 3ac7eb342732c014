import AcmeApp
import AcmeUI
import BrickUIKit
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {}

/// Shows the app or, with the launch argument `--catalog`, its components. `-skin ocean` chooses the second skin.
final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var launch: Launch?
    private var skin: String? { UserDefaults.standard.string(forKey: "skin") }

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: scene)
        do {
            window?.rootViewController = try CommandLine.arguments.contains("--catalog") ? catalog() : app()
        } catch {
            print(error)
        }
        window?.makeKeyAndVisible()
        launch?.applicationDidFinishLaunching(
            url: options.urlContexts.first?.url ?? options.userActivities.first?.webpageURL)
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        if let url = contexts.first?.url { launch?.applicationOpen(url) }
    }

    func scene(_ scene: UIScene, continue activity: NSUserActivity) {
        if let url = activity.webpageURL { launch?.applicationOpen(url) }
    }

    func sceneWillEnterForeground(_ scene: UIScene) { launch?.applicationWillEnterForeground() }

    func sceneDidBecomeActive(_ scene: UIScene) {
        #if canImport(Darwin)
            if CommandLine.arguments.contains("--report-cold-start") { Task { reportColdStart() } }
        #endif
    }

    private func app() throws -> UIViewController {
        guard let server = URL(string: "http://127.0.0.1:8642") else { throw URLError(.badURL) }
        AppEnvironment.replace {
            $0.store = UserDefaultsStore()
            #if canImport(Security)
                $0.secretStore = KeychainStore()
            #endif
            $0.screenCache = .standard
        }
        let launch = try Launch(server: server, styles: styles(), skin: skin)
        self.launch = launch
        return FlowController(launch.runner)
    }

    private func catalog() throws -> UIViewController {
        try Design.load(styles: styles(), skin: skin)
        return CatalogController(stories: try AcmeUIStoryIndex.components + ComponentStories.all(in: .main))
    }

    private func styles() throws -> String {
        guard let path = Bundle.main.path(forResource: "app", ofType: "json") else { throw CocoaError(.fileNoSuchFile) }
        return path
    }
}
