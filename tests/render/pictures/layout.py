"""What a well laid out picture must satisfy."""

from functools import cache
from itertools import combinations
from pathlib import Path

from data.cards.reader import read_cards
from render.pictures.shapes import Box

SMALLEST_TEXT = 12
PHONE_WIDTH, PHONE_TEXT = 309, 10  # In points.
ODD_NAMES = ("W" * 32, "山田太郎", "🎲🎲 Zoë 🎲", "Ж" * 32)


@cache
def fixed_cards(game):
    """The first release's set, whose values never change."""
    return read_cards((Path(__file__).parents[2] / "fixtures" / f"cards-1-{game}.toml").read_bytes())[1]


def spread(items, count):
    return [items[(len(items) - 1) * at // (count - 1)] for at in range(count)]


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def inside(inner, outer):
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def marks(canvas):
    """Every text and icon, placed on the whole picture."""
    return [
        mark._replace(box=mark.box._replace(x=mark.box.x + tile.x, y=mark.box.y + tile.y))
        for tile, own in canvas.placed
        for mark in own
    ]


def texts(canvas, within=None):
    return {m.what: m for m in marks(canvas) if m.size and (within is None or inside(m.box, within))}


def faults(canvas, may_be_cut=()):
    """Whatever is clipped, covered, cut short or too small."""
    (whole, behind), *tiles = canvas.placed
    found = [("tiles overlap", a, b) for (a, _), (b, _) in combinations(tiles, 2) if overlap(a, b)]
    found += [("covered", mark) for mark in behind for tile, _ in tiles if overlap(mark.box, tile)]
    for tile, own in canvas.placed:
        found += [("off the picture", tile)] * (not inside(tile, whole))
        found += [("clipped", mark) for mark in own if not inside(mark.box, Box(0, 0, tile.w, tile.h))]
        found += [("overlap", a, b) for a, b in combinations(own, 2) if overlap(a.box, b.box)]
        found += [("cut short", mark) for mark in own if not mark.whole and mark.what not in may_be_cut]
        found += [("too small", mark) for mark in own if 0 < mark.size < SMALLEST_TEXT]
    return found


def phone_faults(canvas, may_be_cut=()):
    """The same, and whatever keeps a picture from being read on a phone."""
    width, height = canvas.image.size
    found = faults(canvas, may_be_cut) + [("not landscape", width, height)] * (
        not 4 / 3 <= width / height <= 11 / 7
    )
    return found + [
        ("small print", m) for m in marks(canvas) if 0 < m.size * PHONE_WIDTH / width < PHONE_TEXT
    ]
