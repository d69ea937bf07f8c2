// Puzzles and backups in and out, and what happens when files fail.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

@MainActor
struct ExchangeTests {
    private func file(_ bytes: Data, in folder: URL) throws -> URL {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let file = folder.appendingPathComponent("shared.txt")
        try bytes.write(to: file)
        return file
    }

    @Test func aSharedPuzzleCanBePastedOnAnotherPhone() async throws {
        let (sender, receiver) = (try await Phone.playing(), try Phone())
        let givens = try sender.cells.map(\.digit)
        try sender.press("menu", "share")
        receiver.device.clipboardText = sender.device.shared
        try receiver.press("open", "paste")
        try await receiver.reachBoard()
        #expect(try receiver.cells.map(\.digit) == givens)
    }

    @Test func aPastedLinkIsPlayed() async throws {
        let phone = try Phone()
        phone.device.clipboardText = "https://example.org/#E11S"
        try phone.press("open", "paste")
        try await phone.reachBoard()
        #expect(try phone.session.frame().code?.filter { $0 != "-" } == "E11S")
    }

    @Test func aShortcutWaitsForTheAppToBeActive() async throws {
        let phone = try await Phone.playing()
        #expect(phone.device.shortcuts == ["Continue", "Daily puzzle"])
        let home = TemporaryFolder()
        try FileManager.default.copyItem(at: phone.folder.url, to: home.url)
        let launch = Launch(folder: home.url, inbox: home.url, device: RecordingDevice())
        launch.follow(.continue)
        launch.game?.leaveForeground()
        launch.game?.enterForeground()
        #expect(launch.game?.content?.screen == "play")
        launch.follow(.daily)
        #expect(launch.game?.content?.screen == "daily")
    }

    @Test func aTypedCodePlaysTheSamePuzzle() async throws {
        let (sender, receiver) = (try await Phone.playing(), try Phone())
        let givens = try sender.cells.map(\.digit)
        let code = try #require(sender.session.frame().code)
        try receiver.press("open")
        receiver.game.send(.edit(control: "code", text: code))
        try receiver.press("code")
        try await receiver.reachBoard()
        #expect(try receiver.cells.map(\.digit) == givens)
    }

    @Test func tappedInGivensGetAVerdictAsTheyGoIn() throws {
        let phone = try Phone(.iPad)
        try phone.press("open", "tap_in")
        for cell: Int32 in [0, 1] { try phone.enter(5, in: cell) }
        #expect(phone.game.spokenNodes.contains { $0.label.contains("Givens clash") })
    }

    @Test func anEmptyClipboardAndARefusedOneAreToldApart() async throws {
        let phone = try Phone()
        phone.device.clipboardText = nil
        try phone.press("open", "paste")
        await phone.finishWork()
        #expect(phone.game.trouble == phone.game.say(.pasteRefused))
        #expect(phone.screen == "open")
        phone.device.clipboardText = ""
        try phone.press("paste")
        await phone.finishWork()
        #expect(phone.screen == "message")
    }

    @Test func aBackupMovesAGameToAnotherPhone() async throws {
        let (old, new) = (try await Phone.playing(), try Phone())
        try old.enter(5, in: old.firstEmptyCell())
        let digits = try old.cells.map(\.digit)
        try old.press("menu", "preferences", "export_backup")
        await old.finishWork()
        let file = try #require(old.device.exported)
        defer { try? FileManager.default.removeItem(at: file) }
        try new.press("preferences", "import_backup")
        #expect(new.game.isChoosingFile)
        await new.game.open(file)
        await new.finishWork()
        try new.press("confirm", "ok", "continue")
        #expect(try new.cells.map(\.digit) == digits)
    }

