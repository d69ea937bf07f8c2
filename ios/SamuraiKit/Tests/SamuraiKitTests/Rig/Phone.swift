// A phone for tests: the real model over the real core, with the system's side recorded.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

let repository = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { folder, _ in
    folder.deletingLastPathComponent()
}

final class TemporaryFolder {
    let url = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

    deinit { try? FileManager.default.removeItem(at: url) }
}

@MainActor
final class RecordingDevice: Device {
    var languages = ["en-GB"]
    var clipboardText: String? = ""
    var sounds: [Sound] = []
    var haptics: [Haptic] = []
    var announcements: [String] = []
    var newScreens = 0
    var isScreenKeptOn = false
    var shortcuts: [String] = []
    /// What the camera and the picker give. Nil stands for a device with no camera.
    var picture: Data?
    var shared: String?
    var exported: URL?
    var printed: (pdf: Data, paper: Paper)?

    func play(_ sound: Sound) { sounds.append(sound) }
    func play(_ haptic: Haptic) { haptics.append(haptic) }
    func announce(_ text: String) { announcements.append(text) }
    func announceNewScreen() { newScreens += 1 }
    func keepScreenOn(_ isOn: Bool) { isScreenKeptOn = isOn }
    func offer(_ shortcuts: [(shortcut: Shortcut, title: String)]) {
        self.shortcuts = shortcuts.map(\.title)
    }
    func askForPicture(fromCamera: Bool, then take: @escaping @MainActor (Data) -> Void) -> Bool {
        picture.map(take) != nil
    }
    /// Linux has no decoder, so the one picture that it knows is kept beside it as bare greys.
    nonisolated func decode(_ file: Data, each read: (Pixels) -> Void) {
        let pictures = repository.appendingPathComponent("tests/pictures")
        guard file == (try? Data(contentsOf: pictures.appendingPathComponent("screenshot.png")))
        else { return }
        let (gzip, output) = (Process(), Pipe())
        gzip.executableURL = URL(fileURLWithPath: "/usr/bin/gzip")
        gzip.arguments = ["-dc", pictures.path + "/screenshot.pgm.gz"]
        gzip.standardOutput = output
        guard (try? gzip.run()) != nil else { return }
        let pgm = output.fileHandleForReading.readDataToEndOfFile()
        let header = pgm.prefix(20).split(maxSplits: 3) { $0 <= 32 }
        let size = header[1...2].compactMap { Int(String(decoding: $0, as: UTF8.self)) }
        let rgba = pgm.suffix(size[0] * size[1]).flatMap { (grey: UInt8) -> [UInt8] in
            [grey, grey, grey, 255]
        }
        read(Pixels(rgba: Data(rgba), width: size[0], height: size[1]))
    }
    func share(_ text: String) { shared = text }
    func export(_ file: URL) { exported = file }
    func print(_ pdf: Data, named name: String, on paper: Paper) { printed = (pdf, paper) }
}

/// Its time stands still until `wait`, and its first puzzle has seed 1.
@MainActor
struct Phone {
    let game: GameModel
    /// For moving time, and for reading what the board holds. All input goes through `game`.
    let session: Session
    let device = RecordingDevice()
    let folder: TemporaryFolder
    let viewport: Viewport

    init(_ viewport: Viewport = .iPhone, folder: TemporaryFolder = TemporaryFolder()) throws {
        self.folder = folder
        self.viewport = viewport
        session = try .openScripted(dataDir: folder.url.path)
        game = try GameModel(session: session, device: device)
        game.send(.resize(viewport: viewport))
        game.enterForeground(on: Date(timeIntervalSince1970: 1_750_000_000), in: .gmt)
    }

    /// A phone on which PLAY has just been pressed and answered.
    static func playing(_ choices: String..., on viewport: Viewport = .iPhone) async throws -> Phone
    {
        let phone = try Phone(viewport)
        try phone.press(choices + ["play"])
        try await phone.reachBoard()
        return phone
    }

