"""How the full board draws a card: small in its place, large as a lot, and as a line in a hand."""

from typing import Literal

from engine.auction.cards import ONE_USE, Card, Kind
from engine.auction.state import Status
from render.pictures.auction.layout import NUMERALS
from render.pictures.auction.scene import Prospect
from render.pictures.lettering import MEDIUM, legible
from render.pictures.palette import (
    DUNE,
    GOLD,
    GONE,
    ICE,
    INK,
    LINEN,
    MINT,
    ON_SEAT,
    PAPER,
    PEACH,
    RECEDED,
    SEAT_TINTS,
    SEATS,
    SOFT_INK,
    STONE,
    STRAW,
    WHITE,
    Colour,
    mix,
)
from render.pictures.seats import token
from render.pictures.shapes import Box, line
from render.pictures.sheet import Sheet
from render.wording import Wording

Age = Literal["past", "present", "future"]
HEADS: dict[Kind, Colour] = {
    "factory": PEACH,
    "technology": ICE,
    "bonus": MINT,
    "raw": STRAW,
    "joker": STRAW,
}
_DASH = 12


def title(card: Card, say: Wording) -> str:
    return legible(say.card(card.name), f"{say(f'kind-{card.kind}')} {NUMERALS[card.era - 1]}-{card.column}")


def worth(card: Card) -> str:
    """The figure on a card's shield. A bonus card scores it for each factory."""
    return f"{card.points}×" if card.kind == "bonus" else str(card.points)


def _price(sheet: Sheet, card: Card, x: int, y: int, size: int, pitch: int) -> int:
    """The coin and the inputs, from the left. Returns where the next thing would go."""
    if card.cost or card.kind in ("factory", "bonus"):
        sheet.badge("coin", card.cost, x, y, size)
        x += pitch
    for need in card.needs:
        sheet.icon(need, x, y, size)
        x += pitch
    return x


def _dashed_edge(sheet: Sheet, box: Box, colour: Colour, width: int) -> None:
    for x in range(box.x + _DASH + 7, box.right - _DASH - 7, 2 * _DASH - 4):
        for y in (box.y, box.bottom - width):
            sheet.fill(Box(x, y, 6, width), colour)
    for y in range(box.y + _DASH + 3, box.bottom - _DASH, 2 * _DASH - 4):
        for x in (box.x, box.right - width):
            sheet.fill(Box(x, y, width, 6), colour)


def _hatch(sheet: Sheet, box: Box, colour: Colour) -> None:
    stripes = Sheet(sheet.image.crop(box.corners))
    stripes.shapes([line([(x, 0), (x - box.h, box.h)], colour, 6) for x in range(0, box.w + box.h, 20)])
    sheet.image.paste(stripes.image, (box.x, box.y))


