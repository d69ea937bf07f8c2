// One row of a page, as the system's own control where there is one.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct RowView: View {
    let game: GameModel
    let row: PageRow
    let isOnCard: Bool
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        switch row {
        case .paragraph(let text):
            Text(verbatim: text).font(.game(.callout)).asRow()
        case .fact(let fact):
            line(fact).asRow()
        case .figures(let facts):
            sideBySide(facts) { figure($0) }.asRow()
        case .choice(let options):
            ChoiceRow(game: game, options: options)
        case .switch(let item):
            toggle(item).asRow().focusRing(item.id == game.reached)
        case .button(let item, let accessory):
            ButtonRow(game: game, item: item, accessory: accessory, standsAlone: !isOnCard)
        case .buttons(let items):
            sideBySide(items) { ButtonTile(game: game, item: $0) }
                .fixedSize(horizontal: false, vertical: true)
                .padding(isOnCard ? 8 : 0)
        case .field(let item, let text, let purpose):
            FieldRow(game: game, item: item, text: text, purpose: purpose)
        case .slider(let item, let value, let maximum, let words):
            slider(item, at: value, of: maximum, words: words).asRow().focusRing(
                item.id == game.reached)
        case .picture(let picture, let words, let nodes):
            PictureRow(game: game, picture: picture, words: words, nodes: nodes)
        }
    }

    private var secondary: Color { Color(game.palette[\.secondaryText]) }

    private func line(_ fact: Fact) -> some View {
        LabeledContent {
            Text(verbatim: fact.value)
                .foregroundStyle(secondary)
                .textSelection(.enabled)
        } label: {
            Text(verbatim: fact.label)
        }
    }

    private func figure(_ fact: Fact) -> some View {
        VStack(spacing: 2) {
            Text(verbatim: fact.value)
                .font(.game(.title2, .semibold))
                .lineLimit(1)
                .minimumScaleFactor(0.6)
            Text(verbatim: fact.label).font(.game(.footnote)).foregroundStyle(secondary)
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .accessibilityElement()
        .accessibilityLabel(fact.spoken)
    }

    private func toggle(_ item: Item) -> some View {
        Toggle(isOn: Binding(get: { item.on }, set: { _ in game.tap(item.id) })) {
            ItemLabel(item: item, detailColour: secondary)
        }
        .id(game.droppedTaps)
        .disabled(!item.enabled)
        .accessibilityIdentifier(item.id)
    }

    private func slider(_ item: Item, at value: Int32, of maximum: Int32, words: String)
        -> some View
    {
        let place = Binding(
            get: { Double(value) }, set: { game.slide(item, to: Int32($0.rounded())) })
        return VStack(spacing: 4) {
            LabeledContent {
                Text(verbatim: words).foregroundStyle(secondary)
            } label: {
                Text(verbatim: item.label)
            }
            .accessibilityHidden(true)
            // A slider with no length ends the app. With a step, iOS 26 draws a tick for each move.
            Slider(value: place, in: 0...Double(max(maximum, 1)))
                .disabled(!item.enabled)
                .accessibilityLabel(item.label)
                .accessibilityValue(words)
                .accessibilityAdjustableAction {
                    game.slide(item, to: value + ($0 == .increment ? 1 : -1))
                }
                .accessibilityIdentifier(item.id)
        }
    }

    /// One under another, at the largest text sizes.
    private func sideBySide<Element>(_ items: [Element], view: @escaping (Element) -> some View)
        -> some View
    {
        let layout =
            textSize.isAccessibilitySize
            ? AnyLayout(VStackLayout(spacing: 8))
            : AnyLayout(HStackLayout(alignment: .top, spacing: 8))
        return layout {
            ForEach(Array(items.enumerated()), id: \.offset) { view($0.element) }
        }
    }
}
