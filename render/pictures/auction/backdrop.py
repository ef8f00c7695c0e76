"""The full board's background, which never changes: the ground, links, networks and the key."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from engine.auction.cards import COLUMNS, CardSet
from engine.auction.edition import LINK_POINTS, Edition
from engine.auction.industry import COIN_COLUMN
from render.pictures.auction.layout import BOARD_TOP, LOOKS
from render.pictures.auction.routes import Route, routes
from render.pictures.legend import legend
from render.pictures.palette import (
    GOLD,
    GREEN,
    ICE,
    INK,
    MINT,
    PAPER,
    SLATE,
    SOFT_INK,
    TIMBER,
    WATER,
    Colour,
)
from render.pictures.shapes import Box, Point, Shape, curve, disc, line, solid
from render.pictures.sheet import Sheet
from render.wording import Wording

_PYLON = (
    ((-7, 18), (-2, -12), (0, -19), (2, -12), (7, 18)),
    ((-9, -7), (-9, -11), (9, -11), (9, -7)),
    ((-7, 18), (4, 5), (-4, 5), (7, 18)),
)


def _rounded(route: Route, radius: float = 16) -> list[Point]:
    def towards(corner: Point, other: Point) -> Point:
        share = min(0.5, radius / math.dist(corner, other))
        return corner[0] + (other[0] - corner[0]) * share, corner[1] + (other[1] - corner[1]) * share

    points: list[Point] = [route[0]]
    for before, corner, after in zip(route, route[1:], route[2:], strict=False):
        start = towards(corner, before)
        points += [start, *curve(start, corner, towards(corner, after))]
    return [*points, route[-1]]


def _along(route: Route, step: float) -> Iterator[Callable[[float, float], Point]]:
    """For each step along a route, a function that places a point ahead of it and to its side."""
    due = 0.0
    for (x, y), end in pairwise(_rounded(route)):
        length = math.dist((x, y), end)
        while due < length:
            dx, dy = (end[0] - x) / length, (end[1] - y) / length
            yield _frame(x + dx * due, y + dy * due, dx, dy)
            due += step
        due -= length


def _frame(x: float, y: float, dx: float, dy: float) -> Callable[[float, float], Point]:
    return lambda ahead, aside: (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside)


def _bars(route: Route, step: float, length: float, width: float, colour: Colour) -> list[Shape]:
    a, b = width / 2, length / 2
    return [solid([at(-a, -b), at(a, -b), at(a, b), at(-a, b)], colour, None) for at in _along(route, step)]


def _river(main: Route, branches: Sequence[Route]) -> list[Shape]:
    bed = [at(0, 4 * math.sin(step / 3.8)) for step, at in enumerate(_along(main, 6))]
    courses = [(bed, 22), *((_rounded(branch), 13) for branch in branches)]
    return [
        *(line(points, ICE, width + 6) for points, width in courses),
        *(line(points, WATER, width) for points, width in courses),
        *(
            line([(x, y + (4 if at % 16 else -4)) for x, y in bed[at : at + 4]], ICE, 2)
            for at in range(0, len(bed) - 4, 8)
        ),
    ]


def _tracks(main: Route, branches: Sequence[Route]) -> list[Shape]:
    shapes = [bar for route in (*branches, main) for bar in _bars(route, 11, 22, 5, TIMBER)]
    for route in (*branches, main):
        shapes += [line([at(0, side) for at in _along(route, 4)], INK, 3) for side in (-5.5, 5.5)]
    return shapes


def _pipeline(main: Route, branches: Sequence[Route]) -> list[Shape]:
    pipes = [(_rounded(main), 16), *((_rounded(branch), 11) for branch in branches)]
    return [
        *(line(points, GREEN, width) for points, width in pipes),
        *(line(points, MINT, width / 4) for points, width in pipes),
        *_bars(main, 71, 24, 8, GREEN),
    ]


def _power(main: Route, branches: Sequence[Route]) -> list[Shape]:
    poles = [at(0, 0) for at in _along(main, 71)] + [main[-1]]
    shapes = [
        line(_rounded(route), colour, width)
        for colour, width in ((INK, 8), (GOLD, 4))
        for route in (main, *branches)
    ]
    for x, y in poles:
        shapes += [line([(x + dx, y + dy) for dx, dy in girder], INK, 2.5) for girder in _PYLON]
    return shapes + [disc(*branch[-1], 5, GOLD)._replace(width=2.5) for branch in branches]


_NETWORKS = {"river": _river, "tracks": _tracks, "pipeline": _pipeline, "power": _power}


def _link(route: Route, road: bool, ground: Colour) -> list[Shape]:
    """The shapes of a link: a road between factories, or a double line between technologies."""
    points = _rounded(route)
    if road:
        return [line(points, ground, 19), line(points, SOFT_INK, 15), *_bars(route, 11, 2.5, 6, PAPER)]
    return [line(points, ground, 15), line(points, SLATE, 11), line(points, ICE, 3)]


def paint_backdrop(sheet: Sheet, edition: Edition, cards: CardSet, eras: int, language: str) -> None:
    look, say = LOOKS[edition.name], Wording(language)
    sheet.fill(look.land(eras), look.ground)
    found = routes(cards, look, eras)
    shapes = []
    for network, (main, *branches) in found.networks.items():
        shapes += _NETWORKS[network](main, branches)
    for (first, _), route in found.links.items():
        shapes += _link(route, cards.board[first].kind == "factory", look.ground)
    sheet.shapes(shapes)
    for network, (main, *_) in found.networks.items():
        for x, y in main:
            with sheet.unmarked():  # It belongs to the line, and may lie where other lines do.
                sheet.icon(network, x, y, 34)

    for column, letter in enumerate(COLUMNS):
        x = look.card(column).centre[0]
        sheet.text(letter, Box(x - 14, BOARD_TOP + 6, 28, 28), 24, SOFT_INK, "centre")
        if look.draws_networks and letter == COIN_COLUMN:
            sheet.badge("coin", "+1", x + 32, BOARD_TOP + 20, 30)

    statuses = ["held", "late", "spent", "expired", "lacking", "latest"]
    entries = [("link", say("picture-key-link", points=LINK_POINTS))]
    entries += [(network, say(f"network-{network}")) for network in edition.networks]
    entries += [(status, say(f"picture-key-{status}")) for status in statuses]
    legend(sheet, look.key(eras), entries)
