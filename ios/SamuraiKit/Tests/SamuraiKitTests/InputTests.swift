// Fingers, keys and VoiceOver on the stage.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct InputTests {
    @Test func aTapGlidesIntoItsGridAndMovesOnlyTheCamera() async throws {
        let phone = try await Phone.playing()
        let corner = try phone.middle(of: "cell_20")
        var scales = [phone.game.camera.scale]
        phone.touch(.down, corner)
        phone.touch(.up, corner)
        let version = phone.game.nodesVersion
        while phone.game.isMoving, scales.count < 100 {
            try phone.wait(16)
            scales.append(phone.game.camera.scale)
        }
        #expect((10..<100).contains(scales.count))
        #expect(scales == scales.sorted())
        #expect(phone.game.camera.scale > 2 * scales[0])
        #expect((1...3).contains(phone.game.nodesVersion - version))
        #expect(try phone.cell(20).fill == .chosen)
    }

    @Test func aPinchZoomsAroundTheFingers() async throws {
        let phone = try await Phone.playing()
        let whole = phone.game.camera.scale
        let middle = try phone.middle(of: "cell_220")
        func spread(_ phase: PointerPhase, _ reach: CGFloat) {
            phone.touch(
                phase, CGPoint(x: middle.x - reach, y: middle.y),
                CGPoint(x: middle.x + reach, y: middle.y))
        }
        spread(.down, 50)
        spread(.move, 100)
        #expect(abs(phone.game.camera.scale / whole - 2) < 0.01)
        #expect(try abs(phone.middle(of: "cell_220").x - middle.x) < 1)
        spread(.up, 100)
        #expect(try phone.cells.allSatisfy { $0.fill != .chosen })
    }

    @Test func aTouchThatTheSystemCancelsDoesNotTapOrStick() async throws {
        let phone = try await Phone.playing()
        let corner = try phone.middle(of: "cell_0")
        phone.touch(.down, corner)
        phone.touch(.cancel, corner)
        #expect(try phone.cell(0).fill != .chosen)
        try phone.tap(cell: 0)
        #expect(try phone.cell(0).fill == .chosen)
    }

    @Test func anImpossibleTouchIsReportedWithItsCause() async throws {
        let phone = try await Phone.playing()
        phone.touch(.down, CGPoint(x: CGFloat.nan, y: 0))
        #expect(phone.game.trouble?.contains("InvalidInput") == true)
    }

    @Test func anIPadDoesNotZoom() async throws {
        let phone = try await Phone.playing(on: .iPad)
        let whole = phone.game.camera
        try phone.tap(cell: 0)
        #expect(phone.game.camera == whole)
    }

    @Test func aKeyDoesWhatItSaysOnThePlayersLayout() async throws {
        let phone = try await Phone.playing()
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        func type(_ usage: Int, _ typed: String, _ plain: String, _ held: Modifiers) throws
            -> [Int32]
        {
            let stroke = Keystroke(usage: usage, typed: typed, unmodified: plain, modifiers: held)
            phone.game.type(try #require(stroke))
            return try [phone.cell(cell).digit, phone.cell(cell).notes]
        }
        // French, Russian, German, and the number pad.
        #expect(try type(0x23, "-", "-", Modifiers()) == [0, 0])
        #expect(try type(0x23, "6", "-", Modifiers(shift: true)) == [6, 0])
        #expect(try type(0x1D, "\u{1A}", "я", Modifiers(command: true)) == [0, 0])
        #expect(try type(0x20, "§", "3", Modifiers(shift: true)) == [0, 0b100])
        #expect(try type(0x61, "9", "9", Modifiers()) == [9, 0])
    }

    @Test func aKeyThatTypesNothingIsLeftToTheSystem() {
        #expect(Keystroke(usage: 0xE1, typed: "", unmodified: "") == nil)
        #expect(Keystroke(usage: 0x3A, typed: "UIKeyInputF1", unmodified: "UIKeyInputF1") == nil)
    }

    @Test func commandFullStopIsEscape() {
        let stroke = Keystroke(
            usage: 0x37, typed: ".", unmodified: "UIKeyInputEscape",
            modifiers: Modifiers(command: true))
        #expect(stroke == Keystroke("Escape"))
    }

    @Test func theMenuBarsKeysWork() async throws {
        let phone = try await Phone.playing()
        let cell = try phone.firstEmptyCell()
        try phone.tap(cell: cell)
        let zoomed = phone.game.camera.scale
        for key in ["n", "4"] { phone.game.type(Keystroke(key)) }
        phone.game.type(Keystroke("z", Modifiers(command: true)))
        #expect(try phone.cell(cell).notes == 0)
        phone.game.type(Keystroke("z", Modifiers(shift: true, command: true)))
        #expect(try phone.cell(cell).notes == 0b1000)
        phone.game.type(Keystroke("m"))
        try phone.wait(600)
        #expect(phone.game.camera.scale < zoomed)
        phone.game.type(Keystroke("p"))
        #expect(phone.screen == "paused")
    }

    @Test(.timeLimit(.minutes(5))) func aHeldArrowRepeatsUntilTheAppLeaves() async throws {
        let phone = try await Phone.playing()
        try phone.tap(cell: 0)
        phone.game.hold(
            try #require(Keystroke(usage: 0x4F, typed: "", unmodified: "UIKeyInputRightArrow")))
        #expect(try phone.cell(1).fill == .chosen)
        while try phone.cell(1).fill == .chosen { try await Task.sleep(for: .milliseconds(10)) }
        phone.game.leaveForeground()
        #expect(phone.game.repeating?.isCancelled == true)
    }

    @Test func voiceOverReachesEveryCellAndCanEnterADigit() async throws {
        let phone = try await Phone.playing()
        var reached: Set<String> = []
        for grid in ["focus_br", "focus_bl", "focus_c", "focus_tr", "focus_tl"] {
            phone.game.press(grid)
            try phone.wait(600)
            let cells = phone.game.spokenNodes.filter { $0.role == .cell }
            let key = try #require(phone.node("digit_5")).area.rect
            #expect(!cells.contains { $0.area.rect.intersects(key) })
            reached.formUnion(cells.map(\.id))
        }
        #expect(reached.count == 369)
        let empty = "cell_\(try #require(phone.cells.dropFirst().first { $0.digit == 0 }).index)"
        // The UI test finds its cell by these two beginnings.
        #expect(phone.node(empty)?.label.hasPrefix("empty") == true)
        phone.game.press(empty)
        phone.game.press("digit_5")
        #expect(phone.node(empty)?.label.hasPrefix("5, ") == true)
        #expect(!phone.device.announcements.isEmpty)
    }
}
