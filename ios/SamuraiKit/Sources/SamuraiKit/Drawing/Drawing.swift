// A picture, decoded once and then painted at each step of a pinch or a glide.

import Foundation
import SamuraiCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

public struct Drawing<Figure: Outline>: Sendable {
    private enum Mark: Sendable {
        case fill(Figure)
        case stroke(Figure)
        case glyphs([(digit: Int, middle: CGPoint)])
        case text(anchor: CGPoint, width: Double, align: Double)
    }

    private let marks: [(layer: Layer, mark: Mark)]

    public init(_ picture: Picture) {
        marks = picture.layers.compactMap { layer in Self.mark(of: layer).map { (layer, $0) } }
    }

    /// Paints on a canvas of this size. Digits that fall outside it cost nothing.
    public func paint<Canvas: Painter>(with painter: Canvas, placed: Placement, in size: CGSize)
    where Canvas.Figure == Figure {
        for (layer, mark) in marks where layer.fromScale <= placed.scale {
            guard placed.scale < layer.toScale else { continue }
            let colour = Colour(layer.colour)
            var lettering = Lettering(
                size: layer.size * placed.scale, weight: Int(layer.weight), colour: colour)
            switch mark {
            case .fill(let figure):
                painter.fill(figure, placed: placed, with: colour)
            case .stroke(let figure):
                painter.stroke(figure, placed: placed, width: layer.size, with: colour)
            case .glyphs(let glyphs):
                let margin = CGFloat(-lettering.size / 2)
                let visible = CGRect(origin: .zero, size: size).insetBy(dx: margin, dy: margin)
                for glyph in glyphs {
                    let middle = placed.place(glyph.middle)
                    if visible.contains(middle) {
                        painter.stamp(glyph.digit, at: middle, in: lettering)
                    }
                }
            case .text(let anchor, let room, let align):
                let natural = painter.width(of: layer.text, in: lettering)
                let width = min(natural, room * placed.scale)
                guard width > 0 else { continue }
                lettering.size *= width / natural
                var middle = placed.place(anchor)
                middle.x += CGFloat((0.5 - align) * width)
                painter.write(layer.text, around: middle, in: lettering)
            }
        }
    }

    private static func mark(of layer: Layer) -> Mark? {
        var numbers = Numbers(layer.numbers)
        switch layer.kind {
        case .fill: return .fill(figure(from: &numbers))
        case .stroke: return .stroke(figure(from: &numbers))
        case .glyphs:
            let glyphs = layer.text.utf8.compactMap { byte in
                numbers.nextPoint().map { (digit: Int(byte) - Int(UInt8(ascii: "0")), middle: $0) }
            }
            return .glyphs(glyphs.filter { (1...9).contains($0.digit) })
        case .text:
            guard let anchor = numbers.nextPoint(), let width = numbers.next(),
                let align = numbers.next()
            else { return nil }
            return .text(anchor: anchor, width: width, align: align)
        }
    }

    /// Ends at a verb that it does not know, since it cannot tell how many numbers follow.
    private static func figure(from numbers: inout Numbers) -> Figure {
        var figure = Figure()
        while let verb = numbers.next() {
            if verb == 0, let end = numbers.nextPoint() {
                figure.move(to: end)
            } else if verb == 1, let end = numbers.nextPoint() {
                figure.addLine(to: end)
            } else if verb == 2, let first = numbers.nextPoint(), let last = numbers.nextPoint(),
                let end = numbers.nextPoint()
            {
                figure.addCurve(to: end, control1: first, control2: last)
            } else if verb == 3 {
                figure.closeSubpath()
            } else {
                break
            }
        }
        return figure
    }
}

/// Reads a layer's 32-bit floats in turn. Every Apple processor is little-endian, as they are.
private struct Numbers {
    private var rest: IndexingIterator<[Float]>

    init(_ bytes: Data) {
        var floats = [Float](repeating: 0, count: bytes.count / 4)
        _ = floats.withUnsafeMutableBufferPointer { bytes.prefix($0.count * 4).copyBytes(to: $0) }
        rest = floats.makeIterator()
    }

    mutating func next() -> Double? {
        rest.next().map { Double($0) }
    }

    mutating func nextPoint() -> CGPoint? {
        guard let x = next(), let y = next() else { return nil }
        return CGPoint(x: x, y: y)
    }
}
