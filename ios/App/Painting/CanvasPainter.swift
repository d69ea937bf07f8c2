// The core's pictures on a SwiftUI canvas.

import SamuraiCore
import SamuraiKit
import SwiftUI

extension SwiftUI.Path: SamuraiKit.Outline {}

struct CanvasPainter: Painter {
    let context: GraphicsContext

    func fill(_ figure: Path, placed: Placement, with colour: Colour) {
        placing(placed).fill(figure, with: .color(Color(colour)))
    }

    func stroke(_ figure: Path, placed: Placement, width: Double, with colour: Colour) {
        let style = StrokeStyle(
            lineWidth: CGFloat(width / placed.scale), lineCap: .round, lineJoin: .round)
        placing(placed).stroke(figure, with: .color(Color(colour)), style: style)
    }

    func stamp(_ digit: Int, at middle: CGPoint, in lettering: Lettering) {
        let placed = Placement(x: Double(middle.x), y: Double(middle.y), scale: lettering.size)
        fill(
            Glyphs.shape(of: digit, weight: lettering.weight), placed: placed,
            with: lettering.colour)
    }

    func write(_ text: String, around middle: CGPoint, in lettering: Lettering) {
        var line = resolve(text, in: lettering)
        line.shading = .color(Color(lettering.colour))
        let baseline = middle.y + Glyphs.capitalHeight * CGFloat(lettering.size) / 2
        let top = CGPoint(x: middle.x, y: baseline - line.firstBaseline(in: unbounded))
        context.draw(line, at: top, anchor: .top)
    }

    func width(of text: String, in lettering: Lettering) -> Double {
        Double(resolve(text, in: lettering).measure(in: unbounded).width)
    }

    private var unbounded: CGSize { CGSize(width: 100_000, height: 100_000) }

    private func placing(_ placed: Placement) -> GraphicsContext {
        var moved = context
        moved.translateBy(x: CGFloat(placed.x), y: CGFloat(placed.y))
        moved.scaleBy(x: CGFloat(placed.scale), y: CGFloat(placed.scale))
        return moved
    }

    private func resolve(_ text: String, in lettering: Lettering) -> GraphicsContext.ResolvedText {
        let font = Font.game(fixedSize: lettering.size, Typeface(weight: lettering.weight))
        return context.resolve(Text(verbatim: text).font(font))
    }
}

extension Color {
    init(_ colour: Colour) {
        self.init(red: colour.red, green: colour.green, blue: colour.blue, opacity: colour.opacity)
    }
}
