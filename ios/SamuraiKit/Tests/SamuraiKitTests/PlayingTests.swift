// Whole games, by touch, through the model and the real Rust library.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

private let published = repository.appendingPathComponent("../shared/puzzles/real.tsv")

@MainActor
struct PlayingTests {
    @Test(
        .enabled(
            if: FileManager.default.fileExists(atPath: published.path),
            "../shared/puzzles/real.tsv is absent"))
    func aPublishedPuzzleIsPlayedKilledContinuedAndWon() async throws {
        try await playKillAndWin(firstPuzzleIn: published)
    }

    @Test func aGeneratedPuzzleIsPlayedKilledContinuedAndWon() async throws {
        try await playKillAndWin(
            firstPuzzleIn: repository.appendingPathComponent("tests/puzzles/generated.tsv"))
    }

    private func playKillAndWin(firstPuzzleIn file: URL) async throws {
        let table = try String(contentsOf: file, encoding: .utf8)
        let fields = table.split(separator: "\n")[1].split(separator: "\t")
        let solution = fields[4].map { Int32($0.wholeNumberValue ?? 0) }
        let first = try Phone()
        first.device.clipboardText = String(fields[1])
        try first.press("open", "paste")
        try await first.reachBoard()
        let blanks = try first.cells.filter { $0.digit == 0 }.map(\.index)
        for cell in blanks.prefix(100) { try first.enter(solution[Int(cell)], in: cell) }

        let second = try first.relaunchedAfterKill()
        try second.press("continue")
        try second.wait(600)
        #expect(try second.cells == first.cells)
        #expect(second.game.camera == first.game.camera)
        for cell in blanks.dropFirst(100) { try second.enter(solution[Int(cell)], in: cell) }
        #expect(try second.cells.allSatisfy { $0.digit == solution[Int($0.index)] })
        #expect(second.screen == "ending")
        try second.wait(5000)
        #expect(try second.session.frame().status == .won)
        #expect(second.screen == "results")
        #expect(second.device.sounds.last == .win)
        #expect(!(first.device.sounds + second.device.sounds).contains(.mistake))
    }

    @Test func playGeneratesInTheBackgroundAndThenShowsTheBoard() async throws {
        let phone = try Phone()
        try phone.press("play")
        #expect(try phone.page.busy)
        await phone.finishWork()
        #expect(phone.screen == "play")
        #expect(phone.device.newScreens == 2)
        #expect(phone.game.trouble == nil)
    }

    @Test func cancellingAPuzzleKeepsTheOldGame() async throws {
        let phone = try await Phone.playing()
        try phone.enter(1, in: phone.firstEmptyCell())
        let before = try phone.cells
        try phone.press("menu", "new_puzzle", "level_einstein", "play", "confirm")
        // The work starts on its thread.
        await Task.yield()
        try phone.press("cancel")
        await phone.finishWork()
        try phone.press("continue")
        #expect(try phone.cells == before)
        #expect(try phone.session.statistics().allSatisfy { $0.losses == 0 })
        #expect(phone.game.trouble == nil)
    }

    @Test func undoBringsBackTheNotesThatADigitCovered() async throws {
        let phone = try await Phone.playing()
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        try phone.press("notes", "digit_1", "digit_3", "notes", "digit_7")
        #expect(try phone.cell(cell).digit == 7)
        try phone.press("undo")
        #expect(try phone.cell(cell).notes == 0b101)
        #expect(phone.device.sounds.prefix(2) == [.note, .note])
        #expect(phone.device.haptics.first == .selection)
    }

    @Test func leavingTheForegroundHidesTheBoardAndStopsTheClock() async throws {
        let phone = try await Phone.playing()
        try phone.wait(5000)
        let clock = try phone.session.frame().clockMs
        phone.game.leaveForeground()
        #expect(phone.game.content?.surfaces == [])
        try phone.wait(60_000)
        phone.game.enterForeground()
        try phone.press("resume")
        #expect(try phone.session.frame().clockMs == clock)
    }

    @Test func theThirdWrongDigitLosesTheGame() async throws {
        let phone = try await Phone.playing("level_easy", "mistakes_three_lives")
        let firstRow = try phone.cells.prefix(9)
        try phone.tap(cell: #require(firstRow.first { !$0.given }).index)
        try phone.press(firstRow.filter(\.given).prefix(3).map { "digit_\($0.digit)" })
        #expect(phone.device.sounds == [.mistake, .mistake, .loss])
        #expect(try phone.session.statistics()[0].losses == 1)
    }

    @Test(.timeLimit(.minutes(5))) func theModelWakesItselfToMoveTheClock() async throws {
        let phone = try await Phone.playing()
        try phone.waitUntilTheClockIsAboutToShow(seconds: 10)
        await phone.finishWork()
        let before = phone.game.content
        try phone.session.advanceClock(ms: 10)
        while phone.game.content == before { try await Task.sleep(for: .milliseconds(5)) }
        #expect(SVGPainter(stageOf: phone.game).written.contains { $0.text.contains("0:10") })
    }

    @Test func theScreenIsKeptOnOnlyDuringPlay() async throws {
        let phone = try Phone()
        var settings = try phone.session.settings()
        settings.keepScreenOn = true
        try phone.session.setSettings(settings: settings)
        try phone.press("play")
        try await phone.reachBoard()
        #expect(phone.device.isScreenKeptOn)
        try phone.press("menu")
        #expect(!phone.device.isScreenKeptOn)
    }
}
