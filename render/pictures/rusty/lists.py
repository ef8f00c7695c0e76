"""Lists of cards with one card to a row, for the table's picture and the pages of the board."""

from engine.rusty.cards import Building, CardSet, Order
from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM, text_width
from render.pictures.palette import DUNE, GOLD, INK, PAPER, RUST, SAND, SOFT_INK
from render.pictures.phone import TEXT, label
from render.pictures.rusty.faces import LEVEL_NUMERALS, SUITS, title
from render.pictures.rusty.phrases import Piece, cost_pieces, least_width, phrase, purpose_pieces
from render.pictures.rusty.scene import OwnedBuilding, Scene
from render.pictures.seats import token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

PICTURE_SIZE = 1100, 770
ROWS, ROW_GAP = 6, 4  # Every list has this many rows under its heading.
FEW_LEFT = 3  # So few orders or crates are counted in red, since the game ends when either run out.
_NAME_ROOM = 180  # What a long name keeps of its row, however much else there is to show.


def paint_phrase(sheet: Sheet, *pieces: Piece) -> None:
    phrase(sheet, Box(4, 0, sheet.box.w - 4, sheet.box.h), pieces)


def paint_empty_row(sheet: Sheet, note: str = "") -> None:
    sheet.panel(sheet.box, DUNE, 10)
    sheet.panel(sheet.box.inset(2), SAND, 8)
    if note:
        label(sheet, note, sheet.box, SOFT_INK, "centre", weight=MEDIUM)


def _paint_owner(sheet: Sheet, seat: int, heading: str, any_loaded: bool, language: str) -> None:
    """The heading over a player's buildings, with a key to the golden ones if there are any."""
    box, right = sheet.box, sheet.box.right
    if any_loaded:
        key = Box(right - 132, 2, 132, box.h - 4)
        sheet.panel(key, GOLD, 10)
        label(sheet, Wording(language)("rusty-picture-loaded"), key, align="centre", weight=MEDIUM)
        right = key.x
    sheet.icon(token(seat), 26, box.centre[1], 32)
    label(sheet, heading, Box(50, 0, right - 58, box.h))


def _paint_owned(
    sheet: Sheet, building: Building, owned: OwnedBuilding, with_purpose: bool, language: str
) -> None:
    """A loaded building is golden, and shows the recipe that it was loaded with."""
    box, say = sheet.box, Wording(language)
    sheet.panel(box, GOLD if owned.batch else PAPER, 10)
    # The letter and the level are set apart from the name, so that a long name cannot push them out.
    name, suffix = title(building, say), f"{owned.letter} {LEVEL_NUMERALS[owned.level - 1]}".strip()
    suffix_room, right = text_width(suffix, TEXT) + 1, box.right
    if with_purpose:
        taken = min(text_width(name, TEXT), _NAME_ROOM) + suffix_room + 24
        room = Box(taken, 0, box.w - taken - 6, box.h)
        right = phrase(
            sheet, room, purpose_pieces(building, owned.batch or owned.level, say, room.w), "right"
        ).x
    ink = label(sheet, name, Box(10, 0, right - suffix_room - 22, box.h))
    label(sheet, suffix, Box(ink.right + 8, 0, suffix_room, box.h))


def place_buildings(canvas: Canvas, box: Box, cards: CardSet, scene: Scene, seat: int, heading: str) -> None:
    """A player's buildings under a heading. If the rows are too few, they stand in two columns, by name."""
    owned, language = scene.seats[seat].buildings, scene.language
    top, *rows = box.rows(1 + ROWS, ROW_GAP)
    with_purpose = len(owned) <= ROWS
    any_loaded = any(building.batch for building in owned)
    canvas.place(top, SAND, _paint_owner, seat, heading, any_loaded, language)
    cells = rows if with_purpose else [cell for row in rows for cell in row.columns(2, ROW_GAP)]
    shown = owned if len(owned) <= len(cells) else owned[: len(cells) - 1]
    for cell, building in zip(cells, shown, strict=False):
        canvas.place(
            cell, SAND, _paint_owned, cards.building[building.card], building, with_purpose, language
        )
    if shown != owned:
        canvas.place(cells[-1], SAND, paint_empty_row, f"+{len(owned) - len(shown)}")
    elif not owned:
        canvas.place(cells[0], SAND, paint_empty_row, Wording(language)("rusty-picture-no-buildings"))


def _paint_order(sheet: Sheet, order: Order, leaving: bool, language: str) -> None:
    box, colour = sheet.box, SUITS[order.colour][0]
    sheet.panel(box, PAPER, 10)
    sheet.panel(box._replace(w=42), colour, 10)
    sheet.fill(box._replace(x=32, w=10), colour)
    sheet.icon(f"order-{order.colour}", 21, box.centre[1], 30)
    name, left = title(order, Wording(language)), 50 + 38 * leaving
    cost = cost_pieces(order.cost, room=min(200, box.w - left - 8 - least_width(name)))
    right = phrase(sheet, Box(box.right - 204, 0, 200, box.h), cost, "right").x
    ink = label(sheet, name, Box(50, 0, right - left - 4, box.h))
    if leaving:
        sheet.icon("leaving", ink.right + 22, box.centre[1], 32)


def _paint_orders_left(sheet: Sheet, left: int, last_round: bool, language: str) -> None:
    text = Wording(language)(
        "rusty-picture-last-round" if last_round else "rusty-picture-orders-left", count=left
    )
    label(sheet, text, sheet.box, RUST if left <= FEW_LEFT else INK, "centre", weight=MEDIUM)


def place_orders(canvas: Canvas, box: Box, cards: CardSet, scene: Scene) -> None:
    top, *rows, bottom = box.rows(1 + ROWS, ROW_GAP)
    say = Wording(scene.language)
    canvas.place(
        bottom, SAND, _paint_orders_left, scene.orders_left, scene.phase == "last-round", scene.language
    )
    canvas.place(top, SAND, paint_phrase, say("rusty-picture-orders"))
    for row, order in zip(rows, scene.orders, strict=True):
        if order is None:
            canvas.place(row, SAND, paint_empty_row, say("rusty-picture-filled"))
        else:
            canvas.place(row, SAND, _paint_order, cards.order[order], order == scene.leaving, scene.language)