def paint_card(
    sheet: Sheet, card: Card, language: str, status: Status, owner: int | None, age: Age, ground: Colour
) -> None:
    """A card on the board. A built card has its owner's colour, and a held card a dashed edge of it."""
    box = sheet.box
    edge, rim = DUNE, 2
    body, head, ink = WHITE if age == "present" else PAPER, HEADS[card.kind], INK
    if status == "offered":
        edge, rim, head, ink = INK, 5, INK, GOLD
    elif owner is not None and status == "held":
        edge, rim = SEATS[owner], 5
    elif owner is not None and status in ("built", "late"):
        edge, body, head, ink = SEATS[owner], SEAT_TINTS[owner], SEATS[owner], ON_SEAT[owner]
        rim = 4
        if status == "late":
            body = WHITE
    sheet.panel(box, edge, 12)
    sheet.panel(box.inset(rim), body, 12 - rim)
    sheet.panel(box.inset(rim)._replace(h=50 - rim), head, 12 - rim, flat_bottom=True)
    if status == "late":
        _hatch(sheet, Box(rim, 50, box.w - 2 * rim, box.h - 50 - 8), mix(edge, WHITE, 0.6))
    if status == "held":
        _dashed_edge(sheet, box, WHITE, rim)

    if card.kind in ONE_USE:
        sheet.icon(card.makes or card.kind, box.w // 2, 86, 62)
    else:
        _price(sheet, card, 25, 70, 34, 36)
        if card.makes and not card.discount:
            sheet.icon("arrow", 18, 108, 18)
            sheet.icon(card.makes, 45, 108, 34)
        else:
            sheet.icon(card.makes or (card.networks[0] if card.kind == "bonus" else card.kind), 25, 108, 34)
        if card.discount:
            sheet.badge("discount", -card.discount, 61, 108, 34)
        if card.points:
            lost = status == "late" or (status, age, card.kind) == ("held", "past", "factory")
            sheet.badge("lost-points" if lost else "points", worth(card), 97, 107, 36)
    symbols = (
        card.networks if card.kind == "factory" else (card.kind,) if card.kind in (*ONE_USE, "bonus") else ()
    )
    size = 24 if len(symbols) < 3 else 18
    for at, symbol in enumerate(symbols):
        sheet.icon(symbol, 9 + size // 2 + at * size, 137, size)

    if status in ("spent", "expired"):
        sheet.fade(ground, GONE)
        ink = SOFT_INK
    elif age == "past" and status != "held":
        # A card of a past era fades, unless it is still in a hand.
        sheet.fade(ground, RECEDED)
    sheet.text(title(card, Wording(language)), Box(7, 5, box.w - 14, 45), 21, ink, "centre", least=12)
    if owner is not None:
        sheet.icon(token(owner), 102, 138, 26)
    if status in ("held", "late", "spent", "expired") and len(symbols) < 3:
        sheet.icon(status, 75, 138, 24)


def paint_lot(sheet: Sheet, card: Card, language: str, hammer: bool, prospects: tuple[Prospect, ...]) -> None:
    """A lot on offer, large enough for a phone."""
    say, box = Wording(language), sheet.box.inset(8)
    if hammer:
        sheet.panel(sheet.box, GOLD, 24)
        sheet.panel(sheet.box.inset(6), INK, 18)
    sheet.panel(box, PAPER, 16)
    sheet.panel(box._replace(h=104), GOLD if hammer else HEADS[card.kind], 16, flat_bottom=True)
    sheet.icon("gavel" if hammer else card.kind, box.x + 44, box.y + 52, 64)
    sheet.text(title(card, say), Box(box.x + 86, box.y + 2, box.w - 100, 100), 52, least=24)

    y, size = box.y + 154, 76
    if card.kind in ONE_USE:
        sheet.icon(card.makes or card.kind, box.centre[0], y + 24, 124)
        note = Box(box.x + 12, box.bottom - 66, box.w - 24, 56)
        sheet.text(
            say("picture-one-use", kind=say(f"kind-{card.kind}")), note, 32, SOFT_INK, "centre", MEDIUM
        )
        return
    _price(sheet, card, box.x + 50, y, size, size + 4)
    sheet.badge("points", worth(card), box.right - 52, y, size + 6)

    y, x = box.y + 229, box.x + 34
    gives = [*([card.makes] if card.makes else []), *card.networks]
    size = 54 if len(gives) < 4 else 46
    if card.makes:
        sheet.icon("arrow", x, y, 36)
        x += 22 + size // 2
    for icon in gives:
        sheet.icon(icon, x + 4, y, size)
        x += size + 6
    if card.discount:
        sheet.badge("discount", -card.discount, x + 4, y, size)
    if card.kind == "bonus":
        sheet.text(
            say("picture-each-factory"), Box(x - 14, y - 22, box.right - x, 44), 32, SOFT_INK, weight=MEDIUM
        )
    elif card.kind == "technology":
        sheet.text(
            say("picture-this-era"), Box(box.x + 14, y - 22, box.w - 28, 44), 32, SOFT_INK, weight=MEDIUM
        )

    foot = Box(box.x, box.bottom - 56, box.w, 56)
    sheet.panel(foot, LINEN, 16)
    sheet.fill(foot._replace(h=16), LINEN)
    for seat, (cell, prospect) in enumerate(
        zip(foot.inset(6).columns(len(prospects)), prospects, strict=True)
    ):
        _prospect(sheet, cell, seat, prospect)


def _prospect(sheet: Sheet, cell: Box, seat: int, prospect: Prospect) -> None:
    """The seat's token, the points that the lot would add, and a sign if its inputs cannot be had."""
    x, y = cell.centre
    gain = f"+{prospect.gain}"
    if prospect.gain and not prospect.supplied:
        sheet.icon(token(seat), x - 35, y, 32)
        sheet.text(gain, Box(x - 18, cell.y, 40, cell.h), 34, INK, "centre", least=14)
        sheet.icon("lacking", x + 36, y, 26)
        return
    sheet.icon(token(seat), x - 26, y, 38)
    if prospect.supplied:
        sheet.text(gain, Box(x - 5, cell.y, 54, cell.h), 36, INK if prospect.gain else STONE, least=20)
    else:
        sheet.icon("lacking", x + 14, y, 34)


def paint_line(sheet: Sheet, box: Box, card: Card, say: Wording, points: int) -> None:
    """A card in a hand, with the points that building it now would score."""
    sheet.panel(box, PAPER, 12)
    y, size = box.centre[1], min(46, box.h - 6)
    if card.kind in ONE_USE:
        slots = 1
        sheet.icon(card.makes or card.kind, box.right - 8 - size // 2, y, size)
    else:
        slots = len(card.needs) + (card.kind != "technology") + 1
        x = _price(sheet, card, box.right - 6 - slots * (size + 2) + size // 2, y, size, size + 2)
        lost = card.kind == "factory" and points < card.points
        sheet.badge("lost-points" if lost else "points", worth(card), x, y, size)
    sheet.text(
        title(card, say), Box(box.x + 12, box.y + 2, box.w - 24 - slots * (size + 2), box.h - 4), 34, least=16
    )
