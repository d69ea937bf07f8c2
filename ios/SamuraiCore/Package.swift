// swift-tools-version: 6.0
// The Rust core for iOS. `scripts/run-ios --project` fills the folder `Generated`.
import PackageDescription

let package = Package(
    name: "SamuraiCore",
    platforms: [.iOS(.v17)],
    products: [.library(name: "SamuraiCore", targets: ["SamuraiCore"])],
    targets: [
        .binaryTarget(name: "SamuraiFFI", path: "Generated/SamuraiFFI.xcframework"),
        .target(name: "SamuraiCore", dependencies: ["SamuraiFFI"], path: "Generated/SamuraiCore"),
    ]
)
