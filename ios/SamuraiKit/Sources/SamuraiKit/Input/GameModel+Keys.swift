// Keys go to the core, but for those that work a page's controls: iOS gives buttons no keyboard
// focus unless Full Keyboard Access is on.

import SamuraiCore

extension GameModel {
    /// Whether keys belong to a text field: it has the keyboard, or the arrows have just reached it.
    public var keysGoToField: Bool {
        if case .field = reachedRow?.row { true } else { isTyping }
    }

    /// The row that the arrow keys have reached.
    public var reachedRow: ListedRow? {
        reached.flatMap { frontPage?.row(holding: $0) }
    }

    /// UIKit reports a held key once, so an arrow is repeated here until `releaseKey`.
    public func hold(_ stroke: Keystroke) {
        releaseKey()
        type(stroke)
        guard stroke.key.hasPrefix("Arrow") else { return }
        repeating = Task { [weak self] in
            try? await Task.sleep(for: .milliseconds(400))
            while !Task.isCancelled, self?.type(stroke, isRepeat: true) != nil {
                try? await Task.sleep(for: .milliseconds(80))
            }
        }
    }

    public func releaseKey() {
        repeating?.cancel()
    }

    public func type(_ stroke: Keystroke, isRepeat: Bool = false) {
        if let page = frontPage, use(stroke, on: page) { return }
        send(
            .keyDown(
                key: stroke.key, code: stroke.code, modifiers: stroke.modifiers, repeat: isRepeat))
    }

    private func use(_ stroke: Keystroke, on page: Page) -> Bool {
        switch (stroke.key, reachedRow?.row) {
        case ("ArrowLeft", .slider(let item, let value, _, _)): slide(item, to: value - 1)
        case ("ArrowRight", .slider(let item, let value, _, _)): slide(item, to: value + 1)
        case ("ArrowUp", _), ("ArrowLeft", _): reach(by: -1, on: page)
        case ("ArrowDown", _), ("ArrowRight", _): reach(by: 1, on: page)
        case ("Tab", _): reach(by: stroke.modifiers.shift ? -1 : 1, on: page)
        case ("Enter", .some), (" ", .some): press(reached ?? "")
        case ("Escape", .field):
            reached = nil
            return false
        default: return false
        }
        return true
    }

    private func reach(by step: Int, on page: Page) {
        let controls = page.listedGroups.flatMap(\.rows).flatMap(\.row.controls)
        guard !controls.isEmpty else { return }
        let here = controls.firstIndex { $0 == reached } ?? (step > 0 ? -1 : 0)
        reached = controls[(here + step + controls.count) % controls.count]
    }
}
