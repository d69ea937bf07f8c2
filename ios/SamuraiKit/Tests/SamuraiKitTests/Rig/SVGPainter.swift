// A painter that writes SVG, and remembers what it painted.

import Foundation
import SamuraiCore

@testable import SamuraiKit

struct SVGPath: Outline {
    var data = ""

    mutating func move(to end: CGPoint) { add("M", end) }
    mutating func addLine(to end: CGPoint) { add("L", end) }
    mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        add("C", control1, control2, end)
    }
    mutating func closeSubpath() { add("Z") }

    private mutating func add(_ verb: String, _ points: CGPoint...) {
        data += verb + points.map { "\(Float($0.x)) \(Float($0.y))" }.joined(separator: " ")
    }
}

final class SVGPainter: Painter {
    struct Written: Equatable {
        let text: String
        let middle: CGPoint
        let size: Double
    }

    private(set) var stamped: [Written] = []
    private(set) var written: [Written] = []
    private(set) var elements: [String] = []

    /// Puts the surfaces and captions together as the app's `StageView` does.
    @MainActor convenience init(stageOf game: GameModel) {
        self.init()
        let ground = game.palette[\.background].attributes("fill")
        elements.append("<rect width='100%' height='100%' \(ground)/>")
        for surface in game.content?.surfaces ?? [] {
            let placed = (surface.followsCamera ? game.camera : .window).within(surface.area)
            clip(to: surface.area) {
                surface.picture.map(Drawing<SVGPath>.init)?
                    .paint(with: self, placed: placed, in: surface.area.rect.size)
            }
        }
        for caption in [game.content?.warning, game.content?.panel].compactMap({ $0 }) {
            clip(to: caption.area) { imitate(caption) }
        }
    }

    func document(width: Double, height: Double) -> String {
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='\(width)' height='\(height)'
            font-family='Inter' stroke-linecap='round' stroke-linejoin='round'>
        \(elements.joined(separator: "\n"))
        </svg>
        """
    }

    func fill(_ figure: SVGPath, placed: Placement, with colour: Colour) {
        add(figure, placed, colour.attributes("fill"))
    }

    func stroke(_ figure: SVGPath, placed: Placement, width: Double, with colour: Colour) {
        let pen = "stroke-width='\(width / placed.scale)' \(colour.attributes("stroke"))"
        add(figure, placed, "fill='none' \(pen)")
    }

    func stamp(_ digit: Int, at middle: CGPoint, in lettering: Lettering) {
        stamped.append(Written(text: String(digit), middle: middle, size: lettering.size))
        set(String(digit), at: middle, in: lettering, anchor: "middle")
    }

    func write(_ text: String, around middle: CGPoint, in lettering: Lettering) {
        written.append(Written(text: text, middle: middle, size: lettering.size))
        set(text, at: middle, in: lettering, anchor: "middle")
    }

    /// An estimate, since there is no font here to ask.
    func width(of text: String, in lettering: Lettering) -> Double {
        let ems = text.map { (letter: Character) -> Double in
            if letter > "\u{3000}" { return 1 }
            return " iljtfr.,:·'I".contains(letter) ? 0.29 : letter.isLowercase ? 0.57 : 0.65
        }
        return ems.reduce(0, +) * lettering.size
    }

    private func clip(to area: Area, _ draw: () -> Void) {
        elements.append(
            "<svg x='\(area.x)' y='\(area.y)' width='\(area.width)' height='\(area.height)'>")
        draw()
        elements.append("</svg>")
    }

    private func add(_ figure: SVGPath, _ placed: Placement, _ style: String) {
        let transform = "translate(\(placed.x) \(placed.y)) scale(\(placed.scale))"
        elements.append("<path d='\(figure.data)' transform='\(transform)' \(style)/>")
    }

    private func set(_ text: String, at point: CGPoint, in font: Lettering, anchor: String) {
        elements.append(
            """
            <text x='\(point.x)' y='\(Double(point.y) + font.size * 0.36)' \
            font-size='\(font.size)' font-weight='\(font.weight)' text-anchor='\(anchor)' \
            \(font.colour.attributes("fill"))><![CDATA[\(text)]]></text>
            """)
    }

    /// In the app, SwiftUI wraps this text.
    private func imitate(_ caption: Caption) {
        let parts = [
            (caption.title, 600, caption.titleColour), (caption.body, 400, caption.bodyColour),
        ]
        var y = caption.size * 0.6
        for (text, weight, colour) in parts {
            let font = Lettering(size: caption.size, weight: weight, colour: Colour(colour))
            var lines: [String] = []
            for word in text.split(separator: " ") {
                if let last = lines.last,
                    width(of: "\(last) \(word)", in: font) < caption.area.width * 0.95
                {
                    lines[lines.count - 1] += " \(word)"
                } else {
                    lines.append(String(word))
                }
            }
            for line in lines {
                set(line, at: CGPoint(x: 0, y: y), in: font, anchor: "start")
                y += caption.size * 1.3
            }
        }
    }
}

extension Colour {
    fileprivate func attributes(_ name: String) -> String {
        let parts = [red, green, blue].map { String(Int(($0 * 255).rounded())) }
        return "\(name)='rgb(\(parts.joined(separator: ",")))' \(name)-opacity='\(opacity)'"
    }
}
