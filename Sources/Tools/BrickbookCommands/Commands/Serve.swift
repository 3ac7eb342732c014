import BrickCatalog
import BrickStories

extension Command {
    static let serve: Command = Command(
        name: "serve", summary: "run the live catalog, and print its address", flags: [.port, .host, .project]
    ) { invocation throws(Diagnostic) in
        let port = invocation.arguments[.port].map { Int($0) ?? -1 } ?? 6007
        guard (0...65_535).contains(port) else { throw .error("--port takes a number from 0 to 65535") }
        guard let project = try invocation.project() else { return nil }
        // After a failed build the other stories are served, and the pages show its errors.
        try invocation.buildSwift(of: project)
        let problems = invocation.buildProblems.sorted
        Console.report(problems)
        let additions = CatalogServer.Additions(
            registry: invocation.registry, styleOptions: invocation.styleOptions,
            isCatalogProgram: invocation.isCatalogProgram, progress: Console.buildProgress, onOutput: Console.relay)
        let server = try CatalogServer(
            project, additions: additions, workers: invocation.workers(for: project),
            buildProblems: problems.filter { $0.severity == .error }, host: invocation.arguments[.host] ?? "127.0.0.1",
            port: port)
        // The server starts others as files change, and these would otherwise run for as long as it does.
        invocation.storyWorkers = [:]
        try Console.print(server.url)
        server.run()
    }
}
