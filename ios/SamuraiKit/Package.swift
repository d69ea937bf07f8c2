// swift-tools-version: 6.0
// All of the app that needs only Foundation, so that it builds and is tested on Linux too.
import PackageDescription

// `scripts/test ios` names the folder of this machine's libsamurai. Xcode gets the XCFramework.
let library = Context.environment["SAMURAI_LIBRARY_FOLDER"]
let core = library == nil ? "../SamuraiCore" : "../../target/bindings/swift"
let linking: [LinkerSetting]? = library.map {
    [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])]
}

let package = Package(
    name: "SamuraiKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "SamuraiKit", targets: ["SamuraiKit"])],
    dependencies: [.package(name: "SamuraiCore", path: core)],
    targets: [
        .target(
            name: "SamuraiKit",
            dependencies: [.product(name: "SamuraiCore", package: "SamuraiCore")]
        ),
        .testTarget(name: "SamuraiKitTests", dependencies: ["SamuraiKit"], linkerSettings: linking),
    ]
)
