// Not checks: the model's own part of a frame, on a board with full notes. SwiftUI's is not here.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

private struct Corners: Outline {
    var points: [CGPoint] = []

    mutating func move(to end: CGPoint) { points.append(end) }
    mutating func addLine(to end: CGPoint) { points.append(end) }
    mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        points.append(end)
    }
    mutating func closeSubpath() {}
}

private final class CountingPainter: Painter {
    var calls = 0

    func fill(_ figure: Corners, placed: Placement, with colour: Colour) { calls += 1 }
    func stroke(_ figure: Corners, placed: Placement, width: Double, with colour: Colour) {
        calls += 1
    }
    func stamp(_ digit: Int, at middle: CGPoint, in lettering: Lettering) { calls += 1 }
    func write(_ text: String, around middle: CGPoint, in lettering: Lettering) { calls += 1 }
    func width(of text: String, in lettering: Lettering) -> Double { lettering.size }
}

@MainActor @Suite(.enabled(if: ProcessInfo.processInfo.environment["SAMURAI_TIMINGS"] != nil))
struct Timings {
    @Test func frames() async throws {
        let phone = try await Phone.playing("level_hard")
        phone.game.type(Keystroke("f", Modifiers(shift: true)))
        try phone.tap(cell: phone.firstEmptyCell())
        let board = try #require(phone.game.content?.surfaces.first)
        let picture = try #require(board.picture)
        let (placed, painter) = (phone.game.camera.within(board.area), CountingPainter())
        var drawing = Drawing<Corners>(picture)
        time("A move: reading the board") { drawing = Drawing(picture) }
        time("A step of a pinch: placing the board") {
            painter.calls = 0
            drawing.paint(with: painter, placed: placed, in: board.area.rect.size)
        }
        print("A frame is \(painter.calls) calls to the canvas.")
    }

    private func time(_ name: String, step: () -> Void) {
        func now() -> Double {
            var time = timespec()
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
            return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
        }
        var times: [Double] = []
        for _ in 0..<300 {
            let before = now()
            step()
            times.append(now() - before)
        }
        times.sort()
        print("| \(name) | \(String(format: "%.2f / %.2f", times[150], times[296])) |")
    }
}
