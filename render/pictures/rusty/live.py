"""Rusty Industry's live picture: the seats, then the active player's works and goods beside the market."""

from collections.abc import Sequence

from engine.rusty.cards import SLOTS, Building, CardSet, Kind, Order
from engine.rusty.goods import GOODS
from render.pictures.canvas import Canvas
from render.pictures.lettering import MEDIUM
from render.pictures.palette import (
    BRASS,
    DUNE,
    GOLD,
    INK,
    LINEN,
    ON_SEAT,
    PAPER,
    RUST,
    SAND,
    SEAT_TINTS,
    SEATS,
    SOFT_INK,
    TIMBER,
    UMBER,
)
from render.pictures.phone import BADGE, HEIGHT, MARGIN, SIZE, WIDTH, badge, label
from render.pictures.rusty.faces import (
    KINDS,
    LEVEL_NUMERALS,
    SUITS,
    Term,
    cost_terms,
    effect_terms,
    goods_terms,
    title,
)
from render.pictures.rusty.scene import Owned, Purse, Scene
from render.pictures.seats import live_seat, seat_names, token
from render.pictures.shapes import Box, line, solid
from render.pictures.sheet import Sheet
from render.wording import Wording

_GAP, _ICON, _DIGIT = 8, 42, 20
SEAT_ROW = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 150)
_LAND = Box(0, SEAT_ROW.bottom + MARGIN, WIDTH, HEIGHT - SEAT_ROW.bottom - MARGIN)
WORKS = Box(MARGIN, _LAND.y + 54, 560, 256)
ORDERS = WORKS._replace(x=WORKS.right + 20, w=WIDTH - MARGIN - WORKS.right - 20)
STOCK = WORKS._replace(y=WORKS.bottom + _GAP, h=HEIGHT - MARGIN - WORKS.bottom - _GAP)
FOR_SALE = ORDERS._replace(y=STOCK.y, h=STOCK.h)
_MOST_IN_FULL, _MOST_WORKS = 6, 12
_ROW_LABEL = 100
_COIN = BADGE + 10  # With a gap, so that its figure does not run into the next.


def emblem(building: Building) -> str:
    """The one icon that stands for a building: the first good that it makes, else its kind."""
    made = goods_terms(building.levels[0].makes)
    return made[0][0] if made else KINDS[building.kind][0]


def _term_widths(term: Term) -> tuple[int, int]:
    """Of its figure and its icon. One of a good is shown by its icon alone."""
    icon, figure = term
    if icon in ("coin", "arrow"):
        return 0, _COIN if icon == "coin" else 28
    return {"1": 0, "/": 14}.get(figure, _DIGIT * len(figure)), _ICON


