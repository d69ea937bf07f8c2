// Holds and drags, which the core reads from raw touches and the model's timer.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct GestureTests {
    private let phone: Phone

    init() async throws {
        phone = try await Phone.playing("level_hard")
        try phone.press("focus_tl")
        try phone.aim()
    }

    @Test func holdingAndDraggingPutsOneNoteInSeveralCells() throws {
        let row = try phone.cells.filter { $0.index < 9 }
        let camera = phone.game.camera
        try phone.drag(
            through: row.map { try phone.middle(of: "cell_\($0.index)") }, afterHolding: 500)
        #expect(phone.game.camera == camera)
        let absent = try #require(
            (Int32(1)...9).first { digit in !row.contains { $0.digit == digit } })
        try phone.press("digit_\(absent)")
        let noted = try phone.cells.filter { $0.notes == 1 << (absent - 1) }
        #expect(noted.map(\.index) == row.filter { $0.digit == 0 }.map(\.index))
        try phone.press("undo")
        #expect(try phone.cells.allSatisfy { $0.notes == 0 })
    }

    @Test(.timeLimit(.minutes(5))) func aHeldKeyPencilsOnceTheModelWakesItself() async throws {
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        let key = try phone.middle(of: "digit_5")
        phone.touch(.down, key)
        try phone.session.advanceClock(ms: 500)
        while try phone.cell(cell).notes == 0 { try await Task.sleep(for: .milliseconds(20)) }
        phone.touch(.up, key)
        #expect(try phone.cell(cell).notes == 0b1_0000)
        #expect(try phone.cell(cell).digit == 0)
    }

    @Test func voiceOverHasAnActionForWhatAHoldDoes() throws {
        let cell = try phone.firstEmptyCell()
        phone.game.press("cell_\(cell)")
        phone.game.press(try #require(phone.node("digit_5")?.actions.first).id)
        #expect(try phone.cell(cell).notes == 0b1_0000)
    }

    @Test func aShiftClickAddsACell() throws {
        try phone.tap(cell: 0)
        let other = try phone.middle(of: "cell_44")
        for phase in [PointerPhase.down, .up] {
            phone.game.touch(
                phase, [WindowPointer(id: 1, x: other.x, y: other.y)], with: Modifiers(shift: true))
        }
        #expect(
            phone.game.spokenNodes.filter { $0.role == .cell && $0.on }.map(\.id) == [
                "cell_0", "cell_44",
            ])
    }

    @Test func aTrackpadScrollsAndPinchesAndItsPointerFindsTheKeys() throws {
        let (before, middle) = (phone.game.camera, try phone.middle(of: "cell_88"))
        let scroll = BoardGesture(x: middle.x, y: middle.y, dx: -50, dy: 0, scale: 1)
        phone.game.send(.gesture(gesture: scroll))
        #expect(abs(phone.game.camera.x - before.x + 50) < 1)
        let pinch = BoardGesture(x: middle.x, y: middle.y, dx: 0, dy: 0, scale: 1.25)
        phone.game.send(.gesture(gesture: pinch))
        #expect(abs(phone.game.camera.scale / before.scale - 1.25) < 0.01)
        #expect(phone.game.hoverAreas.contains(try #require(phone.node("digit_5")).area.rect))
        #expect(!phone.game.hoverAreas.contains { $0.contains(middle) })
    }

    @Test func theViewStaysWhereAFingerLeavesItEvenAfterAKill() throws {
        let before = phone.game.camera
        let start = try phone.middle(of: "cell_154")
        try phone.drag(through: [start, CGPoint(x: start.x - 110, y: start.y - 110)])
        let left = phone.game.camera
        #expect(abs(left.x - before.x + 110) < 1 && abs(left.y - before.y + 110) < 1)
        try phone.tap(cell: 154)
        #expect(phone.game.camera == left)

        let next = try phone.relaunchedAfterKill()
        try next.press("continue")
        #expect(abs(next.game.camera.x - left.x) < 1 && abs(next.game.camera.y - left.y) < 1)
    }
}
