// From the core's layers to a canvas's calls.

import Foundation
import SamuraiCore
import Testing

@testable import SamuraiKit

extension Layer {
    init(_ kind: LayerKind, _ numbers: [Float], text: String = "", size: Double = 1) {
        self.init(
            kind: kind, colour: Int32(bitPattern: 0x80FF_4000), size: size, weight: 400,
            fromScale: 0, toScale: 100, text: text, numbers: numbers.withUnsafeBytes { Data($0) })
    }
}

@MainActor
struct DrawingTests {
    private func paint(_ layers: Layer..., placed: Placement = .window) -> SVGPainter {
        let painter = SVGPainter()
        Drawing(Picture(width: 100, height: 100, layers: layers))
            .paint(with: painter, placed: placed, in: CGSize(width: 100, height: 100))
        return painter
    }

    @Test func aPathKeepsItsVerbsAndItsColour() throws {
        let path: [Float] = [0, 1, 2, 1, 3, 4, 2, 5, 6, 7, 8, 9, 10, 3]
        let element = try #require(paint(Layer(.fill, path)).elements.first)
        #expect(element.contains("d='M1.0 2.0L3.0 4.0C5.0 6.0 7.0 8.0 9.0 10.0Z'"))
        #expect(element.contains("fill='rgb(255,64,0)' fill-opacity='0.50"))
    }

    @Test func numbersThatRunOutPaintWhatCameBefore() {
        var cut = Layer(.fill, [0, 1, 2, 1, 3])
        cut.numbers.append(7)
        let painter = paint(cut, Layer(.glyphs, [5, 5, 6, 6], text: "0712"), Layer(.text, [1]))
        #expect(painter.elements.first?.contains("d='M1.0 2.0'") == true)
        #expect(painter.stamped.map(\.text) == ["7"])
    }

    @Test(arguments: [(9.9, 0), (10, 1), (19.9, 1), (20, 0)])
    func aLayerShowsOnlyBetweenItsScales(scale: Double, count: Int) {
        var dots = Layer(.fill, [0, 0, 0])
        (dots.fromScale, dots.toScale) = (10, 20)
        #expect(paint(dots, placed: Placement(x: 0, y: 0, scale: scale)).elements.count == count)
    }

    @Test func digitsFollowTheCameraAndThoseOutOfViewAreSkipped() {
        let digits = Layer(.glyphs, [0.5, 0.5, 1.9, 1, 3, 1, 9, 1], text: "1234", size: 0.5)
        let painter = paint(digits, placed: Placement(x: -80, y: 10, scale: 40))
        #expect(painter.stamped.map(\.text) == ["2", "3"])
        #expect(painter.stamped.last == .init(text: "3", middle: CGPoint(x: 40, y: 50), size: 20))
    }

    @Test func aTextThatIsTooWideShrinksAndKeepsItsEnd() throws {
        let label = Layer(.text, [90, 10, 26, 1], text: "8888", size: 20)
        let written = try #require(paint(label).written.first)
        #expect(abs(written.size - 10) < 0.001)
        #expect(written.middle == CGPoint(x: 77, y: 10))
    }

    @Test func everyGivenIsStampedInItsCellAndStaysWhileTheClockRuns() async throws {
        let phone = try await Phone.playing()
        try phone.wait(1000)
        let board = try #require(phone.game.content?.surfaces.first { $0.followsCamera }).area
        let stamped = SVGPainter(stageOf: phone.game).stamped
        let areas = Dictionary(phone.game.spokenNodes.map { ($0.id, $0.area) }) { first, _ in first
        }
        for cell in try phone.cells where cell.given {
            let area = try #require(areas["cell_\(cell.index)"]).rect
                .offsetBy(dx: -board.x, dy: -board.y)
            #expect(stamped.contains { $0.text == String(cell.digit) && area.contains($0.middle) })
        }
    }

    @Test(arguments: Typeface.allCases) func theAppListsAndBundlesEachWeight(face: Typeface) throws
    {
        let file = "\(face.rawValue).ttf"
        let project = repository.appendingPathComponent("ios/project.yml")
        #expect(try String(contentsOf: project, encoding: .utf8).contains(file))
        #expect(FileManager.default.fileExists(atPath: "\(repository.path)/core/fonts/\(file)"))
    }

    @Test func thePaletteFollowsTheSystem() throws {
        let phone = try Phone()
        let light = phone.game.palette
        phone.game.setAppearance(isDark: true, increasesContrast: false)
        #expect(phone.game.content?.dark == true)
        #expect(phone.game.palette[\.background].green < light[\.background].green / 2)
    }
}
