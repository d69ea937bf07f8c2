// The core's colours.

import SamuraiCore

/// In sRGB.
public struct Colour: Equatable, Sendable {
    let bits: UInt32

    public init(_ argb: Int32) {
        bits = UInt32(bitPattern: argb)
    }

    public var opacity: Double { part(at: 24) }
    public var red: Double { part(at: 16) }
    public var green: Double { part(at: 8) }
    public var blue: Double { part(at: 0) }

    private func part(at shift: UInt32) -> Double {
        Double(bits >> shift & 0xFF) / 255
    }
}

extension Palette {
    /// Until the core has given its own.
    static let clear = Palette(
        background: 0, card: 0, text: 0, secondaryText: 0, accent: 0, onAccent: 0, selected: 0,
        danger: 0, divider: 0)

    public subscript(role: KeyPath<Palette, Int32>) -> Colour {
        Colour(self[keyPath: role])
    }
}
