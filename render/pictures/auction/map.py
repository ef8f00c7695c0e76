"""The live picture's map of the board: who has what, and how it links, without a word on any card."""

from functools import lru_cache
from itertools import pairwise

from engine.auction.cards import ONE_USE, PER_ERA, Card, CardSet
from engine.auction.state import Status
from render.pictures.auction.faces import HEADS
from render.pictures.auction.layout import NUMERALS, Look
from render.pictures.auction.routes import Route, Routes, routes
from render.pictures.auction.scene import Scene
from render.pictures.canvas import Canvas
from render.pictures.palette import (
    BRASS,
    DUNE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    SEATS,
    SOFT_INK,
    TIMBER,
    WATER,
    WHITE,
    Colour,
    mix,
)
from render.pictures.phone import HEIGHT, WIDTH, label
from render.pictures.seats import token
from render.pictures.shapes import Box, line, solid
from render.pictures.sheet import Sheet

LAND = Box(0, 400, WIDTH, HEIGHT - 400)
_LEFT, _PITCH, _CELL = 74, 85, 70
_NETWORKS = {"river": WATER, "tracks": TIMBER, "pipeline": GREEN, "power": BRASS}


def cell(place: int, eras: int) -> Box:
    """Where a card lies. The fewer the eras, the taller the rows."""
    row, column = divmod(place, PER_ERA)
    height = {5: 42, 4: 52}.get(eras, 62)
    street = (LAND.h - 16 - eras * height) // (eras - 1)
    return Box(_LEFT + column * _PITCH, LAND.y + 8 + row * (height + street), _CELL, height)


def _rescaled(value: int, knots: list[tuple[int, int]]) -> int:
    """Interpolate between pairs of a position on the full board and the same on the map."""
    spans = list(pairwise(knots))
    (a, small_a), (b, small_b) = next((span for span in spans if value <= span[1][0]), spans[-1])
    return round(small_a + (small_b - small_a) * (value - a) / (b - a))


@lru_cache(maxsize=16)
def map_routes(cards: CardSet, look: Look, eras: int) -> Routes:
    """The full board's routes, so that the two pictures agree."""
    columns = [(look.card(place), cell(place, eras)) for place in range(PER_ERA)]
    rows = [(look.card(place), cell(place, eras)) for place in range(0, PER_ERA * eras, PER_ERA)]
    xs = [knot for big, small in columns for knot in ((big.x, small.x), (big.right, small.right))]
    ys = [knot for big, small in rows for knot in ((big.y, small.y), (big.bottom, small.bottom))]

    def shrunk(route: Route) -> Route:
        return [(_rescaled(x, xs), _rescaled(y, ys)) for x, y in route]

    full = routes(cards, look, eras)
    return Routes(
        {network: list(map(shrunk, lines)) for network, lines in full.networks.items()},
        {ends: shrunk(route) for ends, route in full.links.items()},
    )


def paint_land(sheet: Sheet, cards: CardSet, look: Look, eras: int) -> None:
    """The ground, and the networks. They are pale, so that the links stand out."""
    sheet.fill(LAND, look.ground)
    sheet.shapes(
        [
            line(route, mix(_NETWORKS[network], WHITE, 0.3), 5)
            for network, lines in map_routes(cards, look, eras).networks.items()
            for route in lines
        ]
    )


def emblem(card: Card) -> str:
    """The one icon that stands for a card."""
    if card.kind == "bonus":
        return card.networks[0]
    return card.makes or ("bank" if card.discount else card.kind)


def _paint_era(sheet: Sheet, era: int, present: bool, dark: Colour) -> None:
    """The present era is a pointed tab, so that its numeral is not taken for a lot's letter."""
    box = sheet.box
    if present:
        tab = [(0, 0), (box.w - 16, 0), (box.w, box.h / 2), (box.w - 16, box.h), (0, box.h)]
        sheet.shapes([solid(tab, dark, None)])
    label(sheet, NUMERALS[era - 1], box._replace(w=box.w - 8), PAPER if present else SOFT_INK, "centre")


def _paint_offered(sheet: Sheet, column: str, hammer: bool) -> None:
    """A lot bears the gavel or its column's letter, here and on its large face."""
    sheet.panel(sheet.box, INK, 10)
    if hammer:
        sheet.panel(sheet.box.inset(3), GOLD, 7)
        sheet.icon("gavel", *sheet.box.centre, 42)
    else:
        label(sheet, column, sheet.box, GOLD, "centre")


def _paint_owned(sheet: Sheet, icon: str | None, seat: int, built: bool) -> None:
    """Built, a card takes its owner's colour; held, only an edge of it."""
    box = sheet.box
    x, y = box.centre
    sheet.panel(box, SEATS[seat], 10)
    if not built:
        sheet.panel(box.inset(3), WHITE, 7)
    if icon:
        sheet.icon(icon, x - 13, y, 32)
        sheet.icon(token(seat), x + 18, y, 26)
    else:
        sheet.icon(token(seat), x, y, 30)


def _paint_undrawn(sheet: Sheet, icon: str, fill: Colour, present: bool, ground: Colour) -> None:
    sheet.panel(sheet.box, fill, 10)
    sheet.icon(icon, *sheet.box.centre, 36)
    if not present:
        sheet.fade(ground, 0.35)


def _paint_gone(sheet: Sheet, ground: Colour) -> None:
    sheet.panel(sheet.box, DUNE, 10)
    sheet.panel(sheet.box.inset(3), ground, 7)


def _link_stroke(scene: Scene, ends: tuple[int, int]) -> tuple[int, Colour]:
    """A link that scores has its owner's colour. One that nobody can complete any more is faint."""
    statuses: set[Status] = {scene.status[end] for end in ends}
    owners = {scene.owner[end] for end in ends}
    if "expired" in statuses or (len(owners) == 2 and None not in owners):
        return 4, DUNE
    owner = scene.owner[ends[0]]
    if owner is not None and statuses <= {"built", "late"}:
        return 16, SEATS[owner]
    return 8, SOFT_INK


def draw_map(canvas: Canvas, cards: CardSet, scene: Scene, look: Look) -> None:
    ground, eras = look.ground, scene.eras
    links = [
        (_link_stroke(scene, ends), route) for ends, route in map_routes(cards, look, eras).links.items()
    ]
    for (width, colour), route in sorted(links):
        for (x1, y1), (x2, y2) in pairwise(route):
            canvas.fill(Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)).inset(-width // 2), colour)
    for era in range(1, eras + 1):
        box = cell(PER_ERA * (era - 1), eras)._replace(x=0, w=66)
        canvas.place(box, ground, _paint_era, era, era == scene.era and scene.phase != "over", look.dark)
    for place, card in enumerate(cards.board[: PER_ERA * eras]):
        box, status, owner = cell(place, eras), scene.status[place], scene.owner[place]
        if status == "offered":
            canvas.place(box, ground, _paint_offered, card.column, place == scene.hammer)
        elif status == "undrawn":
            fill = PAPER if card.kind == "factory" or card.kind in ONE_USE else HEADS[card.kind]
            canvas.place(box, ground, _paint_undrawn, emblem(card), fill, card.era == scene.era, ground)
        elif owner is None or status in ("spent", "expired"):
            canvas.place(box, ground, _paint_gone, ground)
        else:
            # Of what is built, only a bonus needs its icon: the supply says who makes what.
            telling = status == "held" or card.kind == "bonus"
            canvas.place(
                box, ground, _paint_owned, emblem(card) if telling else None, owner, status != "held"
            )
