"""A line of words, icons and coins, set large enough for a phone."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from math import ceil
from typing import Literal, NamedTuple

from engine.rusty.cards import Building, Cost, Goods
from render.pictures.lettering import BOLD, text_width
from render.pictures.palette import BRASS, GOLD, INK, Colour
from render.pictures.phone import TEXT, label
from render.pictures.rusty.faces import goods_terms
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

_ICON, _COIN, _SPACE, _BETWEEN_WORDS = 38, 42, 6, 10
_AFTER_COUNT, _BETWEEN_AMOUNTS = 1, 14  # A count stands close to its own good, and apart from the last one.
_NARROWEST = 0.88  # Words may be narrowed to this share of their width before any piece is left out.


class Icon(NamedTuple):
    name: str


class Coin(NamedTuple):
    gold: int


Piece = str | Icon | Coin


def _width(piece: Piece) -> int:
    if isinstance(piece, str):
        return text_width(piece, TEXT) + 1
    return _ICON if isinstance(piece, Icon) else max(_COIN, text_width(str(piece.gold), TEXT) + 12)


def _is_count(piece: Piece) -> bool:
    return isinstance(piece, str) and piece.isdigit()


def _gap(left: Piece, right: Piece) -> int:
    if _is_count(left) and isinstance(right, Icon):
        return _AFTER_COUNT
    if isinstance(left, str) and isinstance(right, str):
        return _BETWEEN_WORDS
    after_amount = not isinstance(left, str) and left != Icon("arrow")
    return _BETWEEN_AMOUNTS if after_amount and _is_count(right) else _SPACE


def phrase_width(pieces: Sequence[Piece]) -> int:
    return sum(map(_width, pieces)) + sum(starmap(_gap, pairwise(pieces)))


def phrase(
    sheet: Sheet,
    box: Box,
    pieces: Sequence[Piece],
    align: Literal["left", "centre", "right"] = "left",
    colour: Colour = INK,
    weight: int = BOLD,
) -> Box:
    """Set the pieces side by side, and return the box that they fill.

    A custom card can have more goods than a line holds. Its line then ends in three dots.
    """
    widths = [_width(piece) for piece in pieces]
    words = sum(width for piece, width in zip(pieces, widths, strict=True) if isinstance(piece, str))
    excess = max(0, phrase_width(pieces) - box.w)
    if excess > words * (1 - _NARROWEST) and len(pieces) > 1:
        return phrase(sheet, box, [*pieces[:-2], Icon("more")], align, colour, weight)
    widths = [
        width * (words - excess) // words if isinstance(piece, str) else width
        for piece, width in zip(pieces, widths, strict=True)
    ]
    gaps = [*starmap(_gap, pairwise(pieces)), 0]
    total = sum(widths) + sum(gaps)
    left = x = box.x + {"left": 0, "centre": (box.w - total) // 2, "right": box.w - total}[align]
    for piece, width, gap in zip(pieces, widths, gaps, strict=True):
        room = box._replace(x=x, w=width)
        if isinstance(piece, str):
            label(sheet, piece, room, colour, "centre" if len(pieces) > 1 else align, weight=weight)
        elif isinstance(piece, Icon):
            sheet.icon(piece.name, *room.centre, _ICON)
        else:
            _coin(sheet, room, piece.gold)
        x += width + gap
    return box._replace(x=left, w=total)


def _coin(sheet: Sheet, room: Box, gold: int) -> None:
    """It grows wider for a second digit, since the figure may not shrink."""
    height = min(_COIN, room.h) // 2 * 2
    coin = room._replace(y=room.centre[1] - height // 2, h=height)
    sheet.panel(coin, BRASS, height // 2)
    sheet.panel(coin.inset(2), GOLD, height // 2 - 2)
    label(sheet, str(gold), coin, align="centre")


def goods_pieces(goods: Goods) -> list[Piece]:
    return [piece for good, count in goods_terms(goods) for piece in (count, Icon(good))]


def _without_ones(pieces: list[Piece]) -> list[Piece]:
    """To save room, a single good is shown by its icon alone."""
    return [piece for piece in pieces if piece != "1"]


def cost_pieces(cost: Cost, room: int, surcharge: int = 0) -> list[Piece]:
    """Gold on a coin, then each good after its count. A count of one is left out if room is short."""
    gold, goods = cost.gold + surcharge, goods_pieces(cost)
    pieces = [Coin(gold), *goods] if gold or not goods else goods
    return pieces if phrase_width(pieces) <= room else _without_ones(pieces)


def purpose_pieces(building: Building, level: int, say: Wording, room: int) -> list[Piece]:
    """What a building does at a level, such as "makes 2" and wood. Icons replace words that lack room."""
    does, arrow = building.levels[level - 1], Icon("arrow")
    forms: list[list[Piece]]
    match building.kind:
        case "producer":
            makes = goods_pieces(does.makes)
            forms = [[say("rusty-picture-makes"), *makes], [arrow, *makes], [arrow, *_without_ones(makes)]]
        case "processor":
            forms = [[*goods_pieces(does.takes), arrow, *goods_pieces(does.makes)]]
        case "exporter":
            goods, rate, crate = [Icon(good) for good in building.exports], str(does.rate), Icon("crate")
            worded = say("rusty-picture-crate-for", rate=does.rate)
            forms = [[worded, *goods], [rate, *goods, arrow, crate], [crate, rate, *goods]]
        case _:
            forms = [[say(f"rusty-picture-{building.kind}", count=does.storage + does.sales)]]
    return next((form for form in forms if phrase_width(form) <= room), forms[-1])


def least_width(name: str) -> int:
    """The room in which a name can still be set whole."""
    return ceil(text_width(name, TEXT) * _NARROWEST) + 1
