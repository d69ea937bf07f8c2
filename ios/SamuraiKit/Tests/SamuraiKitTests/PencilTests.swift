// The first minute, coming back, and an expert's pencil.

import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct PencilTests {
    private func says(_ phone: Phone, _ cell: Int32) throws -> String {
        try #require(phone.node("cell_\(cell)")).label
    }

    @Test func theWarmUpTakesADigitByTouchWhileTheClockWaits() async throws {
        let phone = try Phone()
        try phone.press("play")
        await phone.finishWork()
        try phone.press("next_tour")
        try phone.wait(600)
        let row: [Int32] = Array(42..<51)
        let digits = try row.compactMap { try says(phone, $0).first?.wholeNumberValue }
        try phone.press("cell_46", "digit_\(45 - digits.reduce(0, +))")
        #expect(phone.game.content?.panel?.title == "A shared box")
        #expect(try phone.session.frame().clockMs == 0)
    }

    @Test func afterHoursAwayTheGameSaysWhereItWas() async throws {
        let phone = try await Phone.playing()
        try phone.enter(1, in: phone.firstEmptyCell())
        try phone.press("menu", "new_puzzle")
        try phone.wait(3 * 60 * 60 * 1000)
        try phone.press("continue")
        #expect(phone.game.content?.panel?.title == "Last played 3 hours ago")
    }

    @Test func tapsMarkACornerAndColourAndLinkTheLitDigitsNotes() async throws {
        let phone = try await Phone.playing("level_crazy")
        try phone.press("focus_c", "tools", "fill_grid")
        let fives = try phone.cells.filter { $0.notes & 0b10000 != 0 }.map(\.index)
        let (one, other) = ("cell_\(fives[0])", "cell_\(fives[1])")
        try phone.press("digit_5", "colours", one, other, "links", one, other, "links")
        #expect(try says(phone, fives[0]).contains("note 5 Orange, solid link"))
        #expect(try says(phone, fives[1]).contains("note 5 Turquoise, solid link"))
        try phone.press("tools", "corner_marks", "cell_\(fives[2])", "digit_4")
        #expect(try says(phone, fives[2]).contains("corner marks 4"))
    }
}
