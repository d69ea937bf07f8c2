// Any thread may make any call, in any order.

import Foundation
import SamuraiCore
import Testing

@testable import Driver

struct ThreadTests {
    @Test func otherCallsAnswerDuringNewGameAndACancelKeepsTheOldGame() throws {
        // On a busy machine the puzzle may be ready first, which proves nothing either way.
        let cancelled = try (1...20).contains(where: cancelsInTime)
        #expect(cancelled)
    }

    private func cancelsInTime(seed: UInt64) throws -> Bool {
        let session = try easyGame()
        let cell = try session.emptyCells()[0]
        let generating = Background {
            try session.newGame(level: .einstein, mistakes: .unlimited, seed: seed)
        }
        while try !generating.isDone && session.frame().status != .generating { sched_yield() }
        let refusal = failure { try session.toggleNote(cell: cell, digit: 1) }
        #expect(try session.statistics().count == 5)
        try session.cancel()
        guard let error = generating.join() else { return false }
        guard case SessionError.Cancelled = error else { throw error }
        #expect(refusal == nil)
        #expect(try session.frame().cells.first { $0.index == cell }?.notes == 1)
        #expect(try session.statistics().allSatisfy { $0.losses == 0 })
        return true
    }

    @Test func noOrderOfCallsFromManyThreadsPanicsOrDamagesTheSaves() throws {
        let folder = newFolder()
        let (game, statistics) = try playWildly(in: folder)
        let session = try Session.openScripted(dataDir: folder)
        #expect(try session.takeNotices().isEmpty)
        #expect(try session.serialize() == game)
        #expect(try session.statistics() == statistics)
    }

    private func playWildly(in folder: String) throws -> (String, [LevelStatistics]) {
        let session = try Session.openScripted(dataDir: folder)
        // A thread lets go of its closure some time after it is joined, and the folder with it.
        let threads = (0..<4).map { seed in
            Background { [unowned session] in try session.callAtRandom(seed: UInt64(seed)) }
        }
        if let error = threads.compactMap({ $0.join() }).first { throw error }
        try session.newGame(level: .easy, mistakes: .unlimited)
        return try (session.serialize(), session.statistics())
    }
}

extension Session {
    /// A panic comes out as an error of another type, which is not caught.
    fileprivate func callAtRandom(seed: UInt64) throws {
        // Swift's own generator takes no seed.
        var state = seed
        func below(_ limit: Int32) -> Int32 {
            state = state &* 6_364_136_223_846_793_005 &+ 1
            return Int32(state >> 33) % limit
        }
        let inputs: [Input] = [.back, .work, .continue, .foreground, .background]
        for _ in 0..<500 {
            let (cell, digit) = (below(443) - 1, below(11))
            do {
                switch below(20) {
                case 0: try newGame(level: .easy, mistakes: digit < 5 ? .unlimited : .threeLives)
                case 1: try cancel()
                case 2: try restore(text: serialize())
                case 3: try sync()
                case 4: try undo()
                case 5: _ = try applyHint()
                case 6: try erase(cell: cell)
                case 7, 8: _ = try handle(input: inputs[Int(below(5))])
                case 9...12: try toggleNote(cell: cell, digit: digit)
                default: try placeDigit(cell: cell, digit: digit)
                }
            } catch let refusal as SessionError {
                if case .Other = refusal { throw refusal }
            }
        }
    }
}
