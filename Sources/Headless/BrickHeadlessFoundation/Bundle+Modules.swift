import BrickHeadlessHosting
import Foundation

/// Each module's bundle is a folder of links to its resources, so Foundation finds a file there as it would in an app.
extension Bundle {
    /// What the builder's `Bundle.main` gives. Without an app among the sources it has no resources, as in a package's tests.
    public static var _mainBundle: Bundle { HeadlessApp.current.services?.mainModule.map(_bundle(ofModule:)) ?? .main }

    public convenience init(_for type: AnyClass) {
        let module = String(String(reflecting: type).prefix { $0 != "." })
        // The path is that of a bundle which has been opened already.
        // swift-format-ignore: NeverForceUnwrap
        self.init(path: _bundle(ofModule: module).bundlePath)!
    }

    /// Nil for the main bundle, and for any that is no module's.
    package var moduleName: String? {
        HeadlessApp.current.services?.modules.first { $0.bundlePath == bundlePath }?.name
    }
}

public func _bundle(ofModule name: String) -> Bundle {
    HeadlessApp.current.services?.modules.first { $0.name == name }.flatMap { Bundle(path: $0.bundlePath) } ?? .main
}
