"""Text, set to fit a box in the fonts that we ship."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple

import fontpkg
from cachetools import LRUCache, cached
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, features

PLEX, NOTO = "IBM Plex Sans Condensed", "Noto Sans"
MEDIUM, BOLD = 500, 700
_LEADING, _CAP_HEIGHT = 1.06, 0.7  # As shares of the size.
_SQUEEZE = 0.86  # A line may be narrowed to this share, which is less noticeable than smaller type.
_NOTO_WIDTH = 75
_DEVANAGARI = range(0x900, 0x980)
# A FreeType face must not be used by two threads at once.
_SETTING = Lock()


class Lettering(NamedTuple):
    mask: Image.Image  # Cropped to the ink.
    top: int  # From the top of the box.
    size: int
    whole: bool  # False if it had to end in an ellipsis.


@cache
def _glyphs(family: str) -> frozenset[str]:
    with TTFont(fontpkg.path(family), lazy=True) as font:
        codes = set(font.getBestCmap())
    if not features.check("raqm"):
        # Without a shaping engine its letters would come out in the wrong order.
        codes.difference_update(_DEVANAGARI)
    return frozenset(letter for letter in map(chr, codes) if unicodedata.category(letter)[0] != "C")


@lru_cache(maxsize=48)
def _font(family: str, weight: int, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(family, weight), size)
    if family == NOTO:
        font.set_variation_by_axes([weight, _NOTO_WIDTH])
    return font


def load_fonts() -> None:
    """Load every font, and raise an error if one is missing or damaged."""
    for family in (PLEX, NOTO):
        _glyphs(family)
        for weight in (MEDIUM, BOLD):
            with _SETTING:
                _font(family, weight, 20).getmask("Magnate")


@lru_cache(maxsize=1024)
def legible(text: str, otherwise: str) -> str:
    """What we can draw of a user's text, or `otherwise` if that is less than half of its letters."""
    if _glyphs(PLEX).issuperset(text) and any(letter.isalnum() for letter in text):
        return text
    known, kept, marks = _glyphs(NOTO), "", 0
    # Compatibility forms turn wide, circled and "fancy" letters into plain ones.
    letters = unicodedata.normalize("NFKC", text)
    after_known = False
    for letter in letters:
        is_mark = unicodedata.category(letter)[0] == "M"
        marks = marks + 1 if is_mark else 0
        after_known = after_known if is_mark else letter in known
        if after_known and letter in known and marks <= 2:
            kept += letter
    drawn, typed = (sum(letter.isalnum() for letter in each) for each in (kept, letters))
    kept = " ".join(kept.split())
    enough = 2 * drawn >= typed if typed else kept == letters
    return kept if kept and enough else otherwise


def _wrap(pieces: list[str], fits: Callable[[str], bool]) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and not fits((lines[-1] + piece).rstrip()):
            lines.append("")
        lines[-1] = (lines[-1] + piece).lstrip()
    return [line.rstrip() for line in lines]


def _lines(text: str, font: ImageFont.FreeTypeFont, width: int, most: int, force: bool) -> list[str] | None:
    """Break between words. If forced, break anywhere, and leave out what is still too much."""

    length = cache(font.getlength)

    def within(room: float) -> Callable[[str], bool]:
        return lambda line: length(line) <= room

    if within(width if most > 1 else width / _SQUEEZE)(text):
        return [text]
    squeezed = within(width / _SQUEEZE)
    words = re.findall(r"[^ -]*[ -]|[^ -]+", text)
    for fits in (within(width), squeezed):
        lines = _wrap(words, fits)
        if len(lines) <= most and all(map(squeezed, lines)):
            return lines
    if not force:
        return None
    lines = _wrap(list(text), squeezed)
    if len(lines) > most:
        # The text will be cut anyway, so a word that fits on a line is kept whole.
        lines = _wrap([piece for word in words for piece in ([word] if squeezed(word) else word)], squeezed)
        last = "".join(line + " " for line in lines[most - 1 : most + 1])
        while last and not squeezed(last + "…"):
            last = last[:-1]
        lines[most - 1 :] = [last.rstrip() + "…"]
    return lines


def _family(text: str) -> str:
    return PLEX if _glyphs(PLEX).issuperset(text) else NOTO


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, weight: int = BOLD) -> int:
    """The width of a text that is set on one line."""
    with _SETTING:
        return math.ceil(_font(_family(text), weight, size).getlength(text))


def fits_one_line(text: str, width: int, size: int) -> bool:
    return text_width(text, size) <= width / _SQUEEZE


def _ink(lines: list[str], font: ImageFont.FreeTypeFont, room: int, centred: bool) -> tuple[Image.Image, int]:
    """The lines' ink, and how far it starts below the top of the first line's capitals."""
    size = round(font.size)
    width = round(min(room / _SQUEEZE, 2 * size * max(map(len, lines)))) + 2 * size
    mask = Image.new("L", (width, round(size * (_LEADING * len(lines) + 2))))
    pen = ImageDraw.Draw(mask)
    x, anchor = (width // 2, "ms") if centred else (size, "ls")
    for at, line in enumerate(lines):
        pen.text((x, round(size * (1 + _CAP_HEIGHT + _LEADING * at))), line, 255, font, anchor)
    ink = mask.getbbox() or (0, size, 1, size + 1)
    return mask.crop(ink), ink[1] - size


TEXTS: LRUCache[object, Lettering] = LRUCache(
    4_000_000, getsizeof=lambda set_: set_.mask.width * set_.mask.height + 1000
)


@cached(TEXTS, lock=Lock())
def set_text(
    text: str, width: int, height: int, size: int, least: int, weight: int, centred: bool
) -> Lettering:
    """Text at the largest size, from `size` down to `least`, at which it fits."""
    family = _family(text)
    with _SETTING:
        while True:
            font = _font(family, weight, size)
            most = max(1, int(height / (size * _LEADING)))
            if lines := _lines(text, font, width, most, force=size <= least):
                break
            size = max(least, size - 2 * (1 + size // 32))
        mask, drop = _ink(lines, font, width, centred)
    if mask.width > width or mask.height > height:
        mask = mask.resize((min(mask.width, width), min(mask.height, height)), Image.Resampling.LANCZOS)
    top = round((height - size * (_CAP_HEIGHT + _LEADING * (len(lines) - 1))) / 2) + drop
    whole = "".join(lines).replace(" ", "") == text.replace(" ", "")
    return Lettering(mask, max(0, min(top, height - mask.height)), size, whole)