    /// What would start if this one were killed now: it sees only what has been written so far.
    func relaunchedAfterKill() throws -> Phone {
        let copy = TemporaryFolder()
        try FileManager.default.copyItem(at: folder.url, to: copy.url)
        return try Phone(viewport, folder: copy)
    }

    var screen: String? { game.content?.question == nil ? game.content?.screen : "question" }
    var page: Page { get throws { try #require(game.frontPage) } }
    var items: [Item] { rows.flatMap(\.items) + [game.frontPage?.close].compactMap { $0 } }
    var rows: [PageRow] { game.frontPage?.groups.flatMap(\.rows) ?? [] }
    var cells: [CellView] { get throws { try session.frame().cells } }

    func cell(_ index: Int32) throws -> CellView {
        try #require(cells.first { $0.index == index })
    }

    func firstEmptyCell() throws -> Int32 {
        try #require(cells.first { $0.digit == 0 }).index
    }

    func node(_ id: String) -> ReaderNode? {
        game.spokenNodes.first { $0.id == id }
    }

    func press(_ ids: String...) throws {
        try press(ids)
    }

    /// A page's controls are native, and are tapped by name. The stage's are touched where they are drawn.
    func press(_ ids: [String]) throws {
        for id in ids {
            if game.frontPage == nil {
                try tap(middle(of: id))
            } else {
                let ids = items.map(\.id) + rows.flatMap(Self.parts).map(\.id)
                try #require(ids.contains(id), "\(screen ?? "") has no item \(id)")
                try aim()
                game.tap(id)
            }
        }
    }

    static func parts(of row: PageRow) -> [ReaderNode] {
        if case .picture(_, _, let nodes) = row { nodes } else { [] }
    }

    /// Takes the time that a player does to see what is on screen.
    func aim() throws {
        try session.advanceClock(ms: 600)
    }

    func wait(_ milliseconds: UInt64) throws {
        try session.advanceClock(ms: milliseconds)
        game.tick()
    }

    /// Leaves 10 ms to go.
    func waitUntilTheClockIsAboutToShow(seconds: Int64) throws {
        try wait(UInt64(seconds * 1000 - 10 - session.frame().clockMs))
    }

    func finishWork() async {
        while let work = game.work.values.first { await work.value }
    }

    /// Waits for a puzzle, and passes over the warm-up.
    func reachBoard() async throws {
        await finishWork()
        try #require(screen == "play")
        if node("skip_tour") != nil { try press("skip_tour") }
        try aim()
    }

    /// Answers the question that comes before a game's first help.
    func askForHelp(_ id: String) throws {
        try press(id)
        if screen == "question" { try press("confirm") }
        try wait(400)
    }

    /// A puzzle whose first hint is the named one.
    static func puzzle(teaching lesson: String) throws -> Data {
        let file = repository.appendingPathComponent("tests/hints.tsv")
        let rows = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
        let row = try #require(rows.first { $0.hasPrefix(lesson + "\t") })
        return Data(row.suffix(441).utf8)
    }

    /// Opens that puzzle, and goes on to the hint's reason.
    func explain(_ lesson: String) async throws {
        game.take(try Self.puzzle(teaching: lesson))
        try await reachBoard()
        for _ in 0..<4 { try askForHelp("hint") }
    }
}

extension Viewport {
    static let iPhone = points(393, 852, top: 59, bottom: 34)
    static let iPhoneSideways = points(852, 393, sides: 59, bottom: 21)
    static let smallIPhone = points(375, 667, top: 20)
    static let iPad = points(820, 1180, top: 24, bottom: 20)
    static let iPadSideways = points(1180, 820, top: 24, bottom: 20)
    static let splitView = points(320, 820, top: 24, bottom: 20)

    func withText(scaledBy scale: Double) -> Viewport {
        var viewport = self
        viewport.fontScale = scale
        return viewport
    }

    private static func points(
        _ width: Double, _ height: Double, top: Double = 0, sides: Double = 0, bottom: Double = 0
    ) -> Viewport {
        Viewport(
            width: width, height: height, insetLeft: sides, insetTop: top, insetRight: sides,
            insetBottom: bottom, measure: .points, fontScale: 1, reduceMotion: false)
    }
}
