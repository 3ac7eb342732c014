import AcmeModels
import BrickApp

/// The API, as `Server/serve.py` answers it.
extension Route {
    package static var config: Route { Route(.get, "/config") }
    package static var banner: Route { Route(.get, "/screens/banner") }
    package static var projects: Route { Route(.get, "/projects") }
    package static var backedProjects: Route { Route(.get, "/me/projects") }

    package static func project(_ id: Int) -> Route { Route(.get, "/projects/\(id)") }

    package static func login(email: String, password: String) -> Route {
        Route(.post, "/sessions", body: .json(["email": JSON(email), "password": JSON(password)]))
    }

    package static func place(_ pledge: Pledge) -> Route {
        let body: JSON = [
            "reward": JSON(pledge.reward.id), "amount": JSON(pledge.total), "isAnonymous": JSON(pledge.isAnonymous),
        ]
        return Route(.post, "/projects/\(pledge.project.id)/pledges", body: .json(body))
    }
}
