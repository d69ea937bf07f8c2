// Not checks: these write the pictures that `scripts/pictures ios` asks for.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

private let folder = ProcessInfo.processInfo.environment["SAMURAI_PICTURES"]

@MainActor @Suite(.enabled(if: folder != nil))
struct Pictures {
    @Test(arguments: [
        ("iphone", Viewport.iPhone), ("iphone-sideways", .iPhoneSideways),
        ("iphone-small", .smallIPhone), ("iphone-large-text", .iPhone.withText(scaledBy: 2)),
        ("ipad", .iPad), ("ipad-sideways", .iPadSideways), ("split-view", .splitView),
    ])
    func game(name: String, viewport: Viewport) async throws {
        let phone = try await Phone.playing("level_hard", on: viewport)
        try phone.askForHelp("hint")
        for _ in 0..<1000 where try phone.cells.count(where: { $0.digit == 0 }) > 205 {
            phone.game.press("hint")
        }
        try phone.wait(754_000)
        try phone.tap(cell: 10 * 21 + 10)
        try phone.press("tools", "fill_board")
        let entry = try #require(
            phone.cells.first { $0.ink == .entry && $0.digit > 0 && !$0.peeking })
        try phone.tap(cell: entry.index)
        try save(phone, as: "\(name)-zoomed")

        try phone.press("colours", "colour_2")
        try save(phone, as: "\(name)-colours")
        try phone.press("colours")
        for key in ["z", "Escape", "m"] { phone.game.type(Keystroke(key)) }
        try phone.wait(600)
        try save(phone, as: "\(name)-whole")

        let learner = try Phone(viewport)
        try await learner.explain("xy_chain")
        for _ in 0..<3 { try learner.askForHelp("hint") }
        try save(learner, as: "\(name)-chain")
    }

    private func save(_ phone: Phone, as name: String) throws {
        for isDark in [true, false] {
            phone.game.setAppearance(isDark: isDark, increasesContrast: false)
            let file = try #require(folder) + "/\(name)\(isDark ? "-dark" : "").svg"
            try SVGPainter(stageOf: phone.game)
                .document(width: phone.viewport.width, height: phone.viewport.height)
                .write(toFile: file, atomically: false, encoding: .utf8)
        }
    }
}
