// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
    name: "Acme",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "AcmeUI", targets: ["AcmeUI"])],
    dependencies: [.package(name: "Brickbook", path: "..")],
    targets: [
        .target(
            name: "AcmeUI",
            dependencies: [.product(name: "BrickStories", package: "Brickbook")],
            plugins: [.plugin(name: "BrickStoriesPlugin", package: "Brickbook")]),
        .executableTarget(
            name: "AcmeCatalog",
            dependencies: ["AcmeUI", .product(name: "BrickbookCommands", package: "Brickbook")],
            plugins: [.plugin(name: "BrickStoriesPlugin", package: "Brickbook")]),
        .target(name: "AcmeLogin", dependencies: [.product(name: "BrickApp", package: "Brickbook")]),
        .testTarget(
            name: "AcmeLoginTests", dependencies: ["AcmeLogin", .product(name: "BrickTesting", package: "Brickbook")]),
    ]
)
