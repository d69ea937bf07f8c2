// From pixels to a board.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct ScanTests {
    private func file(_ name: String) throws -> Data {
        try Data(contentsOf: repository.appendingPathComponent("tests/pictures/\(name)"))
    }

    @Test func aPhotoIsPlayed() async throws {
        let phone = try Phone()
        phone.device.picture = try file("screenshot.png")
        try phone.press("open", "take_photo")
        await phone.finishWork()
        try phone.press("play")
        try await phone.reachBoard()
        let table = repository.appendingPathComponent("tests/puzzles/generated.tsv")
        let rows = try String(contentsOf: table, encoding: .utf8).split(separator: "\n")
        let line = try #require(rows.first { $0.hasPrefix("hard-1") }).split(separator: "\t")[1]
        let givens = line.map { Int32($0.wholeNumberValue ?? 0) }
        #expect(try phone.cells.allSatisfy { $0.digit == givens[Int($0.index)] })
    }

    @Test func aPictureThatCannotBeDecodedIsRefusedAndNothingWaits() async throws {
        let phone = try Phone()
        phone.game.take(try file("screenshot.png").prefix(40))
        await phone.finishWork()
        #expect(try !phone.page.busy && "\(phone.page)".contains("damaged"))
    }

    @Test func aDeviceWithNoCameraSaysSo() throws {
        let phone = try Phone()
        try phone.press("open", "take_photo")
        #expect(phone.game.trouble == phone.game.say(.noCamera))
    }
}
