// One of several options: a segmented control, or a list where they do not fit in one.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct ChoiceRow: View {
    let game: GameModel
    let options: [Item]
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if textSize <= .xLarge, options.fitInSegments { segments } else { list }
    }

    private var segments: some View {
        let chosen = options.first(where: \.on)?.id ?? ""
        return Picker(selection: Binding(get: { chosen }, set: { game.tap($0) })) {
            ForEach(options, id: \.id) { option in
                Text(verbatim: option.label).tag(option.id)
            }
        } label: {
            EmptyView()
        }
        .pickerStyle(.segmented)
        .id(game.droppedTaps)
        .overlay {
            HStack(spacing: 0) {
                ForEach(options, id: \.id) { Color.clear.focusRing($0.id == game.reached) }
            }
            .padding(-4)
            .allowsHitTesting(false)
        }
        .asRow()
    }

    private var list: some View {
        VStack(spacing: 0) {
            ForEach(options, id: \.id) { option in
                ItemButton(game: game, item: option) {
                    HStack {
                        ItemLabel(item: option, detailColour: Color(game.palette[\.secondaryText]))
                        Spacer()
                        if option.on {
                            Image(systemName: "checkmark")
                                .foregroundStyle(Color(game.palette[\.accent]))
                        }
                    }
                    .asRow()
                }
            }
        }
    }
}
