// A second tap never presses what the first one brought under the finger.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct SlipTests {
    private let phone: Phone

    init() async throws {
        phone = try await Phone.playing()
    }

    private func tapQuickly(_ point: CGPoint) throws {
        phone.touch(.down, point)
        phone.touch(.up, point)
        try phone.wait(180)
    }

    @Test func aDoubleTapToZoomChoosesTheFirstTapsCell() throws {
        let point = try phone.middle(of: "cell_45")
        for _ in 0..<2 { try tapQuickly(point) }
        #expect(try phone.cells.filter { $0.fill == .chosen }.map(\.index) == [45])
    }

    @Test func aDoubleTapOnResumeEntersNoDigit() throws {
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        let key = try phone.middle(of: "digit_5")
        try phone.press("menu", "resume")
        try phone.wait(180)
        try tapQuickly(key)
        #expect(try phone.cell(cell).digit == 0)
        try phone.tap(key)
        #expect(try phone.cell(cell).digit == 5)
    }

    @Test func quickTapsOnThePadAllCount() throws {
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        try phone.press("notes")
        for digit in 1...3 { try tapQuickly(phone.middle(of: "digit_\(digit)")) }
        #expect(try phone.cell(cell).notes == 0b111)
    }

    @Test func aDoubleTapOnPlayNeitherAnswersNorDismissesItsQuestion() throws {
        try phone.enter(1, in: phone.firstEmptyCell())
        try phone.press("menu", "new_puzzle", "play")
        try phone.wait(180)
        phone.game.tap("confirm")
        phone.game.tapBesideQuestion()
        #expect(phone.screen == "question")
        #expect(phone.game.trail.current?.screen == "start")
        try phone.aim()
        phone.game.tapBesideQuestion()
        #expect(phone.screen == "start")
    }

    @Test func aDroppedTapRemakesASwitchAndVoiceOverIsNeverDropped() throws {
        var isOn: Bool? { phone.items.first { $0.id == "haptics" }?.on }
        try phone.press("menu", "preferences")
        let dropped = phone.game.droppedTaps
        phone.game.tap("haptics")
        #expect(isOn == true && phone.game.droppedTaps == dropped + 1)
        phone.game.press("haptics")
        #expect(isOn == false)
    }
}
