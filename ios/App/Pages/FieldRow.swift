// A line to type in, for a puzzle's code or its name.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct FieldRow: View {
    let game: GameModel
    let item: Item
    let text: String
    let purpose: FieldKind
    @FocusState private var isEditing: Bool

    var body: some View {
        TextField(item.label, text: Binding(get: { text }, set: { edit($0) }))
            .keyboardType(purpose == .code ? .asciiCapable : .default)
            .textInputAutocapitalization(purpose == .code ? .characters : .never)
            .autocorrectionDisabled(purpose == .code)
            .submitLabel(.go)
            .focused($isEditing)
            .onAppear { if purpose == .name { isEditing = true } }
            .onSubmit { game.press(item.id) }
            .onKeyPress(.escape) { leave(with: "Escape") }
            .onKeyPress(.upArrow) { leave(with: "ArrowUp") }
            .onKeyPress(.downArrow) { leave(with: "ArrowDown") }
            .onKeyPress(.tab) { leave(with: "Tab") }
            .onChange(of: game.reached) { if game.reached == item.id { isEditing = true } }
            // A page that is covered stays alive, and would keep the keyboard.
            .onChange(of: game.trail.current) { isEditing = false }
            .onChange(of: isEditing) { game.isTyping = isEditing }
            .accessibilityIdentifier(item.id)
            .asRow()
    }

    private func edit(_ edited: String) {
        // SwiftUI sets the same text again on Return, and an edit would clear the code's error.
        if edited != text { game.send(.edit(control: item.id, text: edited)) }
    }

    private func leave(with key: String) -> KeyPress.Result {
        isEditing = false
        game.type(Keystroke(key))
        return .handled
    }
}
