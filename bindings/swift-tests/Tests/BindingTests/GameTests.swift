// Whole games: won, killed, and carried over from Kotlin.

import Foundation
import SamuraiCore
import Testing

@testable import Driver

struct GameTests {
    @Test func aGameIsPlayedToAWinWhichCountsOnce() throws {
        let (session, solved) = try (easyGame(), easyGame())
        while try solved.frame().status == .playing { _ = try solved.applyHint() }
        try session.advanceClock(ms: 90_000)
        for cell in try solved.frame().cells where !cell.given {
            try session.placeDigit(cell: cell.index, digit: cell.digit)
        }
        try session.advanceClock(ms: 10_000)
        #expect(try session.handle(input: .tick).status == .won)
        let oneWin = LevelStatistics(
            level: .easy, wins: 1, assistedWins: 0, losses: 0, streak: 1, bestStreak: 1,
            bestTimeMs: 90_000)
        #expect(try session.statistics().first == oneWin)
    }

    @Test func aKilledProcessLosesNothingOfItsGame() throws {
        let (folder, child, output) = (newFolder(), Process(), Pipe())
        child.executableURL = repository("target/bindings/swift-tests/debug/Driver")
        child.arguments = ["hang", folder]
        (child.standardInput, child.standardOutput) = (Pipe(), output)
        try child.run()
        #expect(output.fileHandleForReading.availableData == Data("halfway\n".utf8))
        let refusal = failure { _ = try Session.open(dataDir: folder) }
        kill(child.processIdentifier, SIGKILL)
        child.waitUntilExit()

        #expect(child.terminationReason == .uncaughtSignal)
        guard case .FolderInUse(folder, _) = refusal else { throw Unexpected(error: refusal) }
        try expectHalfway(.openScripted(dataDir: folder))
    }

    @Test func aGameThatKotlinSerializedIsRestored() throws {
        let session = try Session.openScripted(dataDir: newFolder())
        try session.restore(text: read("target/bindings/games/kotlin.json"))
        try expectHalfway(session)
    }

    @Test func settingsAreKept() throws {
        let folder = newFolder()
        var changed = try easyGame().settings()
        changed.level = .crazy
        changed.sound.toggle()
        try Session.open(dataDir: folder).setSettings(settings: changed)
        #expect(try Session.open(dataDir: folder).settings() == changed)
    }

    @Test func aHintNamesADigitAndItsReason() throws {
        let session = try easyGame()
        let hint = try session.hint()
        guard case .place(let cell, let digit, let reason) = hint else {
            throw Unexpected(error: hint)
        }
        #expect(reason.technique.english.hasSuffix("single"))
        #expect(try session.applyHint() == hint)
        #expect(try session.frame().cells.first { $0.index == cell }?.digit == digit)
    }

    @Test func theManualsExamplesRun() throws {
        for name in ["ShortGame", "Example"] {
            let source = try read("bindings/swift-tests/Tests/BindingTests/\(name).swift")
            #expect(try read("docs/bindings.md").contains(source))
        }
        try shortGame(folder: newFolder(), otherFolder: newFolder())
        try example(folder: newFolder())
    }

    private func expectHalfway(_ session: Session) throws {
        #expect(try session.handle(input: .continue).clockMs == 30_000)
        let original = try Session.openScripted(dataDir: newFolder())
        try original.playHalfway()
        let (found, expected) = try (history(of: session), history(of: original))
        #expect(Set(found).count == 31)
        #expect(found == expected)
    }

    /// The game now, after each redo, and after each undo back to the start.
    private func history(of session: Session) throws -> [[Int32]] {
        try (0..<33).map { (step: Int) -> [Int32] in
            if step > 2 { try session.undo() } else if step > 0 { try session.redo() }
            let frame = try session.frame()
            return frame.cells.reduce(into: [frame.mistakes]) { numbers, cell in
                numbers.append(contentsOf: [cell.digit, cell.notes, cell.given ? 1 : 0])
            }
        }
    }
}
