"""An auction game's live picture: the seats, then the lots or the hands and supply, then the map."""

from math import ceil

from engine.auction.cards import ONE_USE, Card
from engine.auction.game import AuctionView
from render.pictures.auction.faces import HEADS, title, worth
from render.pictures.auction.layout import LOOKS
from render.pictures.auction.map import LAND, draw_map, emblem, paint_land
from render.pictures.auction.scene import Held, Prospect, Scene, Supply
from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM, fits_one_line
from render.pictures.palette import (
    GOLD,
    GREEN,
    INK,
    LINEN,
    PAPER,
    SOFT_INK,
    STONE,
    Colour,
    mix,
    raised,
)
from render.pictures.phone import BADGE, MARGIN, SIZE, TEXT, WIDTH, badge, label
from render.pictures.seats import live_seat, seat_names, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.wording import Wording

_GAP = 8
SEATS = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 104)
LOTS = SEATS._replace(y=SEATS.bottom + _GAP, h=LAND.y - SEATS.bottom - _GAP - MARGIN)
SUPPLY = LOTS._replace(y=LAND.y - 54, h=48)
HANDS = LOTS._replace(y=LOTS.y - 4, h=SUPPLY.y - LOTS.y)
_LINE, _PRICE_LINE = 39, 50


def _paint_seat(
    sheet: Sheet, seat: int, name: str, cash: int, total: int, discount: int, role: str, dark: Colour
) -> None:
    spare = live_seat(sheet, seat, name, (("cash", cash), ("score", total)), dark, spare=BADGE + 2)
    # There is room for one sign. A discount shows in the prices of a hand, and on the map.
    if role:
        sheet.icon(role, *spare.centre, BADGE)
    elif 0 < discount < 10:
        badge(sheet, "discount", -discount, *spare.centre, BADGE + 2)


def _paint_lot(
    sheet: Sheet, card: Card, hammer: bool, prospects: tuple[Prospect, ...], language: str
) -> None:
    say, box = Wording(language), sheet.box
    sheet.panel(box, GOLD if hammer else HEADS[card.kind], 16)
    body = Box(5, 84, box.w - 10, box.h - 89)
    sheet.panel(body, PAPER, 12)
    if hammer:
        sheet.icon("gavel", 30, 43, BADGE)
    else:
        sheet.panel(Box(9, 21, 42, 44), INK, 10)
        label(sheet, card.column, Box(9, 21, 42, 44), GOLD, "centre")
    name, room = title(card, say), Box(60, 3, box.w - 68, 80)
    label(sheet, name, room, size=44 if fits_one_line(name, room.w, 44) else TEXT)

    if card.kind in ONE_USE:
        sheet.icon(card.makes or card.kind, body.centre[0], body.y + 66, 112)
        note = Box(body.x + 4, body.bottom - 52, body.w - 8, 44)
        label(sheet, say("picture-one-use-short"), note, SOFT_INK, "centre", weight=MEDIUM)
        return
    x, y = body.x + 33, body.y + 38
    if card.cost or card.kind != "technology":
        badge(sheet, "coin", card.cost, x, y, 56)
        x += 60
    for at, need in enumerate(card.needs):
        sheet.icon(need, x + 58 * at, y, 56)
    badge(sheet, "points", worth(card), body.right - 35, y, 60)
    _gives(sheet, Box(body.x + 8, body.y + 76, body.w - 14, BADGE), card, say)
    foot = body._replace(y=body.bottom - 48, h=48)
    sheet.panel(foot, LINEN, 12)
    sheet.fill(foot._replace(h=12), LINEN)
    _prospects(sheet, foot, card, prospects)


