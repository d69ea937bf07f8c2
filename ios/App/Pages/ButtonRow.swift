// Buttons: one across its row, or several side by side.

import SamuraiCore
import SamuraiKit
import SwiftUI

/// It has room for a small button at its end.
struct ButtonRow: View {
    let game: GameModel
    let item: Item
    let accessory: Item?
    /// Whether it has a shape of its own, and is not a strip of a card.
    let standsAlone: Bool

    var body: some View {
        let (ink, ground) = game.palette.colours(of: item)
        let isCentred = item.isPrimary || standsAlone
        let detailColour = item.isPrimary ? ink : Color(game.palette[\.secondaryText])
        HStack(spacing: 0) {
            ItemButton(game: game, item: item) {
                ItemLabel(item: item, detailColour: detailColour, isCentred: isCentred)
                    .asRow(alignment: isCentred ? .center : .leading)
            }
            if let accessory {
                ItemButton(game: game, item: accessory) {
                    ItemIcon(item: accessory).frame(minWidth: 50, minHeight: 50)
                }
            }
        }
        .foregroundStyle(ink)
        .background(ground, in: RoundedRectangle(cornerRadius: standsAlone ? 14 : 0))
    }
}

/// One of several in a row. Its icon stands over its label, to leave the words its whole width.
struct ButtonTile: View {
    let game: GameModel
    let item: Item

    var body: some View {
        let (ink, ground) = game.palette.colours(of: item)
        ItemButton(game: game, item: item) {
            VStack(spacing: 2) {
                ItemIcon(item: item)
                Text(verbatim: item.label).font(.game(item.icon == nil ? .body : .footnote))
                if let detail = item.detail { Text(verbatim: detail).font(.game(.footnote)) }
            }
            .multilineTextAlignment(.center)
            .padding(8)
            .frame(maxWidth: .infinity, minHeight: 50, maxHeight: .infinity)
        }
        .foregroundStyle(ink)
        .background(ground, in: RoundedRectangle(cornerRadius: 14))
    }
}

extension Palette {
    fileprivate func colours(of button: Item) -> (ink: Color, ground: Color) {
        if button.isPrimary { return (Color(self[\.onAccent]), Color(self[\.accent])) }
        let ink = Color(self[button.isDestructive ? \.danger : \.accent])
        return (ink, Color(self[button.on ? \.selected : \.card]))
    }
}
