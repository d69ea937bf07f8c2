// swift-tools-version: 6.0
// The Swift bindings' tests and benchmark, which scripts/test bindings and scripts/bench bindings run.
import PackageDescription

let package = Package(
    name: "BindingTests",
    platforms: [.macOS(.v14)],
    dependencies: [.package(path: "../../target/bindings/swift")],
    targets: [
        .executableTarget(
            name: "Driver", dependencies: [.product(name: "SamuraiCore", package: "swift")]),
        .testTarget(name: "BindingTests", dependencies: ["Driver"]),
    ]
)