def _gives(sheet: Sheet, box: Box, card: Card, say: Wording) -> None:
    """What a lot makes and the networks it is on, or else what its kind of card does."""
    x, y = box.x, box.centre[1]
    if card.makes:
        sheet.icon("arrow", x + 14, y, 28)
        sheet.icon(card.makes, x + 30 + BADGE // 2, y, BADGE)
        x += 34 + BADGE
    if card.discount:
        badge(sheet, "discount", -card.discount, x + BADGE // 2, y)
        x += BADGE + 4
    if card.networks:
        size = min(44, (box.right - x) // len(card.networks) // 2 * 2)
        for network in card.networks:
            sheet.icon(network, x + size // 2, y, size - 2)
            x += size
    if card.kind != "factory":
        note = say("picture-each-factory-short" if card.kind == "bonus" else "picture-this-era-short")
        label(sheet, note, Box(x + 6, box.y, box.right - x - 6, box.h), SOFT_INK, weight=MEDIUM)


def _prospects(sheet: Sheet, box: Box, card: Card, prospects: tuple[Prospect, ...]) -> None:
    """What it would score each seat: green if links or bonuses add to it, grey if an input is lacking."""
    printed = 0 if card.kind == "bonus" else card.points
    cells = box._replace(x=box.x + 4, w=box.w - 4).columns(len(prospects))
    for seat, (cell, prospect) in enumerate(zip(cells, prospects, strict=True)):
        left = cell.x + (cell.w - 62) // 2
        sheet.icon(token(seat), left + 13, cell.centre[1], 26)
        colour = mix(INK, PAPER, 0.5) if not prospect.supplied else GREEN if prospect.gain > printed else INK
        label(sheet, str(prospect.gain), Box(left + 27, cell.y, 35, cell.h), colour)


def _paint_empty_hand(sheet: Sheet, dark: Colour, language: str) -> None:
    sheet.panel(sheet.box, raised(dark), 16)
    sheet.panel(sheet.box.inset(3), dark, 13)
    note = Wording(language)("picture-empty-hand")
    label(sheet, note, sheet.box.inset(8), mix(dark, PAPER, 0.55), "centre", weight=MEDIUM)


def _paint_held(sheet: Sheet, card: Card, held: Held, priced: bool, language: str) -> None:
    """A card in a hand: its name and, if there is room, what it would take and score now."""
    box = sheet.box
    sheet.panel(box, HEADS[card.kind], 10)
    name = Box(8, 0, box.w - 14, box.h - _PRICE_LINE * priced)
    label(sheet, title(card, Wording(language)), name)
    if not priced:
        return
    body = Box(0, name.bottom, box.w, _PRICE_LINE)
    sheet.panel(body, PAPER, 10)
    sheet.fill(body._replace(h=10), PAPER)
    x, y = 30, body.centre[1]
    if card.cost or card.kind != "technology":
        badge(sheet, "coin", held.price, x, y)
        x += BADGE + 4
    for need in card.needs:
        sheet.icon(need, x, y, BADGE)
        if need in held.lacking:
            with sheet.unmarked():
                sheet.icon("lacking", x + 12, y + 10, 28)
        x += BADGE + 4
    badge(sheet, "points", held.gain, box.w - 30, y)


def _paint_rest(sheet: Sheet, icons: tuple[str, ...], dark: Colour) -> None:
    """One-use cards, and any others for which there is no room by name."""
    box = sheet.box
    most = box.w // 50
    shown = icons if len(icons) <= most else icons[: most - 1]
    for at, icon in enumerate(shown):
        sheet.panel(Box(50 * at, 0, 46, box.h), PAPER, 10)
        sheet.icon(icon, 50 * at + 23, box.h // 2, 32)
    if len(shown) < len(icons):
        room = Box(50 * len(shown), 0, box.w - 50 * len(shown), box.h)
        label(sheet, f"+{len(icons) - len(shown)}", room, mix(dark, PAPER, 0.7))


def _hand(canvas: Canvas, box: Box, view: AuctionView, hand: tuple[Held, ...], language: str) -> None:
    dark, board, say = LOOKS[view.edition.name].dark, view.board, Wording(language)
    if not hand:
        canvas.place(box, dark, _paint_empty_hand, dark, language)
        return
    named = [held for held in hand if board[held.place].kind not in ONE_USE]
    heights = [
        _LINE * (1 if fits_one_line(title(board[held.place], say), box.w - 14, TEXT) else 2) for held in named
    ]

    def spare() -> int:
        rows = heights + [_LINE] * (len(heights) < len(hand))
        return box.h - sum(rows) - 4 * (len(rows) - 1)

    # As many names as fit, then prices for as many of those as fit.
    while spare() < 0:
        heights.pop()
    priced = min(len(heights), spare() // _PRICE_LINE)
    y = box.y
    for at, (held, height) in enumerate(zip(named, heights, strict=False)):
        row = box._replace(y=y, h=height + _PRICE_LINE * (at < priced))
        canvas.place(row, dark, _paint_held, board[held.place], held, at < priced, language)
        y = row.bottom + 4
    if rest := tuple(emblem(board[held.place]) for held in hand[len(heights) :]):
        canvas.place(box._replace(y=y, h=_LINE), dark, _paint_rest, rest, dark)


def _source(sheet: Sheet, box: Box, supply: Supply, size: int, name: str = "") -> None:
    """A resource, then who sells it: its makers, else the bank, else nobody."""
    x, y = box.centre
    left, right = (
        (box.x + size // 2 + 10, box.right - size // 2 - 8) if name else (x - size // 2, x + size // 2)
    )
    sheet.icon(supply.resource, left, y, size)
    if name:
        label(sheet, name, Box(left + size // 2 + 6, box.y, right - left - size - 6, box.h), weight=MEDIUM)
    if len(supply.makers) > 1:
        half = size // 4 * 2
        for at, seat in enumerate(supply.makers):
            across, down = at % 2, (at + at // 2) % 2
            sheet.icon(token(seat), right - half // 2 + across * half, y - half // 2 + down * half, half)
    elif supply.makers or supply.bank:
        sheet.icon(token(supply.makers[0]) if supply.makers else "bank", right + 1, y, size - 8)
    else:
        sheet.fill(Box(right - 8, y - 2, 18, 4), STONE)


def _paint_supply(sheet: Sheet, supply: tuple[Supply, ...], ground: Colour, language: str) -> None:
    """A strip below the hands, or a titled panel in the room that sold lots leave."""
    say, box = Wording(language), sheet.box
    sheet.panel(box, ground, 14)
    if box.h < LOTS.h:
        cells = box.inset(2).columns(len(supply), 4)
    else:
        label(sheet, say("picture-supply"), Box(14, 2, box.w - 28, 44), SOFT_INK)
        rows = Box(5, 48, box.w - 10, box.h - 53).rows(ceil(len(supply) / 3), 4)
        cells = [cell for row in rows for cell in row.columns(3, 4)]
    for cell, each in zip(cells, supply, strict=False):
        if each.makers or each.bank:
            sheet.panel(cell, PAPER, 10)
        name = say(f"resource-{each.resource}") if cell.w > 250 else ""
        _source(sheet, cell, each, 40, name)


def _paint_parts(sheet: Sheet, parts: tuple[tuple[str, int], ...], language: str, dark: Colour) -> None:
    say, box = Wording(language), sheet.box
    sheet.panel(box, raised(dark), 14)
    pitch = (box.h - 8) // len(parts)
    for at, (part, points) in enumerate(parts):
        row = Box(12, 4 + at * pitch, box.w - 24, pitch)
        figure = label(sheet, signed(points), row, PAPER, "right")
        label(sheet, say(f"part-{part}"), row._replace(w=figure.x - 18), mix(dark, PAPER, 0.7), weight=MEDIUM)


def compose_live(view: AuctionView, scene: Scene) -> Canvas:
    look, language = LOOKS[view.edition.name], scene.language
    dark, names = look.dark, seat_names(scene.names, Wording(language))
    canvas = Canvas(SIZE, dark, paint_land, view.cards, look, scene.eras)
    for seat, (box, it) in enumerate(zip(SEATS.columns(view.players, _GAP), scene.seats, strict=True)):
        role = "crown" if it.winner else "gavel" if it.auctioneer else ""
        canvas.place(box, dark, _paint_seat, seat, names[seat], it.cash, it.total, it.discount, role, dark)

    if scene.phase == "auction":
        slots = LOTS.columns(scene.slots, _GAP)
        for box, lot in zip(slots, scene.lots, strict=False):
            hammer = lot.place == scene.hammer
            canvas.place(box, dark, _paint_lot, view.board[lot.place], hammer, lot.prospects, language)
        if vacant := slots[len(scene.lots) :]:
            room = vacant[0]._replace(w=LOTS.right - vacant[0].x)
            canvas.place(room, dark, _paint_supply, scene.supply, look.ground, language)
    elif scene.phase == "building":
        for box, hand in zip(HANDS.columns(view.players, _GAP), scene.hands, strict=True):
            _hand(canvas, box, view, hand, language)
        canvas.place(SUPPLY, dark, _paint_supply, scene.supply, look.ground, language)
    else:
        for box, score in zip(LOTS.columns(view.players, _GAP), view.scores(), strict=True):
            canvas.place(box, dark, _paint_parts, tuple(score.parts.items()), language, dark)
    draw_map(canvas, view.cards, scene, look)
    return canvas
