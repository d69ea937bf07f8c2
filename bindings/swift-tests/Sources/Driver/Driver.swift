// The process that the tests kill, that saves a game for Kotlin, and that runs the benchmark.

import Foundation
import SamuraiCore

@main
enum Driver {
    static func main() throws {
        let (task, folder) = (CommandLine.arguments[1], CommandLine.arguments[2])
        switch task {
        case "hang":
            let session = try Session.openScripted(dataDir: folder)
            try session.playHalfway()
            try FileHandle.standardOutput.write(contentsOf: Data("halfway\n".utf8))
            withExtendedLifetime(session) { _ = readLine() }
        case "serialize":
            let session = try Session.openScripted(dataDir: folder)
            try session.playHalfway()
            print(try session.serialize())
        case "benchmark": try Benchmark(session: .open(dataDir: folder)).run()
        default: fatalError("unknown task: \(task)")
        }
    }
}

extension Session {
    /// Leaves entries, notes, mistakes, 30 s on the clock and two moves to redo. Kotlin plays the same.
    func playHalfway() throws {
        try newGame(level: .normal, mistakes: .unlimited)
        for (n, cell) in try zip(Int32(0)..<30, emptyCells()) {
            try advanceClock(ms: 1000)
            try (n % 3 == 0 ? toggleNote : placeDigit)(cell, n % 9 + 1)
        }
        try undo()
        try undo()
    }

    func emptyCells() throws -> [Int32] {
        try frame().cells.filter { $0.digit == 0 }.map(\.index)
    }
}
