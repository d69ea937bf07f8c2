// A round trip through the window, so that each of its types crosses once.

import Foundation
import SamuraiCore
import Testing

@testable import Driver

struct WindowTests {
    @Test func aPagesButtonStartsAGameWhichAFingerAndAKeyThenPlay() throws {
        let session = try Session.openScripted(dataDir: newFolder())
        let window = try GameWindow(session: session)
        let start = try #require(window.send(input: .resize(viewport: phone)).content?.page)
        let buttons = start.groups.flatMap(\.rows).flatMap { (row: PageRow) -> [Item] in
            if case .buttons(let items) = row { items } else { [] }
        }
        let play = try #require(buttons.first { $0.tone == .primary })
        #expect(try window.send(input: .press(control: play.id)).effects.contains(.work))
        try window.work()
        let board = try #require(window.send(input: .tick).content?.surfaces.first)
        #expect(board.id == .board)
        #expect(board.picture?.layers.contains { $0.kind == .glyphs } == true)

        _ = try window.send(input: .press(control: "skip_tour"))
        try session.advanceClock(ms: 1000)
        let cell = try session.emptyCells()[0]
        let area = try #require(window.nodes().first { $0.id == "cell_\(cell)" }).area
        let finger = WindowPointer(id: 1, x: area.x + area.width / 2, y: area.y + area.height / 2)
        for phase in [PointerPhase.down, .up] {
            _ = try window.send(
                input: .pointers(phase: phase, pointers: [finger], modifiers: Modifiers()))
        }
        let pencilled = try window.send(
            input: .keyDown(
                key: "§", code: "Digit3", modifiers: Modifiers(shift: true), repeat: false))
        #expect(pencilled.effects.contains(.sound(sound: .note)))
        #expect(try session.frame().cells.first { $0.index == cell }?.notes == 0b100)
    }

    @Test func everySoundIsAWavFile() throws {
        let playable = try sounds().filter { $0.wav.starts(with: "RIFF".utf8) }
        #expect(playable.map(\.sound) == Sound.allCases)
    }
}
