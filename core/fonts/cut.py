"""Cuts the game's fonts from Inter: python3 cut.py FOLDER, where Inter-Regular.woff2 is."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

CHARACTERS = (
    "20-7E, A0-17F, 18F, 1A0-1A1, 1AF-1B0, 1CD-1DC, 218-21B, 259, 2BB-2BC, 1E9E,"  # Latin
    "300-30C, 31B, 323, 326-328, 1E80-1E85, 1EA0-1EF9,"  # accents, Welsh and Vietnamese
    "384-3CE, 400-45F, 490-49B, 4A2-4A3, 4AE-4B3, 4B6-4BB, 4D8-4D9, 4E2-4E9,"  # Greek, Cyrillic
    "2009, 2010-2015, 2018-2022, 2026, 202F, 2030, 2039-203A, 20A9-20AC, 20B4, 20B9, 20BD,"
    "2116, 2122, 2190-2193, 21E7, 2212, 221E, 2318, 232B, 24B6-24CF, 2605, 2665, 2713"
)
# Made the default, so that no shell has to ask: an open 4, 6 and 9, and digits of one width.
DIGIT_FEATURES = ["tnum", "cv02", "cv03", "cv04"]
# A badge, in the font's units of 1/2048: its side, its corners' radius, the gap on either side of
# it, and its letter's scale.
SIDE, RADIUS, GAP, SCALE = 2150, 560, 70, 0.88


def substitutions(font: TTFont, feature: str) -> dict[str, str]:
    table = font["GSUB"].table
    record = next(r for r in table.FeatureList.FeatureRecord if r.FeatureTag == feature)
    lookups = [table.LookupList.Lookup[index] for index in record.Feature.LookupListIndex]
    parts = [getattr(part, "ExtSubTable", part) for lookup in lookups for part in lookup.SubTable]
    return {old: new for part in parts for old, new in part.mapping.items()}


def draw_badges(font: TTFont, bold: TTFont) -> None:
    """Redraws the circled capitals as the board's badges. Inter's own are taller than a line."""
    letters, middle = bold.getGlyphSet(), bold["OS/2"].sCapHeight // 2
    left, right, bottom, top = GAP, GAP + SIDE, middle - SIDE // 2, middle + SIDE // 2
    for offset, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
        pen = TTGlyphPen(None)
        pen.moveTo((left + RADIUS, bottom))
        pen.qCurveTo((left, bottom), (left, bottom + RADIUS))
        pen.lineTo((left, top - RADIUS))
        pen.qCurveTo((left, top), (left + RADIUS, top))
        pen.lineTo((right - RADIUS, top))
        pen.qCurveTo((right, top), (right, top - RADIUS))
        pen.lineTo((right, bottom + RADIUS))
        pen.qCurveTo((right, bottom), (right - RADIUS, bottom))
        pen.closePath()
        # An outline that runs the other way round is a hole.
        x, y = GAP + (SIDE - SCALE * letters[letter].width) / 2, middle * (1 - SCALE)
        letters[letter].draw(TransformPen(ReverseContourPen(pen), (SCALE, 0, 0, SCALE, x, y)))
        name = font.getBestCmap()[ord("Ⓐ") + offset]
        font["glyf"][name], font["hmtx"][name] = pen.glyph(), (SIDE + 2 * GAP, GAP)


def cut(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    draw_badges(font, TTFont(source.with_name("Inter-SemiBold.woff2")))
    glyphs = {code: font.getBestCmap()[code] for code in map(ord, "0123456789")}
    for feature in DIGIT_FEATURES:
        swaps = substitutions(font, feature)
        glyphs = {code: swaps.get(glyph, glyph) for code, glyph in glyphs.items()}
    for table in font["cmap"].tables:
        table.cmap.update(glyphs)
    options = subset.Options(layout_features=["kern", "mark", "mkmk"], hinting=False)
    options.name_IDs += [13, 14, 16, 17]  # The licence, and the family that the weights share.
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    cutter.subset(font)
    font.flavor = None
    font.save(Path(__file__).with_name(f"{source.stem}.ttf"))
    if source.stem == "Inter-Medium":  # A browser gets the other two from the core.
        font.flavor = "woff2"
        font.save(Path(__file__).parents[2] / "web/src/paint/Inter-Medium.woff2")


for weight in ["Regular", "Medium", "SemiBold"]:
    cut(Path(sys.argv[1], f"Inter-{weight}.woff2"))
