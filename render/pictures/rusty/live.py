"""The picture on the table: the players, one player's goods and buildings, and the three ways to score.

The picture names these parts (see `Canvas.name`):

- "seats", and for each seat N "seat-N";
- "goods", with its rows "stock" and "listed";
- "market" while the player has yet to buy a first building and may do so, and otherwise "buildings";
- "orders", "order-key", "crates" and "economy".
"""

from engine.rusty.cards import COLOURS, Building, CardSet
from engine.rusty.goods import GOODS
from engine.rusty.scoring import COMPETITION, ECONOMY_A_POINT
from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM
from render.pictures.palette import (
    DUNE,
    INK,
    PAPER,
    RUST,
    SAND,
    SEAT_TINTS,
    SEATS,
    SOFT_INK,
    UMBER,
    raised,
)
from render.pictures.phone import MARGIN, label
from render.pictures.rusty.faces import SUITS, title
from render.pictures.rusty.lists import (
    FEW_LEFT,
    PICTURE_SIZE,
    ROW_GAP,
    ROWS,
    paint_empty_row,
    paint_phrase,
    place_buildings,
    place_orders,
)
from render.pictures.rusty.panels import PALE
from render.pictures.rusty.phrases import Coin, Icon, Piece, cost_pieces, least_width, phrase
from render.pictures.rusty.scene import Scene
from render.pictures.seats import seat_names, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.wording import Wording

WIDTH, HEIGHT = PICTURE_SIZE
_SEATS = Box(MARGIN, 6, WIDTH - 2 * MARGIN, 100)
_GOODS = _SEATS._replace(y=_SEATS.bottom + 8, h=132)
_BUILDINGS = Box(MARGIN, _GOODS.bottom + 6, 620, 332)
_ORDERS = _BUILDINGS._replace(x=_BUILDINGS.right + 20, w=_SEATS.right - _BUILDINGS.right - 20)
_ORDER_KEY = _SEATS._replace(y=_ORDERS.bottom + 2, h=42)
_CRATES = _SEATS._replace(y=_ORDER_KEY.bottom + 2, h=44)
_ECONOMY = _SEATS._replace(y=_CRATES.bottom + 12, h=HEIGHT - _CRATES.bottom - 12)
_ROW_NAMES = 250  # The width of the first column of the goods.


def _paint_backdrop(sheet: Sheet, language: str) -> None:
    sheet.fill(Box(0, _SEATS.bottom, WIDTH, _ECONOMY.y - 4 - _SEATS.bottom), SAND)
    sheet.panel(_GOODS, PAPER, 12)
    rule = Wording(language)("rusty-picture-economy-rule", points=COMPETITION, each=ECONOMY_A_POINT)
    label(sheet, rule, Box(_ECONOMY.x + 4, _ECONOMY.y + 40, _ECONOMY.w - 4, 40), PALE, weight=MEDIUM)


def _paint_seat(
    sheet: Sheet, seat: int, name: str, gold: int, points: int, shown: bool, language: str
) -> None:
    """The seat whose goods are shown is a tab, joined to the ground below it."""
    box, say, ink = sheet.box, Wording(language), INK if shown else PAPER
    card = box if shown else box._replace(h=box.h - 6)
    sheet.panel(card, SEATS[seat], 12, flat_bottom=shown)
    sheet.panel(card._replace(y=5, h=card.h - 5), SAND if shown else raised(UMBER), 10, flat_bottom=shown)
    sheet.icon(token(seat), 26, 29, 32)
    label(sheet, name, Box(50, 5, box.w - 54, 46), ink)
    figures = Box(6, 51, box.w - 14, 40)
    left = (
        phrase(sheet, figures, [Coin(gold), say("rusty-picture-gold")], colour=ink, weight=MEDIUM).right + 8
    )
    score = say("rusty-picture-points", points=signed(points), count=abs(points))
    label(sheet, score, Box(left, figures.y, figures.right - left, figures.h), ink, "right")


