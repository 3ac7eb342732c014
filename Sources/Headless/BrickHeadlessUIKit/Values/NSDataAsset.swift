import Foundation

/// A data set of an asset catalog.
public final class NSDataAsset: NSObject, Sendable {
    public let name: String
    public let data: Data

    public init?(name: String, bundle: Bundle? = nil) {
        let paths = HeadlessApp.current.services?.files(ofDataSetNamed: name, inModule: bundle?.moduleName) ?? []
        guard let data = paths.first.flatMap(FileManager.default.contents(atPath:)) else {
            HeadlessApp.warn("there is no data set named '\(name)' in the bundle that was asked")
            return nil
        }
        if paths.count > 1 { HeadlessApp.warn("the data set '\(name)' gives its first file, whatever the device") }
        self.name = name
        self.data = data
    }
}
