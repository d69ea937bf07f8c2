// How long an app waits for the library.

import Foundation
import SamuraiCore

let phone = Viewport(
    width: 390, height: 844, insetLeft: 0, insetTop: 0, insetRight: 0, insetBottom: 0,
    measure: .points, fontScale: 1, reduceMotion: false)

struct Benchmark {
    let session: Session
    private let warmUp = 3000
    private let moves = 5000
    private let cancelCount = 100
    let worker = DispatchQueue(label: "work")
    private let clock = ContinuousClock()

    func run() throws {
        try send(.resize(viewport: phone))
        try timeMoves("handle(key)") { cell in
            try send(.choose(cell: cell))
        } move: { _, digit in
            try send(.key(key: .digit(digit: digit), shift: false, command: false))
        }
        try timeMoves("placeDigit + frame") { _ in
        } move: { cell, digit in
            try session.placeDigit(cell: cell, digit: digit)
            _ = try session.frame()
        }
        try timeWindow()
        worker.sync {}
        try timeCancels()
    }

    private func send(_ input: Input) throws {
        if try session.handle(input: input).effects.contains(.work) {
            worker.async { [session] in _ = try? session.handle(input: .work) }
        }
    }

    /// Goes round all the empty cells but one, so that each move changes a digit and none wins.
    private func timeMoves(
        _ name: String, prepare: (Int32) throws -> Void, move: (Int32, Int32) throws -> Void
    ) throws {
        try session.newGame(level: .hard, mistakes: .unlimited, seed: 1)
        let cells = Array(try session.emptyCells().dropFirst())
        try time(name) { n in
            try prepare(cells[n % cells.count])
        } step: { n in
            try move(cells[n % cells.count], Int32(n / cells.count % 9 + 1))
        }
    }

    func time(_ name: String, prepare: (Int) throws -> Void, step: (Int) throws -> Void)
        throws
    {
        var elapsed: [Duration] = []
        var processor: [Duration] = []
        for n: Int in 0..<warmUp + moves {
            try prepare(n)
            let before = processorTime()
            elapsed.append(try clock.measure { try step(n) })
            processor.append(processorTime() - before)
        }
        report(name, elapsed.suffix(moves))
        report("\(name), processor time", processor.suffix(moves))
    }

    private func processorTime() -> Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Duration.seconds(time.tv_sec) + Duration.nanoseconds(time.tv_nsec)
    }

    private func timeCancels() throws {
        var frames: [Duration] = []
        var cancels: [Duration] = []
        var waitMs: Int = 0
        while cancels.count < cancelCount {
            let generating = Background { [session] in
                try session.newGame(level: .einstein, mistakes: .unlimited)
            }
            // A different wait each time, to meet the generator in each of its phases.
            waitMs = (waitMs + 37) % 400
            Thread.sleep(forTimeInterval: Double(20 + waitMs) / 1000)
            let frame = try clock.measure { _ = try session.frame() }
            let cancel = try clock.measure {
                try session.cancel()
                _ = generating.join()
            }
            guard let failure = generating.join() else { continue }
            guard case SessionError.Cancelled = failure else { throw failure }
            frames.append(frame)
            cancels.append(cancel)
        }
        report("frame during newGame", frames)
        report("cancel", cancels)
    }

    private func report(_ name: String, _ times: [Duration]) {
        let sorted: [Double] = times.sorted().map { $0 / Duration.milliseconds(1) }
        let figures = [50, 99, 100].map { (percentile: Int) in
            let rank: Int = (sorted.count - 1) * percentile / 100
            return String(format: "%.3f", sorted[rank])
        }
        print("| Swift | \(name) | \(figures.joined(separator: " | ")) |")
    }
}
