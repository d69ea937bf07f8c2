// Fingers on the stage. They find what they touch as VoiceOver does, never by fixed places.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

extension Phone {
    func middle(of id: String) throws -> CGPoint {
        let area = try #require(node(id), "\(screen ?? "") shows no \(id)").area.rect
        return CGPoint(x: area.midX, y: area.midY)
    }

    func touch(_ phase: PointerPhase, _ points: CGPoint...) {
        let pointers = points.enumerated().map { number, point in
            WindowPointer(id: Int64(number) + 0x6000_0000_0000, x: point.x, y: point.y)
        }
        game.touch(phase, pointers)
    }

    /// Taps, and lets the camera come to rest.
    func tap(_ point: CGPoint) throws {
        try aim()
        touch(.down, point)
        touch(.up, point)
        if game.isMoving { try wait(600) }
    }

    /// Draws one finger slowly through the points, after resting it on the first.
    func drag(through points: [CGPoint], afterHolding milliseconds: UInt64 = 0) throws {
        try aim()
        touch(.down, points[0])
        try wait(milliseconds)
        for point in points.dropFirst() {
            touch(.move, point)
            try wait(200)
        }
        touch(.up, points[points.count - 1])
        try wait(600)
    }

    /// Taps a cell, going to its grid first if it is out of view.
    func tap(cell index: Int32) throws {
        if let area = node("cell_\(index)")?.area.rect {
            return try tap(CGPoint(x: area.midX, y: area.midY))
        }
        let (row, column) = index.quotientAndRemainder(dividingBy: 21)
        let corner = (row < 10 ? "t" : "b") + (column < 10 ? "l" : "r")
        let isCentre = (6...14).contains(row) && (6...14).contains(column)
        try press(isCentre ? "focus_c" : "focus_\(corner)")
        if try cell(index).fill != .chosen { try press("cell_\(index)") }
    }

    func enter(_ digit: Int32, in cell: Int32) throws {
        if try self.cell(cell).fill != .chosen { try tap(cell: cell) }
        try press("digit_\(digit)")
    }
}
