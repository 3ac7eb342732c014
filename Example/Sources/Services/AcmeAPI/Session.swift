import BrickApp

/// What the server answers a login with.
package struct Session: Codable, Sendable, Templated {
    package var userID: String
    package var name: String
    package var token: String

    package static let template: Session = Session(userID: "1", name: "Sample User", token: "sample-token")

    package var user: AppUser { AppUser(id: userID, profile: ["name": JSON(name)]) }
}

extension AppUser {
    package var name: String { profile["name"]?.string ?? "" }
}
