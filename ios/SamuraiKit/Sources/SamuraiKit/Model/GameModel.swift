// The one object that the views watch: inputs go to the core's window, and its updates come back.

import Foundation
import Observation
import SamuraiCore

/// Holds what is on screen, and keeps the window's appointments. It decides nothing.
///
/// Each property changes only when its value does, so a pinch repaints the board and nothing else.
@MainActor @Observable
public final class GameModel {
    /// Every surface here has its picture, also those that the last update did not send again.
    public private(set) var content: WindowContent?
    public private(set) var camera = Placement.window
    /// Whether to `tick` at each refresh of the display.
    public private(set) var isMoving = false
    public private(set) var palette = Palette.clear
    public private(set) var trail = Trail()
    /// Goes up whenever `spokenNodes` is worth asking for again.
    public private(set) var nodesVersion = 0
    /// Goes up when a tap changed nothing. A native switch has flipped itself by then, and is made
    /// anew.
    public private(set) var droppedTaps = 0
    /// The page's control that the arrow keys have reached, until a finger is used.
    public internal(set) var reached: String?
    public var isChoosingFile = false
    /// Whether a text field has the keyboard.
    public var isTyping = false
    /// A failure outside the core, until the player has read it.
    public var trouble: String?

    let window: GameWindow
    let device: any Device
    @ObservationIgnored var isInForeground = false
    @ObservationIgnored var waiting: [@MainActor (GameModel) -> Void] = []
    /// In case the player marks the board's corners on it.
    @ObservationIgnored var lastPicture: (name: String, file: Data)?
    @ObservationIgnored var repeating: Task<Void, Never>?
    @ObservationIgnored var midnight: Task<Void, Never>?
    @ObservationIgnored var work: [UUID: Task<Void, Never>] = [:]
    @ObservationIgnored private var waking: Task<Void, Never>?
    @ObservationIgnored private var cameraAtRest = Placement.window

    init(session: Session, device: any Device) throws {
        window = try GameWindow(session: session)
        self.device = device
        send(.languages(tags: device.languages))
        send(.offerPictures)
    }

    public var isShowingTrouble: Bool {
        get { trouble != nil }
        set { if !newValue { trouble = nil } }
    }

    /// The page that takes input: a question, or else the screen's own.
    public var frontPage: Page? { content?.question ?? content?.page }

    public func send(_ input: Input) {
        do {
            let update = try window.send(input: input)
            if case .tap = input, update.content == nil { droppedTaps += 1 }
            apply(update)
        } catch {
            trouble = say(.unexpected, String(describing: error))
        }
    }

    public func tick() {
        send(.tick)
    }

    /// A finger pressed a page's item. The core drops the tap if that has only just appeared.
    public func tap(_ id: String) {
        if reached != nil { reached = nil }
        send(.tap(control: id))
    }

    /// As a tap on Cancel, so that the core drops the second half of a double tap.
    public func tapBesideQuestion() {
        tap("cancel")
    }

    /// VoiceOver or a key activated an item or a node.
    public func press(_ id: String) {
        send(.press(control: id))
    }

    /// The core keeps the value within the slider's ends.
    public func slide(_ slider: Item, to value: Int32) {
        send(.slide(control: slider.id, value: value))
    }

    public func touch(
        _ phase: PointerPhase, _ pointers: [WindowPointer], with held: Modifiers = Modifiers()
    ) {
        send(.pointers(phase: phase, pointers: pointers, modifiers: held))
    }

    func apply(_ update: Update) {
        if let next = update.content { show(next) }
        if camera != update.camera { camera = update.camera }
        if isMoving != update.moving { isMoving = update.moving }
        if update.content != nil || !isMoving && camera != cameraAtRest {
            cameraAtRest = camera
            nodesVersion += 1
        }
        wake(inMilliseconds: update.wakeInMs)
        for effect in update.effects { perform(effect) }
    }

    private func show(_ sent: WindowContent) {
        let previous = content
        var next = sent
        for (index, surface) in next.surfaces.enumerated() where surface.picture == nil {
            next.surfaces[index].picture = previous?.surfaces.first { $0.id == surface.id }?.picture
        }
        content = next
        if palette != next.palette { palette = next.palette }
        let isNewScreen = previous?.screen != next.screen || previous?.depth != next.depth
        if isNewScreen || next.page != nil || previous?.page != nil { trail.follow(next) }
        if let previous, isNewScreen || (previous.question == nil) != (next.question == nil) {
            reached = nil
            isTyping = false
            device.announceNewScreen()
        }
        if next.language != previous?.language {
            device.offer(Shortcut.allCases.map { ($0, say($0.title)) })
        }
        if next.keepScreenOn != previous?.keepScreenOn { device.keepScreenOn(next.keepScreenOn) }
    }

    private func wake(inMilliseconds delay: Int32?) {
        waking?.cancel()
        waking = delay.map { delay in
            Task { [weak self] in
                try? await Task.sleep(for: .milliseconds(delay))
                if !Task.isCancelled { self?.tick() }
            }
        }
    }
}
