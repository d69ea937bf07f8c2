// Each failure has its own case, and says what is wrong.

import Foundation
import SamuraiCore
import Testing

@testable import Driver

struct ErrorTests {
    @Test func aMoveThatCannotBeMadeNamesItsCellOrDigitAndChangesNothing() throws {
        let session = try easyGame()
        let empty = try session.emptyCells()[0]
        let given = try session.frame().cells.filter(\.given)[0].index
        try session.placeDigit(cell: empty, digit: 1)
        let before = try session.frame().cells
        let errors = [
            failure { try session.placeDigit(cell: 9, digit: 1) },
            failure { try session.erase(cell: -1) },
            failure { _ = try session.handle(input: .choose(cell: 441)) },
            failure { try session.placeDigit(cell: empty, digit: 10) },
            failure { try session.erase(cell: given) },
            failure { try session.toggleNote(cell: empty, digit: 2) },
        ]
        guard case .CellInGap(9, _) = errors[0], case .CellOutOfRange(-1, _) = errors[1],
            case .CellOutOfRange(441, _) = errors[2], case .DigitOutOfRange(10, _) = errors[3],
            case .CellIsGiven(given, _) = errors[4], case .CellIsFilled(empty, _) = errors[5]
        else { throw Unexpected(error: errors) }
        #expect(try session.frame().cells == before)
    }

    @Test func withThreeLivesARightDigitCannotBeTypedOver() throws {
        let session = try Session.openScripted(dataDir: newFolder())
        try session.newGame(level: .easy, mistakes: .threeLives)
        let hint = try session.applyHint()
        guard case .place(let cell, let digit, _) = hint else { throw Unexpected(error: hint) }
        let error = failure { try session.placeDigit(cell: cell, digit: digit % 9 + 1) }
        guard case .CellIsLocked(cell, _) = error else { throw Unexpected(error: error) }
        #expect(try session.frame().mistakes == 0)
    }

    @Test func withoutAGameThereIsNothingToPlayOrSerialize() throws {
        let session = try Session.open(dataDir: newFolder())
        let noGame = SessionError.NoGame(reason: "there is no game under way")
        #expect(throws: noGame) { try session.undo() }
        #expect(throws: noGame) { try session.serialize() }
        #expect(noGame.description == "there is no game under way")
    }

    @Test func anImpossibleDateIsRefused() throws {
        let error = failure {
            _ = try easyGame().handle(input: .today(year: 2026, month: 2, day: 30))
        }
        guard case .InvalidInput = error else { throw Unexpected(error: error) }
    }

    @Test func aDamagedOrNewerSaveIsRefusedAndTheGameStays() throws {
        let session = try easyGame()
        let game = try session.serialize()
        let newer = game.replacing(#/"version": ?\d+/#, with: #""version":99"#, maxReplacements: 1)
        let errors = [String(game.dropLast(10)), newer].map { text in
            failure { try session.restore(text: text) }
        }
        guard case .DamagedSave = errors[0], case .NewerSave(99, _) = errors[1] else {
            throw Unexpected(error: errors)
        }
        #expect(try session.serialize() == game)
    }

    @Test func playGoesOnWhereNothingCanBeSavedAndSaysSo() throws {
        let file = newFolder()
        try Data().write(to: URL(fileURLWithPath: file))
        let session = try Session.open(dataDir: file + "/saves")
        try session.newGame(level: .easy, mistakes: .unlimited)
        let error = failure(of: session.sync)
        guard case .Storage = error else { throw Unexpected(error: error) }
        #expect(try session.frame().saveFailure?.english.hasPrefix("Not saving") == true)
    }
}

struct Unexpected<Found: Sendable>: Error {
    let error: Found
}

func failure(of call: () throws -> Void) -> SessionError? {
    do {
        try call()
        return nil
    } catch {
        return error as? SessionError
    }
}
