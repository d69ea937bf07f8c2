// Hardware keys, through UIKit: SwiftUI tells what a key types but not where it is.

import SamuraiCore
import SamuraiKit
import SwiftUI
import UIKit

struct KeyListener: UIViewRepresentable {
    let game: GameModel
    /// The listener takes the keyboard back on each new screen. Nil leaves it to a text field.
    let screen: String?

    func makeUIView(context: Context) -> KeyView {
        KeyView()
    }

    func updateUIView(_ view: KeyView, context: Context) {
        let previous = view.listener?.screen
        view.listener = self
        if screen != previous { view.takeKeyboard() }
    }
}

final class KeyView: UIView {
    fileprivate var listener: KeyListener?

    override var canBecomeFirstResponder: Bool { true }

    /// Or three fingers on the board would raise the system's bar of Undo, Copy and Paste.
    override var editingInteractionConfiguration: UIEditingInteractionConfiguration { .none }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        takeKeyboard()
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        for stroke in presses.compactMap({ keystroke(of: $0) }) { listener?.game.hold(stroke) }
        if let rest = unknown(among: presses) { super.pressesBegan(rest, with: event) }
    }

    override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        listener?.game.releaseKey()
        if let rest = unknown(among: presses) { super.pressesEnded(rest, with: event) }
    }

    override func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        listener?.game.releaseKey()
        if let rest = unknown(among: presses) { super.pressesCancelled(rest, with: event) }
    }

    override func resignFirstResponder() -> Bool {
        // The key's release will go to whoever comes next.
        listener?.game.releaseKey()
        return super.resignFirstResponder()
    }

    fileprivate func takeKeyboard() {
        // Not at once: SwiftUI is in the middle of an update.
        Task {
            if listener?.screen != nil { _ = becomeFirstResponder() }
        }
    }

    private func unknown(among presses: Set<UIPress>) -> Set<UIPress>? {
        let rest = presses.filter { keystroke(of: $0) == nil }
        return rest.isEmpty ? nil : rest
    }

    private func keystroke(of press: UIPress) -> Keystroke? {
        guard let key = press.key else { return nil }
        return Keystroke(
            usage: key.keyCode.rawValue, typed: key.characters,
            unmodified: key.charactersIgnoringModifiers,
            modifiers: Modifiers(flags: key.modifierFlags))
    }
}

extension Modifiers {
    init(flags: UIKeyModifierFlags) {
        self.init(
            shift: flags.contains(.shift), command: !flags.isDisjoint(with: [.command, .control]),
            alt: flags.contains(.alternate))
    }
}
