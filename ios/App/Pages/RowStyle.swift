// What the rows have in common.

import SamuraiCore
import SamuraiKit
import SwiftUI

/// An item's icon, then its label over its detail.
struct ItemLabel: View {
    let item: Item
    let detailColour: Color
    var isCentred = false

    var body: some View {
        HStack(spacing: 12) {
            ItemIcon(item: item)
            VStack(alignment: isCentred ? .center : .leading, spacing: 2) {
                Text(verbatim: item.label).font(.game(.body, item.isPrimary ? .semibold : .regular))
                if let detail = item.detail {
                    Text(verbatim: detail).font(.game(.footnote)).foregroundStyle(detailColour)
                }
            }
            .multilineTextAlignment(isCentred ? .center : .leading)
        }
    }
}

/// Dims a button while it is held, and leaves the rest of its look to its label.
struct DimmingButtonStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .contentShape(Rectangle())
            .opacity(configuration.isPressed ? 0.55 : 1)
    }
}

/// A button that presses an item.
struct ItemButton<Face: View>: View {
    let game: GameModel
    let item: Item
    @ViewBuilder let face: () -> Face

    var body: some View {
        Button(action: { game.tap(item.id) }, label: face)
            .hoverEffect()
            .disabled(!item.enabled)
            .opacity(item.enabled ? 1 : 0.45)
            .focusRing(
                item.id == game.reached,
                colour: Color(game.palette[item.isPrimary ? \.onAccent : \.accent])
            )
            .accessibilityAction { if item.enabled { game.press(item.id) } }
            .accessibilityLabel(item.spoken)
            .accessibilityAddTraits(item.on ? .isSelected : [])
            .accessibilityIdentifier(item.id)
    }
}

extension View {
    func asRow(alignment: Alignment = .leading) -> some View {
        padding(.horizontal, 16)
            .padding(.vertical, 10)
            .frame(maxWidth: .infinity, minHeight: 50, alignment: alignment)
    }

    /// Shows where the arrow keys have reached.
    func focusRing(_ isOn: Bool, colour: Color = .accentColor) -> some View {
        overlay {
            if isOn {
                RoundedRectangle(cornerRadius: 11).strokeBorder(colour, lineWidth: 2).padding(3)
            }
        }
    }
}
