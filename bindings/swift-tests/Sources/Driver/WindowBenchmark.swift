// How long an app waits for the window, on a board with full notes. Kotlin plays the same.

import Foundation
import SamuraiCore

extension Benchmark {
    func timeWindow() throws {
        let window = try GameWindow(session: session)

        @discardableResult func send(_ input: Input) throws -> Update {
            let update = try window.send(input: input)
            if update.effects.contains(.work) {
                worker.async { try? window.work() }
            }
            return update
        }

        /// One finger for each offset, to the side of the area's middle.
        @discardableResult
        func touch(_ phase: PointerPhase, _ area: Area, _ offsets: [Double] = [0]) throws -> Update
        {
            let (x, y) = (area.x + area.width / 2, area.y + area.height / 2)
            let fingers = offsets.enumerated().map { WindowPointer(id: Int64($0), x: x + $1, y: y) }
            return try send(.pointers(phase: phase, pointers: fingers, modifiers: Modifiers()))
        }

        try send(.resize(viewport: phone))
        try session.newGame(level: .hard, mistakes: .unlimited, seed: 1)
        try send(.tick)
        for id in ["skip_tour", "tools", "fill_board"] { try send(.press(control: id)) }
        let cells = try session.emptyCells()
        let noted = try session.frame().cells.count { $0.notes != 0 }
        precondition(noted == cells.count, "the notes are not full")
        // The core drops a tap on a key that has only just appeared.
        Thread.sleep(forTimeInterval: 0.6)

        // Each digit is taken back, so that the notes stay full.
        let nodes = try window.nodes()
        let keys = (1...9).compactMap { digit in nodes.first { $0.id == "digit_\(digit)" }?.area }
        var board: Surface?
        try time("window: a digit key, with its pictures") { n in
            if n > 0 { try send(.press(control: "undo")) }
            try send(.press(control: "cell_\(cells[n % cells.count])"))
            try touch(.down, keys[n % 9])
        } step: { n in
            board = try touch(.up, keys[n % 9]).content?.surfaces.first { $0.followsCamera }
            precondition(board?.picture != nil, "the key made no move")
        }

        guard let area = board?.area else { return }
        var scales: Set<Double> = []
        try touch(.down, area, [-60, 60])
        try time("window: a pinch step") { _ in
        } step: { n in
            let reach = 60 + 20 * sin(Double(n) / 20)
            scales.insert(try touch(.move, area, [-reach, reach]).camera.scale)
        }
        precondition(scales.count > 100, "the pinch did not zoom")
        try touch(.cancel, area, [])
    }
}
