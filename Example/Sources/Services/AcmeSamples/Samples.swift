import AcmeModels
import BrickApp
import Foundation

/// The content of the demo server, for stories and tests. Its texts are in the current language.
package enum Samples {
    package static var projects: [Project] {
        get throws {
            let catalog = localized(try json("catalog"))
            return try (catalog["projects"]?.array ?? []).map { project in
                var members = project.object ?? [:]
                members["rewards"] = catalog["rewards"]
                return try JSON(object: members).decoded()
            }
        }
    }

    /// Past its goal.
    package static var lamp: Project { get throws { try projects[0] } }
    /// On its way.
    package static var garden: Project { get throws { try projects[1] } }
    /// Close to its end.
    package static var game: Project { get throws { try projects[2] } }
    package static var banner: JSON { get throws { try json("banner.screen") } }

    private static func json(_ name: String) throws -> JSON {
        guard let url = Bundle.module.url(forResource: name, withExtension: "json", subdirectory: "Data") else {
            throw CocoaError(.fileNoSuchFile)
        }
        return try JSONDecoder().decode(JSON.self, from: Data(contentsOf: url))
    }

    /// Each object with the key `en` is a text by language.
    private static func localized(_ json: JSON) -> JSON {
        if let english = json["en"] { return json[Traits.current.language] ?? english }
        return json.array.map { JSON($0.map(localized)) }
            ?? json.object.map { JSON(object: $0.mapValues(localized)) } ?? json
    }
}
