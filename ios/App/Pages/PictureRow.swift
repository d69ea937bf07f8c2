// A picture with parts that can be pressed or read out, such as a calendar's days.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct PictureRow: View {
    let game: GameModel
    let picture: Picture
    let words: String
    let nodes: [ReaderNode]

    var body: some View {
        PictureView(picture: picture)
            .accessibilityElement()
            .accessibilityLabel(words)
            .accessibilityHidden(words.isEmpty)
            .overlay {
                GeometryReader { room in
                    let scale = room.size.width / CGFloat(max(picture.width, 1))
                    ForEach(Array(nodes.enumerated()), id: \.offset) { numbered in
                        part(numbered.element).placed(in: numbered.element.area, scale: scale)
                    }
                }
            }
            .environment(\.layoutDirection, .leftToRight)
            .padding(8)
            .frame(maxWidth: .infinity)
    }

    @ViewBuilder private func part(_ node: ReaderNode) -> some View {
        if node.isPressable {
            Button(action: { game.tap(node.id) }, label: { Color.clear })
                .disabled(!node.enabled)
                .focusRing(node.id == game.reached)
                .accessibilityAction { game.press(node.id) }
                .accessibilityLabel(node.label)
                .accessibilityIdentifier(node.id)
                .accessibilityAddTraits(node.on ? .isSelected : [])
                .accessibilityActions {
                    ForEach(node.actions, id: \.id) { action in
                        Button(action.label) { game.press(action.id) }
                    }
                }
        } else {
            Color.clear.accessibilityElement().accessibilityLabel(node.label).allowsHitTesting(
                false)
        }
    }
}
