// The core's surfaces, each on a canvas of its own, so that a pinch repaints only the board.

import SamuraiCore
import SamuraiKit
import SwiftUI

struct StageView: View {
    let game: GameModel

    private var captions: [Caption] {
        [game.content?.warning, game.content?.panel].compactMap { $0 }
    }

    var body: some View {
        ZStack {
            ForEach(game.content?.surfaces ?? [], id: \.id) { surface in
                SurfaceView(game: game, surface: surface).placed(in: surface.area)
            }
            .accessibilityHidden(true)
            TouchSurface(game: game, nodesVersion: game.nodesVersion)
            ForEach(Array(captions.enumerated()), id: \.offset) { numbered in
                CaptionView(caption: numbered.element).placed(in: numbered.element.area)
            }
        }
        .background {
            TimelineView(.animation(paused: !game.isMoving)) { timeline in
                Color.clear.onChange(of: timeline.date) { game.tick() }
            }
        }
        .ignoresSafeArea()
        .environment(\.layoutDirection, .leftToRight)
    }
}

/// Decodes a picture when it changes. It does not watch the camera.
private struct SurfaceView: View {
    let game: GameModel
    let surface: Surface

    var body: some View {
        if let picture = surface.picture {
            SurfaceCanvas(game: game, surface: surface, drawing: Drawing(picture))
        }
    }
}

private struct SurfaceCanvas: View {
    let game: GameModel
    let surface: Surface
    let drawing: Drawing<Path>

    var body: some View {
        let placed = (surface.followsCamera ? game.camera : .window).within(surface.area)
        // Sendable, since SwiftUI does not promise to render on the main thread.
        Canvas { @Sendable [drawing] context, size in
            drawing.paint(with: CanvasPainter(context: context), placed: placed, in: size)
        }
        .clipped()
    }
}

private struct CaptionView: View {
    let caption: Caption

    var body: some View {
        // The typeface's own lines are 1.2 times its size apart.
        let spacing = CGFloat(caption.size) * 0.1
        ScrollView {
            VStack(alignment: .leading, spacing: spacing) {
                if !caption.title.isEmpty {
                    Text(verbatim: caption.title)
                        .font(.game(fixedSize: caption.size, .semibold))
                        .foregroundStyle(Color(Colour(caption.titleColour)))
                }
                Text(verbatim: caption.body)
                    .font(.game(fixedSize: caption.size))
                    .foregroundStyle(Color(Colour(caption.bodyColour)))
            }
            .lineSpacing(spacing)
            .frame(maxWidth: .infinity, alignment: .leading)
            .accessibilityElement(children: .combine)
        }
        .scrollBounceBehavior(.basedOnSize)
        .scrollIndicatorsFlash(onAppear: true)
        // Each new text starts at its top.
        .id(caption.body)
    }
}
