// Rows, the pages under a page, and the keyboard on them.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct PageTests {
    private let phone: Phone

    init() throws {
        phone = try Phone()
    }

    @Test func aPageStaysUnderTheNextAndABackSwipeReturnsToIt() throws {
        let start = try #require(phone.game.trail.current)
        try phone.press("help")
        #expect(phone.game.trail.stacks.map(\.root) == [start])
        #expect(phone.game.trail.stacks.first?.path.map(\.screen) == ["help"])
        phone.game.goBack(to: start)
        #expect(phone.game.trail.current == start)
        #expect(phone.game.trail.stacks.first?.path == [])
    }

    @Test func noSwipeUncoversAPausedBoard() async throws {
        let phone = try await Phone.playing()
        #expect(phone.game.trail.current == nil)
        try phone.press("menu", "preferences")
        let stack = try #require(phone.game.trail.stacks.last)
        #expect(([stack.root] + stack.path).map(\.screen) == ["paused", "preferences"])
        phone.game.goBack(to: stack.root)
        phone.game.goBack(to: stack.root)
        #expect(phone.screen == "paused")
    }

    @Test func tabReachesAButtonAndReturnPressesIt() {
        for _ in 0..<50 where phone.game.reached != "help" {
            phone.game.type(Keystroke("Tab"))
        }
        phone.game.type(Keystroke("Enter"))
        #expect(phone.screen == "help")
        #expect(phone.game.reached == nil)
        phone.game.type(Keystroke("Escape"))
        #expect(phone.screen == "start")
    }

    @Test func theKeyboardsPlaceShowsUntilAFingerIsUsed() throws {
        phone.game.type(Keystroke("ArrowUp"))
        #expect(phone.game.reachedRow != nil)
        try phone.press("level_hard")
        #expect(phone.game.reached == nil)
    }

    @Test func keysGoToTheCodeFieldOnlyWhileTheArrowsAreOnIt() throws {
        try phone.press("open")
        #expect(!phone.game.keysGoToField)
        var places: [String?] = []
        for _ in phone.items {
            phone.game.type(Keystroke("ArrowDown"))
            if phone.game.keysGoToField { places.append(phone.game.reached) }
        }
        #expect(Set(places) == ["code"])
    }

    @Test func theKeyboardReachesADayInTheCalendarsPicture() throws {
        try phone.press("daily")
        for _ in 0..<50 where phone.game.reached != "day_2025-06-03" {
            phone.game.type(Keystroke("Tab"))
        }
        phone.game.type(Keystroke(" "))
        let nodes = phone.rows.flatMap(Phone.parts)
        #expect(nodes.filter(\.on).map(\.id) == ["day_2025-06-03"])
    }

    @Test func theArrowsMoveAReplaysSliderWithinItsEnds() async throws {
        let phone = try await Phone.playing("level_easy")
        try phone.askForHelp("hint")
        for _ in 0..<2000 where phone.screen == "play" { phone.game.press("hint") }
        try phone.wait(5000)
        try phone.press("watch")
        func slider() throws -> (item: Item, movesLeft: Int32) {
            let sliders = phone.rows.compactMap { (row: PageRow) -> (Item, Int32)? in
                guard case .slider(let item, let value, let maximum, _) = row else { return nil }
                return (item, maximum - value)
            }
            return try #require(sliders.first)
        }
        try phone.game.slide(slider().item, to: 100_000)
        #expect(try slider().movesLeft == 0)
        phone.game.reached = try slider().item.id
        for key in ["ArrowRight", "ArrowLeft"] { phone.game.type(Keystroke(key)) }
        #expect(try slider().movesLeft == 1)
    }

    @Test func longOptionsAreListedInsteadOfCutOff() {
        var levels = phone.items.filter { $0.id.hasPrefix("level_") }
        #expect(levels.fitInSegments)
        levels[0].label = "アインシュタイン"
        #expect(!levels.fitInSegments)
    }

    @Test func eachLanguageThatSettingsOffersIsSpoken() throws {
        let words = repository.appendingPathComponent("core/src/words").path
        let catalogues = try FileManager.default.contentsOfDirectory(atPath: words)
            .filter { FileManager.default.fileExists(atPath: "\(words)/\($0)/shells.ftl") }
        var retries: Set<String> = []
        for language in catalogues {
            let (folder, device) = (TemporaryFolder(), RecordingDevice())
            device.languages = ["cy-GB", "\(language)-GB", "en-GB"]
            let game = try GameModel(session: .open(dataDir: folder.url.path), device: device)
            #expect(game.content?.language == language)
            retries.insert(game.say(.tryAgain))
        }
        #expect(retries.count == catalogues.count && retries.contains("Try again"))
    }

    @Test(arguments: Words.allCases) func theCatalogueHoldsTheAppsOwnPhrases(words: Words) {
        if [.unexpected, .unreadableFile, .unwritableFile].contains(words) {
            #expect(phone.game.say(words, "{why}").contains(" {why}"))
        } else {
            #expect(phone.game.say(words).first?.isUppercase == true)
        }
    }
}
