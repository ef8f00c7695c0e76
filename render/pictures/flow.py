"""Short phrases set one after another in the lines of a box, as words are in a paragraph.

Each phrase is a tile of its own, so it is drawn once however often it moves.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from render.pictures.canvas import Canvas
from render.pictures.lettering import BOLD, text_width
from render.pictures.palette import INK, Colour
from render.pictures.phone import TEXT, label
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet

LINE = 40  # The height of a phrase.
_ICON, _ICON_GAP, _PADDING, _GAP, _WIDE_GAP = 32, 5, 9, 9, 24


class Phrase(NamedTuple):
    """A few words, after any icons. With a `fill` they lie on a rounded tag of that colour."""

    text: str
    icons: tuple[str, ...] = ()
    colour: Colour = INK
    weight: int = BOLD
    fill: Colour | None = None
    edge: Colour | None = None
    apart: bool = False  # It begins a new subject, so a wider gap comes before it.


def _text_start(phrase: Phrase) -> int:
    return _PADDING * bool(phrase.fill) + (_ICON + _ICON_GAP) * len(phrase.icons)


@lru_cache(maxsize=4096)
def width_of(phrase: Phrase) -> int:
    return (
        _text_start(phrase) + text_width(phrase.text, TEXT, phrase.weight) + (_PADDING if phrase.fill else 1)
    )


def _gap_before(phrase: Phrase) -> int:
    return _WIDE_GAP if phrase.apart else _GAP


def total_width(phrases: Sequence[Phrase]) -> int:
    return sum(map(width_of, phrases)) + sum(map(_gap_before, phrases[1:]))


def wrap(phrases: Sequence[Phrase], width: int) -> list[list[Phrase]]:
    """The phrases in lines of this width. Words that introduce a list of tags stay with its first tag."""
    lines: list[list[Phrase]] = []
    used = 0
    for phrase in phrases:
        used += _gap_before(phrase) + width_of(phrase)
        if not lines or used > width:
            introduced = lines and phrase.fill and len(lines[-1]) > 1 and lines[-1][-1].apart
            lines.append([lines[-1].pop()] if introduced else [])
            used = total_width([*lines[-1], phrase])
        lines[-1].append(phrase)
    return lines


def longest_fitting(
    write: Callable[[int], list[Phrase]], count: int, width: int, lines: int
) -> list[list[Phrase]]:
    """The wrapped form of `write(n)`, a list shortened to n entries, for the largest n that fits."""
    for kept in range(count, -1, -1):
        wrapped = wrap(write(kept), width)
        if len(wrapped) <= lines:
            break
    return wrapped[:lines]


def _paint_phrase(sheet: Sheet, phrase: Phrase) -> None:
    box = sheet.box
    if phrase.fill:
        tag = box._replace(y=1, h=box.h - 2)
        sheet.panel(tag, phrase.edge or phrase.fill, 10)
        sheet.panel(tag.inset(2), phrase.fill, 8)
    padding = _PADDING * bool(phrase.fill)
    for at, icon in enumerate(phrase.icons):
        sheet.icon(icon, padding + (_ICON + _ICON_GAP) * at + _ICON // 2, box.h // 2, _ICON)
    room = Box(_text_start(phrase), 0, box.w - _text_start(phrase) - padding, box.h)
    label(sheet, phrase.text, room, phrase.colour, weight=phrase.weight)


def place_line(canvas: Canvas, phrases: Sequence[Phrase], box: Box, ground: Colour) -> None:
    """Set phrases from the left of a box, centred in its height. The last is cut if it is too long."""
    x, y = box.x, box.y + (box.h - LINE) // 2
    for at, phrase in enumerate(phrases):
        x += _gap_before(phrase) if at else 0
        width = min(width_of(phrase), box.right - x)
        canvas.place(Box(x, y, width, LINE), ground, _paint_phrase, phrase)
        x += width
