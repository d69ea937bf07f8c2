"""Cuts the game's fonts from Inter: python3 cut.py FOLDER, where Inter-Regular.woff2 is."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

CHARACTERS = (
    "20-7E, A0-17F, 18F, 1A0-1A1, 1AF-1B0, 1CD-1DC, 218-21B, 259, 2BB-2BC, 1E9E,"  # Latin
    "300-30C, 31B, 323, 326-328, 1E80-1E85, 1EA0-1EF9,"  # accents, Welsh and Vietnamese
    "384-3CE, 400-45F, 490-49B, 4A2-4A3, 4AE-4B3, 4B6-4BB, 4D8-4D9, 4E2-4E9,"  # Greek, Cyrillic
    "2009, 2010-2015, 2018-2022, 2026, 202F, 2030, 2039-203A, 20A9-20AC, 20B4, 20B9, 20BD,"
    "2116, 2122, 2190-2193, 21E7, 2212, 221E, 2318, 232B, 2605, 2665, 2713"
)
# Made the default, so that no shell has to ask: an open 4, 6 and 9, and digits of one width.
DIGIT_FEATURES = ["tnum", "cv02", "cv03", "cv04"]


def substitutions(font: TTFont, feature: str) -> dict[str, str]:
    table = font["GSUB"].table
    record = next(r for r in table.FeatureList.FeatureRecord if r.FeatureTag == feature)
    lookups = [table.LookupList.Lookup[index] for index in record.Feature.LookupListIndex]
    parts = [getattr(part, "ExtSubTable", part) for lookup in lookups for part in lookup.SubTable]
    return {old: new for part in parts for old, new in part.mapping.items()}


def cut(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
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


for weight in ["Regular", "Medium", "SemiBold"]:
    cut(Path(sys.argv[1], f"Inter-{weight}.woff2"))