    @Test func aFileThatCannotBeReadIsReportedUntilDismissed() async throws {
        let phone = try Phone()
        await phone.game.open(phone.folder.url.appendingPathComponent("missing.txt"))
        #expect(
            phone.game.trouble?.hasPrefix(phone.game.say(.unreadableFile, "").prefix(12)) == true)
        phone.game.isShowingTrouble = false
        #expect(phone.game.trouble == nil)
    }

    @Test func aFileThatComesBeforeTheAppIsActiveDoesNotOpenPaused() async throws {
        let phone = try Phone()
        let download = try file(Phone.puzzle(teaching: "x_wing"), in: phone.folder.url)
        phone.game.leaveForeground()
        await phone.game.open(URL(fileURLWithPath: "/cloud/puzzle.txt")) { try $1(download) }
        await phone.finishWork()
        phone.game.enterForeground()
        await phone.finishWork()
        #expect(phone.screen == "play")
    }

    @Test(.timeLimit(.minutes(5))) func theClockMovesWhileAFileIsDownloaded() async throws {
        let phone = try await Phone.playing()
        try phone.waitUntilTheClockIsAboutToShow(seconds: 10)
        let (before, downloaded) = (phone.game.content, DispatchSemaphore(value: 0))
        let opening = Task {
            await phone.game.open(phone.folder.url) { _, _ in
                downloaded.wait()
                return Data()
            }
        }
        await Task.yield()
        try phone.session.advanceClock(ms: 10)
        while phone.game.content == before { try await Task.sleep(for: .milliseconds(5)) }
        #expect(SVGPainter(stageOf: phone.game).written.contains { $0.text.contains("0:10") })
        downloaded.signal()
        await opening.value
    }

    @Test(arguments: [("Inbox", false), ("Elsewhere/Inbox", true)])
    func onlyTheAppsOwnCopyOfASharedFileIsDeleted(place: String, stays: Bool) async throws {
        let home = TemporaryFolder()
        let shared = try file(Data(), in: home.url.appendingPathComponent(place))
        let launch = Launch(
            folder: home.url.appendingPathComponent("saves"),
            inbox: home.url.appendingPathComponent("Inbox"), device: RecordingDevice())
        await launch.receive(shared)
        #expect(launch.game?.waiting.count == 1)
        #expect(FileManager.default.fileExists(atPath: shared.path) == stays)
    }

    @Test(arguments: [0, 4 << 30] as [UInt64])
    func anEmptyOrHugeFileIsRefused(size: UInt64) async throws {
        let phone = try Phone()
        let film = try file(Data(), in: phone.folder.url)
        try FileHandle(forWritingTo: film).truncate(atOffset: size)
        await phone.game.open(film)
        await phone.finishWork()
        if size == 0 {
            #expect(try phone.page.title == "That cannot be opened")
        } else {
            #expect(phone.game.trouble == phone.game.say(.fileTooLarge))
        }
    }

    @Test(arguments: [("paper_a4", Paper.a4), ("paper_letter", .letter)])
    func aBookletReachesThePrinterWithItsPaper(choice: String, paper: Paper) async throws {
        let phone = try Phone()
        try phone.press("print", "level_easy", choice, "booklet_5", "print_now")
        #expect(phone.device.printed == nil)
        await phone.finishWork()
        #expect(phone.device.printed?.pdf.starts(with: "%PDF".utf8) == true)
        #expect(phone.device.printed?.paper == paper)
    }

    @Test(.timeLimit(.minutes(5))) func theDailyPuzzleChangesAtThePlayersOwnMidnight() async throws
    {
        let phone = try Phone()
        let newYearInTokyo = Date(timeIntervalSince1970: 1_767_193_200)
        let tokyo = try #require(TimeZone(secondsFromGMT: 9 * 3600))
        phone.game.enterForeground(on: newYearInTokyo - 0.05, in: tokyo)
        try phone.press("daily")
        #expect(try phone.page.subtitle?.contains("2025") == true)
        await phone.game.midnight?.value
        #expect(try phone.page.subtitle?.contains("2026") == true)
    }

    @Test func aFailedSaveIsShownAndSaidOnceAndPlayGoesOn() async throws {
        let phone = try Phone()
        try FileManager.default.removeItem(at: phone.folder.url)
        try Data().write(to: phone.folder.url)
        try phone.press("play")
        try await phone.reachBoard()
        try phone.press("menu")
        let warning = try #require(phone.page.warning)
        #expect(phone.device.announcements.count { $0 == warning } == 1)
    }

    @Test func savesThatCannotBeOpenedGiveTheReasonAndAnotherTry() throws {
        let folder = TemporaryFolder()
        let launch = Launch(folder: folder.url, inbox: folder.url, device: RecordingDevice())
        #expect(!FileManager.default.fileExists(atPath: folder.url.path))
        withExtendedLifetime(try Session.open(dataDir: folder.url.path)) { launch.start() }
        #expect(launch.failure?.contains(folder.url.lastPathComponent) == true)
        #expect(launch.say(.tryAgain) == "Try again")
        launch.start()
        #expect(launch.game != nil && launch.failure == nil)
    }
}
