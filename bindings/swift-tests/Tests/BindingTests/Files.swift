// Where the tests read and write.

import Foundation
import SamuraiCore

/// A path of its own, inside the scratch folder that scripts/test bindings makes and removes.
func newFolder() -> String {
    FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
}

/// A path from the repository's root.
func repository(_ path: String) -> URL {
    URL(fileURLWithPath: #filePath + "/../../../../../" + path).standardized
}

func read(_ path: String) throws -> String {
    try String(contentsOf: repository(path), encoding: .utf8)
}

func easyGame() throws -> Session {
    let session = try Session.openScripted(dataDir: newFolder())
    try session.newGame(level: .easy, mistakes: .unlimited)
    return session
}
