// A question on a card, over the dimmed screen.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct QuestionView: View {
    let game: GameModel
    let question: Page

    var body: some View {
        ZStack {
            Color(red: 0, green: 0, blue: 0, opacity: 0.55)
                .ignoresSafeArea()
                .onTapGesture { game.tapBesideQuestion() }
                .accessibilityHidden(true)
            ViewThatFits(in: .vertical) {
                card.fixedSize(horizontal: false, vertical: true)
                card
            }
            .clipShape(RoundedRectangle(cornerRadius: 24))
            .frame(maxWidth: 440)
            .padding(16)
        }
    }

    /// Its answers come last, and stay in sight while the rest scrolls.
    private var card: some View {
        var page = question
        if let last = page.groups.indices.last { page.groups[last].ground = .footer }
        return PageView(game: game, page: page, isRoot: false)
    }
}