def _paint_row_names(sheet: Sheet, seat: int, capacity: int, too_many: bool, language: str) -> None:
    say = Wording(language)
    owner, stock, listed = sheet.box.rows(3)
    sheet.icon(token(seat), 17, owner.centre[1], 32)
    label(sheet, say("rusty-picture-goods"), owner._replace(x=40, w=owner.w - 40))
    label(
        sheet, say("rusty-picture-stock", most=capacity), stock, RUST if too_many else SOFT_INK, weight=MEDIUM
    )
    label(sheet, say("rusty-picture-listed"), listed, SOFT_INK, weight=MEDIUM)


def listed_pieces(count: int, price: int, say: Wording) -> list[Piece]:
    """Goods on the trade board, as in "2 at" and a coin. Two-digit figures leave no room for the word."""
    return [say("rusty-picture-at", count=count) if max(count, price) < 10 else str(count), Coin(price)]


def _paint_good(
    sheet: Sheet, good: str, seat: int, held: int, listed: int, price: int, language: str
) -> None:
    say = Wording(language)
    name, stock, on_sale = sheet.box.rows(3)
    label(sheet, say(f"good-{good}"), name, INK if held or listed else SOFT_INK, "centre", weight=MEDIUM)
    if held:
        sheet.panel(stock, SEAT_TINTS[seat], 10)
    phrase(sheet, stock, [str(held), Icon(good)], "centre", INK if held else DUNE)
    if listed:
        phrase(sheet, on_sale, listed_pieces(listed, price, say), "centre")
    else:
        label(sheet, "–", on_sale, DUNE, "centre")


def _place_goods(canvas: Canvas, scene: Scene) -> None:
    seat, language = scene.focus, scene.language
    player, inner = scene.seats[seat], Box(_GOODS.x + 10, _GOODS.y + 3, _GOODS.w - 18, _GOODS.h - 6)
    too_many = sum(player.stock) > player.capacity
    names = inner._replace(w=_ROW_NAMES - 12)
    canvas.place(names, PAPER, _paint_row_names, seat, player.capacity, too_many, language)
    columns = inner._replace(x=names.right + 4, w=inner.right - names.right - 4).columns(len(GOODS), 4)
    for column, good, held, listed in zip(columns, GOODS, player.stock, player.listed, strict=True):
        canvas.place(column, PAPER, _paint_good, good, seat, held, *listed, language)


def _paint_for_sale(sheet: Sheet, building: Building, surcharge: int, language: str) -> None:
    box = sheet.box
    sheet.panel(box, PAPER, 10)
    name = title(building, Wording(language))
    cost = cost_pieces(building.cost, min(130, box.w - 15 - least_width(name)), surcharge)
    price = phrase(sheet, Box(box.right - 133, 0, 130, box.h), cost, "right")
    label(sheet, name, Box(8, 0, price.x - 12, box.h))


def _place_market(canvas: Canvas, cards: CardSet, scene: Scene) -> None:
    """Every building for sale, with its price: the piles on the left, the auction track on the right."""
    heading, *rows = _BUILDINGS.rows(1 + ROWS, ROW_GAP)
    canvas.place(heading, SAND, paint_phrase, Wording(scene.language)("rusty-picture-for-sale"))
    cells = [row.columns(2, 3 * ROW_GAP)[side] for side in (0, 1) for row in rows]
    piles = [(pile[0] if pile else None, 0) for pile in scene.piles]
    track = zip(scene.auction, cards.surcharges, strict=True)
    for cell, (card, surcharge) in zip(cells, [*piles, *track], strict=False):
        if card is None:
            canvas.place(cell, SAND, paint_empty_row)
        else:
            canvas.place(cell, SAND, _paint_for_sale, cards.building[card], surcharge, scene.language)


