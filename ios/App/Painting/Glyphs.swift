// The nine digits as paths, made once. Setting text is far too slow for a board of notes in a pinch.

import CoreText
import SamuraiKit
import SwiftUI
import UIKit

enum Glyphs {
    /// As a share of the font's size.
    static let capitalHeight: CGFloat = 0.728

    private static let designSize: CGFloat = 100
    private static let shapes = Dictionary(
        uniqueKeysWithValues: Typeface.allCases.map { ($0, digits(in: $0)) })

    /// For a font of size 1, with the digit's middle at the origin.
    static func shape(of digit: Int, weight: Int) -> Path {
        shapes[Typeface(weight: weight)]?[digit - 1] ?? Path()
    }

    private static func digits(in face: Typeface) -> [Path] {
        let named = UIFont(name: face.rawValue, size: designSize)
        let font = (named ?? .systemFont(ofSize: designSize)) as CTFont
        let characters = Array("123456789".utf16)
        var glyphs = [CGGlyph](repeating: 0, count: characters.count)
        _ = CTFontGetGlyphsForCharacters(font, characters, &glyphs, characters.count)
        return glyphs.map { glyph in
            guard let outline = CTFontCreatePathForGlyph(font, glyph, nil) else { return Path() }
            // A font's y goes up from the baseline, and a canvas's goes down.
            let centred = CGAffineTransform(
                a: 1 / designSize, b: 0, c: 0, d: -1 / designSize,
                tx: -outline.boundingBoxOfPath.midX / designSize, ty: capitalHeight / 2)
            return Path(outline).applying(centred)
        }
    }
}
