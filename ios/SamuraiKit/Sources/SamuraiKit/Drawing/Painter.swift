// The little that painting needs: SwiftUI's canvas gives it in the app, and SVG in the tests.

import Foundation
import SamuraiCore

/// A canvas's own kind of path.
public protocol Outline: Sendable {
    init()
    mutating func move(to end: CGPoint)
    mutating func addLine(to end: CGPoint)
    mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)
    mutating func closeSubpath()
}

/// Outlines come in their picture's units, with a placement. All else is in the canvas's points.
public protocol Painter {
    associatedtype Figure: Outline

    func fill(_ figure: Figure, placed: Placement, with colour: Colour)
    /// With round ends and corners.
    func stroke(_ figure: Figure, placed: Placement, width: Double, with colour: Colour)
    /// Paints one of the digits 1 to 9 around a point, from a shape that was prepared once.
    func stamp(_ digit: Int, at middle: CGPoint, in lettering: Lettering)
    /// Writes one line. `middle` is at half the height of its capitals.
    func write(_ text: String, around middle: CGPoint, in lettering: Lettering)
    func width(of text: String, in lettering: Lettering) -> Double
}

/// The game's typeface, whose digits are all as wide.
public struct Lettering: Equatable, Sendable {
    public var size: Double
    /// 400 is regular and 700 is bold.
    public let weight: Int
    public let colour: Colour
}

/// The weights of Inter in `core/fonts`, by their PostScript names.
public enum Typeface: String, CaseIterable, Sendable {
    case regular = "Inter-Regular"
    case medium = "Inter-Medium"
    case semibold = "Inter-SemiBold"

    public init(weight: Int) {
        self = weight < 500 ? .regular : weight < 600 ? .medium : .semibold
    }
}
