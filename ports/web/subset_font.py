"""Usage: subset_font.py FONT.ttf SUBSET.ttf TEXT_FILE...

Cuts a font down to what the browser's game can need: the characters of the given files, Latin-1,
and the letters of Korean. A regular font also gets the 2,350 common syllables (KS X 1001), for the
names that users type; the game thickens those where it needs bold ones.
The font's licence reserves its name, so the subset gets another.
"""

import sys
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore[import]

FAMILY = "Shove Sans"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2010, 0x2027)]
KOREAN_LETTERS = range(0x3131, 0x3164)


def common_syllables() -> list[int]:
    """EUC-KR spells these in two bytes, and every other syllable in eight."""
    return [code for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc_kr")) == 2]


def drop_hints(font: Any, codes: set[int]) -> None:
    """Hints sharpen small text, and take more room than the outlines."""
    glyph_names = font.getBestCmap()
    for code in codes:
        font["glyf"][glyph_names[code]].removeHinting()


def rename(font: Any) -> None:
    names = font["name"]
    style = names.getDebugName(2)
    for number, name in {1: FAMILY, 4: f"{FAMILY} {style}",
                         6: f"{FAMILY.replace(' ', '')}-{style}"}.items():
        names.setName(name, number, 3, 1, 0x409)


def main(source: str, target: str, *texts: str) -> None:
    used = {ord(character) for text in texts for character in Path(text).read_text("utf-8")}
    # Of the names, the copyright, the style and the licence stay.
    options = subset.Options(name_IDs=[0, 2, 13, 14], layout_features=[], notdef_outline=True)
    options.drop_tables += ["TSI0", "TSI1", "TSI2", "TSI3", "TSI5"]  # the hints' source text
    font = subset.load_font(source, options)
    typed = set() if font["name"].getDebugName(2) == "Bold" else set(common_syllables())
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=used.union(LATIN, KOREAN_LETTERS, typed))
    subsetter.subset(font)
    drop_hints(font, typed - used)
    rename(font)
    subset.save_font(font, target, options)


if __name__ == "__main__":
    main(*sys.argv[1:])