def _paint_order_key(sheet: Sheet, any_leaving: bool, language: str) -> None:
    box, say = sheet.box, Wording(language)
    for at, suit in enumerate(COLOURS):
        tab = Box(4 + 36 * at, 4, 34, 34)
        sheet.panel(tab, SUITS[suit][0], 8)
        sheet.icon(f"order-{suit}", *tab.centre, 26)
    label(sheet, say("rusty-picture-sets"), Box(154, 0, _BUILDINGS.w - 154, box.h), SOFT_INK, weight=MEDIUM)
    if any_leaving:
        left = _ORDERS.x - _ORDER_KEY.x
        sheet.icon("leaving", left + 21, box.centre[1], 32)
        meaning = Box(left + 50, 0, _ORDERS.w - 50, box.h)
        label(sheet, say("rusty-picture-leaving"), meaning, SOFT_INK, weight=MEDIUM)


def _paint_crates(
    sheet: Sheet, left: int, rates: tuple[tuple[int, tuple[int, ...]], ...], language: str
) -> None:
    box, say = sheet.box, Wording(language)
    sheet.panel(box, PAPER, 10)
    inner = Box(10, 0, box.w - 20, box.h)
    colour = RUST if left <= FEW_LEFT else INK
    count = label(sheet, say("rusty-picture-crates-left", count=left), inner, colour, "right", weight=MEDIUM)
    pieces: list[Piece] = [Icon("crate"), say("rusty-picture-crate")]
    for at, (rate, goods) in enumerate(rates):
        pieces.append(say("rusty-picture-or-any" if at else "rusty-picture-any", rate=rate))
        pieces += [Icon(GOODS[good]) for good in goods]
    phrase(sheet, inner._replace(w=count.x - 24), pieces)


def _paint_economy(sheet: Sheet, economy: tuple[int, ...], language: str) -> None:
    box = sheet.box
    label(sheet, Wording(language)("rusty-picture-economy"), Box(4, 0, 570, box.h), PAPER)
    for seat, cell in enumerate(Box(590, 0, box.w - 590, box.h).columns(4, 4)[: len(economy)]):
        phrase(sheet, cell, [Icon(token(seat)), signed(economy[seat])], colour=PAPER)


def compose_live(cards: CardSet, scene: Scene) -> Canvas:
    language, say = scene.language, Wording(scene.language)
    names = seat_names(scene.names, say)
    canvas = Canvas(PICTURE_SIZE, UMBER, _paint_backdrop, language)
    for seat, (box, player) in enumerate(zip(_SEATS.columns(len(names), 8), scene.seats, strict=True)):
        facts = seat, names[seat], player.purse.gold, player.points, seat == scene.focus, language
        canvas.place(box, UMBER, _paint_seat, *facts)
        canvas.name(f"seat-{seat}", box)
    _place_goods(canvas, scene)
    if scene.shows_market:
        _place_market(canvas, cards, scene)
    else:
        place_buildings(canvas, _BUILDINGS, cards, scene, scene.focus, say("rusty-picture-buildings"))
    place_orders(canvas, _ORDERS, cards, scene)
    canvas.place(_ORDER_KEY, SAND, _paint_order_key, scene.leaving is not None, language)
    rates = tuple((exchange.rate, exchange.goods) for exchange in cards.board_exchanges if exchange.goods)
    canvas.place(_CRATES, SAND, _paint_crates, scene.crates_left, rates, language)
    economy = tuple(player.purse.economy for player in scene.seats)
    canvas.place(_ECONOMY._replace(h=40), UMBER, _paint_economy, economy, language)

    _, stock, listed = _GOODS.rows(3)
    for part, box in {
        "seats": _SEATS,
        "goods": _GOODS,
        "stock": stock,
        "listed": listed,
        "market" if scene.shows_market else "buildings": _BUILDINGS,
        "orders": _ORDERS,
        "order-key": _ORDER_KEY,
        "crates": _CRATES,
        "economy": _ECONOMY,
    }.items():
        canvas.name(part, box)
    return canvas
