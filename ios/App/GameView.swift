// Shows the window's stage or its pages, and tells the core what the system does.

import SamuraiCore
import SamuraiKit
import SwiftUI
import UniformTypeIdentifiers

struct GameView: View {
    @Bindable var game: GameModel
    @Environment(\.scenePhase) private var scenePhase
    @Environment(\.accessibilityReduceMotion) private var reducesMotion
    @ScaledMetric(relativeTo: .body) private var textPercent = 100.0

    var body: some View {
        screens
            .allowsHitTesting(question == nil)
            .accessibilityHidden(question != nil)
            .overlay { if let question { QuestionView(game: game, question: question) } }
            .animation(reducesMotion ? nil : .easeOut(duration: 0.18), value: question == nil)
            .font(.game(.body))
            .tint(Color(game.palette[\.accent]))
            .background { windowGauge }
            .background { listeners }
            .accessibilityAction(.escape) { game.send(.back) }
            .onChange(of: scenePhase, initial: true) {
                if scenePhase == .active { game.enterForeground() } else { game.leaveForeground() }
            }
            .fileImporter(isPresented: $game.isChoosingFile, allowedContentTypes: [.data]) {
                open($0)
            }
            .alert(game.trouble ?? "", isPresented: $game.isShowingTrouble) {
                Button(game.say(.ok)) {}
            }
    }

    private var question: Page? { game.content?.question }

    private var screens: some View {
        let current = game.trail.current
        return ZStack {
            Color(game.palette[\.background]).ignoresSafeArea()
            ForEach(game.trail.stacks) { stack in
                PageStackView(game: game, stack: stack)
                    .opacity(stack.top == current ? 1 : 0)
                    .allowsHitTesting(stack.top == current)
            }
            if current == nil { StageView(game: game) }
        }
        .animation(reducesMotion ? nil : .easeOut(duration: 0.18), value: current == nil)
    }

    private var listeners: some View {
        ZStack {
            KeyListener(game: game, screen: game.keysGoToField ? nil : game.content?.screen)
            AppearanceListener(game: game, isDark: game.content?.dark)
        }
        .frame(width: 0, height: 0)
    }

    /// Measures the window under every screen, so that the stage is right when it first shows.
    private var windowGauge: some View {
        GeometryReader { safeArea in
            let insets = safeArea.safeAreaInsets
            let viewport = Viewport(
                width: Double(safeArea.size.width + insets.leading + insets.trailing),
                height: Double(safeArea.size.height + insets.top + insets.bottom),
                insetLeft: Double(insets.leading),
                insetTop: Double(insets.top + safeArea.windowControlsHeight),
                insetRight: Double(insets.trailing), insetBottom: Double(insets.bottom),
                measure: .points, fontScale: textPercent / 100, reduceMotion: reducesMotion)
            Color.clear.onChange(of: viewport, initial: true) {
                game.send(.resize(viewport: viewport))
            }
        }
        .ignoresSafeArea(.keyboard)
        .environment(\.layoutDirection, .leftToRight)
    }

    private func open(_ choice: Result<URL, any Error>) {
        switch choice {
        case .success(let file): Task { await game.open(file, with: readCoordinated) }
        case .failure(let error):
            game.trouble = game.say(.unreadableFile, error.localizedDescription)
        }
    }
}
