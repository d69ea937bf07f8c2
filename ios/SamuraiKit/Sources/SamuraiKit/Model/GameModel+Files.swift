// Files in and out. What they hold is the core's business.

import Foundation
import SamuraiCore

/// Gets leave to read a file, and reads it from wherever it then is. It may block.
public typealias FileAccess = @Sendable (URL, _ read: (URL) throws -> Data) throws -> Data

extension GameModel {
    /// About as much as a phone lets an app hold, so that a film is refused without being loaded.
    private nonisolated static let mostBytesRead = 256 << 20

    /// Opens a puzzle, a picture, a saved game or a backup.
    public func open(_ file: URL, with access: @escaping FileAccess = { try $1($0) }) async {
        do {
            let bytes = try await offMainThread {
                try access(file) {
                    try FileHandle(forReadingFrom: $0).read(upToCount: Self.mostBytesRead) ?? Data()
                }
            }
            guard bytes.count < Self.mostBytesRead else {
                trouble = say(.fileTooLarge)
                return
            }
            take(bytes, named: file.lastPathComponent)
        } catch {
            trouble = say(.unreadableFile, error.localizedDescription)
        }
    }

    func take(_ bytes: Data, named name: String = "") {
        inForeground { game in
            game.inBackground { (window: GameWindow) -> Bool in
                let isPicture = try needsScanning(file: bytes)
                if !isPicture { try window.importFile(name: name, bytes: bytes) }
                return isPicture
            } then: { isPicture in
                guard isPicture else { return }
                game.lastPicture = (name, bytes)
                game.scan(corners: [])
            }
        }
    }

    func export(_ bytes: Data, named name: String) {
        let file = FileManager.default.temporaryDirectory.appendingPathComponent(name)
        do {
            try bytes.write(to: file, options: .atomic)
            device.export(file)
        } catch {
            trouble = say(.unwritableFile, error.localizedDescription)
        }
    }
}
