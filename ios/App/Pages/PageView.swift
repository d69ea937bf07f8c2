// Every screen without the board: a heading, then groups of rows in one or two columns.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct PageView: View {
    let game: GameModel
    let page: Page
    /// The first page of a stack gets no back button from the system.
    let isRoot: Bool

    private let columnWidth: CGFloat = 520

    var body: some View {
        ScrollViewReader { scroller in
            ScrollView { columns }
                .scrollBounceBehavior(.basedOnSize)
                .onChange(of: game.reached) {
                    if let row = game.reached.flatMap({ page.row(holding: $0) }) {
                        scroller.scrollTo(row.id)
                    }
                }
        }
        .safeAreaInset(edge: .top, spacing: 0) { warning }
        .safeAreaInset(edge: .bottom, spacing: 0) { footer }
        .foregroundStyle(Color(game.palette[\.text]))
        .buttonStyle(DimmingButtonStyle())
        .background(Color(game.palette[\.background]))
        .navigationBarTitleDisplayMode(.inline)
        .navigationBarBackButtonHidden(page.close == nil)
        .toolbar {
            if isRoot, let close = page.close {
                ToolbarItem(placement: .topBarLeading) { closeButton(close) }
            }
        }
    }

    private var columns: some View {
        VStack(spacing: 20) {
            heading
            HStack(alignment: .top, spacing: 20) {
                column(.firstColumn)
                column(.secondColumn)
            }
        }
        .padding(16)
        .frame(maxWidth: .infinity)
    }

    private var heading: some View {
        VStack(spacing: 6) {
            if let emblem = page.emblem {
                PictureView(picture: emblem).accessibilityHidden(true)
            }
            if page.busy {
                ProgressView().controlSize(.large).padding(12)
            }
            Text(verbatim: page.title).font(.game(.title, .semibold)).accessibilityAddTraits(
                .isHeader)
            if let subtitle = page.subtitle {
                Text(verbatim: subtitle)
                    .font(.game(.subheadline))
                    .foregroundStyle(Color(game.palette[\.secondaryText]))
            }
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: columnWidth)
    }

    @ViewBuilder private var footer: some View {
        if page.listedGroups.contains(where: { $0.place == .footer }) {
            column(.footer)
                .padding(.horizontal, 16)
                .padding(.vertical, 8)
                .frame(maxWidth: .infinity)
                .background(Color(game.palette[\.background]))
                // It does not scroll, so it must leave room for what does.
                .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        }
    }

    @ViewBuilder private var warning: some View {
        if let warning = page.warning {
            Label(warning, systemImage: "exclamationmark.triangle.fill")
                .font(.game(.footnote, .semibold))
                .foregroundStyle(Color(game.palette[\.danger]))
                .asRow(alignment: .center)
                .background(Color(game.palette[\.card]))
                .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        }
    }

    @ViewBuilder private func column(_ place: ListedGroup.Place) -> some View {
        let groups = page.listedGroups.filter { $0.place == place }
        if !groups.isEmpty {
            VStack(spacing: 20) {
                ForEach(groups) { GroupView(game: game, group: $0) }
            }
            .frame(maxWidth: columnWidth)
        }
    }

    private func closeButton(_ close: Item) -> some View {
        Button {
            game.tap(close.id)
        } label: {
            if close.icon == nil { Text(verbatim: close.label) } else { ItemIcon(item: close) }
        }
        .accessibilityAction { game.press(close.id) }
        .accessibilityLabel(close.spoken)
        .accessibilityIdentifier(close.id)
    }
}

private struct GroupView: View {
    let game: GameModel
    let group: ListedGroup

    var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            if let heading = group.heading {
                Text(verbatim: heading)
                    .font(.game(.footnote, .semibold))
                    .foregroundStyle(Color(game.palette[\.secondaryText]))
                    .padding(.horizontal, 16)
                    .accessibilityAddTraits(.isHeader)
            }
            VStack(spacing: group.isCard ? 0 : 8) {
                ForEach(group.rows) { row in
                    RowView(game: game, row: row.row, isOnCard: group.isCard)
                        .overlay(alignment: .top) { if row.hasRuleAbove { rule } }
                }
            }
            .background(group.isCard ? Color(game.palette[\.card]) : Color.clear)
            .clipShape(RoundedRectangle(cornerRadius: group.isCard ? 14 : 0))
        }
    }

    private var rule: some View {
        Color(game.palette[\.divider]).frame(height: 0.5).padding(.leading, 16)
    }
}