def _terms(sheet: Sheet, box: Box, terms: Sequence[Term]) -> int:
    """Figures and icons, set to the right and ending in dots if too many. Returns where they begin."""
    width = sum(sum(_term_widths(term)) + 4 for term in terms)
    if width > box.w:
        return _terms(sheet, box, [*terms[:-2], ("more", "")])
    x, y = box.right - width, box.centre[1]
    for icon, figure in terms:
        before, size = _term_widths((icon, figure))
        if before:
            label(sheet, figure, Box(x, box.y, before, box.h), align="right")
        if icon == "coin":
            badge(sheet, icon, figure, x + BADGE // 2, y)
        else:
            sheet.icon(icon, x + before + 1 + size // 2, y, min(size, box.h // 2 * 2))
        x += before + size + 4
    return box.right - width


def _paint_seat(sheet: Sheet, seat: int, name: str, purse: Purse, points: int) -> None:
    figures = ("cash", purse.gold), ("crown" if purse.winner else "score", points), ("economy", purse.economy)
    live_seat(sheet, seat, name, figures, UMBER, lit=purse.active)


def _paint_holdings(sheet: Sheet, buildings: tuple[tuple[str, Kind], ...]) -> None:
    """A seat's buildings, each as its emblem on the colour of its kind."""
    box = sheet.box
    most = box.w // 32
    shown = buildings if len(buildings) <= most else buildings[: most - 2]
    pitch = min(44, box.w // max(1, len(buildings))) if shown == buildings else 32
    for at, (icon, kind) in enumerate(shown):
        tile = Box(at * pitch, 0, pitch - 3, box.h)
        sheet.panel(tile, KINDS[kind][1], 8)
        sheet.icon(icon, *tile.centre, 36 if pitch > 40 else 28)
    if shown != buildings:
        room = Box(pitch * len(shown), 0, box.w - pitch * len(shown), box.h)
        label(sheet, f"+{len(buildings) - len(shown)}", room, PAPER)


def _paint_heading(
    sheet: Sheet, seat: int | None, words: str, counts: tuple[tuple[str, str, bool], ...]
) -> None:
    """Words, after a seat's token if there is one. Then counts, each with its icon and whether it warns."""
    box = sheet.box
    left, right, y = 0 if seat is None else 44, box.right, box.centre[1]
    if seat is not None:
        sheet.icon(token(seat), 20, y, 36)
    for icon, count, warns in reversed(counts):
        ink = label(sheet, count, box._replace(w=right - 2), RUST if warns else INK, "right")
        sheet.icon(icon, ink.x - 25, y, _ICON)
        right = ink.x - 62
    label(sheet, words, Box(left + 2, 0, right - left, box.h), SOFT_INK)


def _paint_owned(sheet: Sheet, building: Building, it: Owned, in_full: bool, language: str) -> None:
    """A loaded building is golden, and shows the recipe that it was loaded with."""
    box = sheet.box
    sheet.panel(box, GOLD if it.batch else PAPER, 10)
    plate = box._replace(w=52)
    sheet.panel(plate, KINDS[building.kind][1], 10)
    sheet.fill(plate._replace(x=42, w=10), KINDS[building.kind][1])
    label(sheet, LEVEL_NUMERALS[it.level - 1], plate.inset(1), align="centre")
    right = box.right - 4
    if in_full:
        terms = effect_terms(building, it.batch or it.level)
        right = _terms(sheet, Box(right - 250, 0, 250, box.h), [("held", "")] * bool(it.batch) + terms) - 6
    # The letter is set apart, so that a long name cannot push it out.
    room = Box(60, 0, right - 60 - 30 * bool(it.letter), box.h)
    ink = label(sheet, title(building, Wording(language)), room)
    if it.letter:
        label(sheet, it.letter, Box(ink.right + 8, 0, 22, box.h))


def _paint_gap(sheet: Sheet, note: str) -> None:
    sheet.panel(sheet.box, DUNE, 10)
    sheet.panel(sheet.box.inset(2), SAND, 8)
    if note:
        label(sheet, note, sheet.box, SOFT_INK, "centre", weight=MEDIUM)


def _paint_order(sheet: Sheet, order: Order, leaving: bool, language: str) -> None:
    box, colour = sheet.box, SUITS[order.colour][0]
    sheet.panel(box, PAPER, 10)
    sheet.panel(box._replace(w=52), colour, 10)
    sheet.fill(box._replace(x=42, w=10), colour)
    sheet.icon(f"order-{order.colour}", 26, box.centre[1], 36)
    right = _terms(sheet, Box(box.right - 224, 0, 220, box.h), cost_terms(order.cost))
    ink = label(sheet, title(order, Wording(language)), Box(60, 0, right - 66 - 42 * leaving, box.h))
    if leaving:
        sheet.icon("leaving", ink.right + 26, box.centre[1], 36)


def _paint_for_sale(sheet: Sheet, building: Building, surcharge: int) -> None:
    """Its emblem under a roof, and its price in gold and goods."""
    box = sheet.box
    tag = Box(0, box.bottom - 46, box.w, 46)
    sheet.panel(tag, PAPER, 10)
    sheet.fill(tag._replace(h=10), PAPER)
    eaves = [(2, 18), (box.w / 2, 3), (box.w - 2, 18)]
    walls = solid([(0, tag.y), (0, 18), eaves[1], (box.w, 18), (box.w, tag.y)], KINDS[building.kind][1], None)
    sheet.shapes([walls, line(eaves, TIMBER, 5)])
    sheet.icon(emblem(building), box.centre[0], tag.y - 22, _ICON)
    price = str(building.cost.gold + surcharge)
    width = max(_ICON, _DIGIT * len(price) + 6)
    goods = [good for good, count in goods_terms(building.cost) for _ in range(int(count))]
    room = max(0, (box.w - width) // 30)
    goods = goods if len(goods) <= room else [*goods[: room - 1], "more"][:room]
    coin = Box((box.w - width - 30 * len(goods)) // 2, tag.y + 2, width, _ICON)
    sheet.panel(coin, BRASS, _ICON // 2)
    sheet.panel(coin.inset(2), GOLD, _ICON // 2 - 2)
    label(sheet, price, coin.inset(2), align="centre")
    for at, good in enumerate(goods):
        sheet.icon(good, coin.right + 16 + 30 * at, tag.centre[1], 28)


def _stock_rows(box: Box) -> list[Box]:
    return [box._replace(y=box.y + 4 + 51 * at, h=50) for at in range(4)]


def _paint_land(sheet: Sheet, language: str) -> None:
    say = Wording(language)
    sheet.fill(_LAND, SAND)
    sheet.panel(STOCK, PAPER, 12)
    for row, words in zip(_stock_rows(STOCK)[1:], ("stock", "sell", "buy"), strict=True):
        room = row._replace(x=row.x + 8, w=_ROW_LABEL - 10)
        label(sheet, say(f"picture-rusty-row-{words}"), room, SOFT_INK, weight=MEDIUM)


def _paint_good(
    sheet: Sheet, good: str, seat: int, count: int, sell: int, buy: int, seller: int | None
) -> None:
    """A good's column: the active seat's stock, what selling one pays, and the lowest price of one."""
    head, stock, pays, costs = _stock_rows(sheet.box._replace(y=-4))
    sheet.icon(good, *head.centre, BADGE)
    sheet.panel(stock.inset(2), SEATS[seat] if count else LINEN, 10)
    if count:
        label(sheet, str(count), stock.inset(2), ON_SEAT[seat], "centre", 42)
    label(sheet, str(sell), pays, SOFT_INK, "centre", weight=MEDIUM)
    if seller is None:
        label(sheet, str(buy), costs, SOFT_INK, "centre", weight=MEDIUM)
    else:
        sheet.panel(costs.inset(2), SEAT_TINTS[seller], 10)
        sheet.icon(token(seller), costs.x + 16, costs.centre[1], 26)
        label(sheet, str(buy), Box(costs.x + 29, costs.y, costs.w - 30, costs.h), align="centre")


def _works(canvas: Canvas, cards: CardSet, scene: Scene, name: str) -> None:
    seat, language = scene.focus, scene.language
    facts = scene.seats[seat]
    storage = "warehouse", f"{sum(facts.stock)}/{facts.capacity}", sum(facts.stock) > facts.capacity
    canvas.place(WORKS._replace(y=_LAND.y + 4, h=46), SAND, _paint_heading, seat, name, (storage,))

    owned = facts.buildings
    in_full = len(owned) <= _MOST_IN_FULL
    shown = owned if len(owned) <= _MOST_WORKS else owned[: _MOST_WORKS - 1]
    if not owned:
        plots = []
        canvas.place(WORKS, SAND, _paint_gap, Wording(language)("picture-rusty-no-buildings"))
    elif in_full:
        plots = WORKS.rows(max(SLOTS, len(owned)), 4)
    else:
        rows = WORKS.rows(SLOTS if len(owned) <= 2 * SLOTS else _MOST_WORKS // 2, 4)
        plots = [plot for row in rows for plot in row.columns(2, 4)]
    for plot, it in zip(plots, shown, strict=False):
        canvas.place(plot, SAND, _paint_owned, cards.building[it.card], it, in_full, language)
    for plot in plots[len(shown) :]:
        canvas.place(plot, SAND, _paint_gap, f"+{len(owned) - len(shown)}" if shown != owned else "")

    columns = Box(STOCK.x + _ROW_LABEL, STOCK.y + 4, STOCK.w - _ROW_LABEL - 7, STOCK.h - 7).columns(
        len(GOODS)
    )
    for at, (box, good) in enumerate(zip(columns, cards.chart, strict=True)):
        listed = [
            (other.stall[at][1], rival)
            for rival, other in enumerate(scene.seats)
            if rival != seat and other.stall[at][0] and other.stall[at][1] <= good.buy
        ]
        price, seller = min(listed) if listed else (good.buy, None)
        canvas.place(box, PAPER, _paint_good, good.name, seat, facts.stock[at], good.sell, price, seller)


def _market(canvas: Canvas, cards: CardSet, scene: Scene) -> None:
    language = scene.language
    left = tuple(
        (icon, str(count), count <= 3)
        for icon, count in (("order", scene.orders_left), ("crate", scene.crates_left))
    )
    heading = ORDERS._replace(y=_LAND.y + 4, h=46)
    canvas.place(heading, SAND, _paint_heading, None, Wording(language)("picture-rusty-orders"), left)
    for box, order in zip(ORDERS.rows(SLOTS, 4), scene.orders, strict=True):
        if order is None:
            canvas.place(box, SAND, _paint_gap, "")
        else:
            canvas.place(box, SAND, _paint_order, cards.order[order], order == scene.leaving, language)

    track = list(zip(scene.auction, cards.surcharges, strict=True))
    piles = [(pile[0] if pile else None, 0) for pile in scene.piles]
    for row, offers in zip(FOR_SALE.rows(2, 6), (track, piles), strict=True):
        for box, (card, surcharge) in zip(row.columns(len(offers), 4), offers, strict=True):
            if card is None:
                canvas.place(box, SAND, _paint_gap, "")
            else:
                canvas.place(box, SAND, _paint_for_sale, cards.building[card], surcharge)


def compose_live(cards: CardSet, scene: Scene) -> Canvas:
    names = seat_names(scene.names, Wording(scene.language))
    canvas = Canvas(SIZE, UMBER, _paint_land, scene.language)
    for seat, (box, facts) in enumerate(zip(SEAT_ROW.columns(len(names), _GAP), scene.seats, strict=True)):
        canvas.place(box._replace(h=104), UMBER, _paint_seat, seat, names[seat], facts.purse, facts.points)
        owned = [cards.building[it.card] for it in facts.buildings]
        holdings = box._replace(y=box.y + 108, h=box.h - 108)
        canvas.place(holdings, UMBER, _paint_holdings, tuple((emblem(it), it.kind) for it in owned))
    _works(canvas, cards, scene, names[scene.focus])
    _market(canvas, cards, scene)
    return canvas
