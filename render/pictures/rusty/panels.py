"""The parts of the whole board's picture that are not cards: seats, decks, prices, trade and the economy."""

from engine.rusty.cards import Good
from engine.rusty.goods import GOODS, Bundle
from render.pictures.lettering import MEDIUM
from render.pictures.palette import (
    DUNE,
    GOLD,
    INK,
    LINEN,
    PAPER,
    RUST,
    SAND,
    SEAT_TINTS,
    SEATS,
    SOFT_INK,
    UMBER,
    mix,
    raised,
)
from render.pictures.rusty.faces import exchange_terms, formula
from render.pictures.rusty.scene import Purse
from render.pictures.scale import ticks
from render.pictures.seats import name_plate, seat_card, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.wording import Wording

PALE = mix(UMBER, PAPER, 0.7)
_LABEL = 210  # The width of the trade board's first column.


def paint_seat(sheet: Sheet, seat: int, name: str, purse: Purse) -> None:
    roles = ["turn"] * purse.active + ["crown"] * purse.winner
    figures = (("cash", purse.gold), ("crate", purse.crates), ("economy", purse.economy))
    seat_card(sheet, seat, name, roles, figures, UMBER)


def paint_stock(sheet: Sheet, stock: Bundle, capacity: int) -> None:
    box = sheet.box
    sheet.panel(box, PAPER, 12)
    for good, count, cell in zip(GOODS, stock, box.inset(4).columns(len(GOODS) + 1), strict=False):
        sheet.icon(good, cell.centre[0], 28, 42)
        sheet.text(
            str(count) if count else "–",
            Box(cell.x + 2, 50, cell.w - 4, 44),
            42,
            INK if count else DUNE,
            "centre",
            least=18,
        )
    cell = box.inset(4).columns(len(GOODS) + 1)[-1]
    sheet.fill(Box(cell.x, 10, 2, box.h - 20), SAND)
    sheet.icon("warehouse", cell.centre[0] + 2, 28, 34)
    held = f"{sum(stock)}/{capacity}"
    colour = RUST if sum(stock) > capacity else SOFT_INK
    sheet.text(held, Box(cell.x + 4, 50, cell.w - 3, 44), 20, colour, "centre")


def paint_plot(sheet: Sheet, note: str) -> None:
    """An empty place for a building. Its note, if any, counts the buildings that could not be shown."""
    sheet.panel(sheet.box, raised(UMBER), 10)
    if note:
        sheet.text(note, sheet.box.inset(8), 30, PALE, "centre")


def paint_gap(sheet: Sheet, note: str) -> None:
    """The empty place of a card that has been taken."""
    sheet.panel(sheet.box, DUNE, 16)
    sheet.panel(sheet.box.inset(3), SAND, 13)
    sheet.text(note, sheet.box.inset(16), 30, SOFT_INK, "centre", MEDIUM)


def paint_deck(sheet: Sheet, icon: str, count: int, words: str) -> None:
    box = sheet.box
    sheet.panel(box, UMBER, 16)
    x, y = box.centre
    sheet.icon(icon, x - 48, y - 22, 68)
    sheet.text(str(count), Box(x - 4, y - 62, 110, 80), 76, PAPER if count > 3 else GOLD)
    sheet.text(words, Box(10, y + 20, box.w - 20, 40), 32, PALE, "centre", MEDIUM)


def _cells(box: Box) -> list[Box]:
    return Box(box.x + _LABEL, box.y, box.w - _LABEL - 8, box.h).columns(len(GOODS))


def paint_prices(sheet: Sheet, chart: tuple[Good, ...], language: str) -> None:
    """The head of the trade board: each good, with what the Royal Warehouse pays and charges for it."""
    say, box = Wording(language), sheet.box
    sheet.panel(box, PAPER, 16, flat_bottom=True)
    sheet.text(say("picture-rusty-royal"), Box(16, 8, _LABEL - 20, 72), 32)
    for good, cell in zip(chart, _cells(box), strict=True):
        sheet.icon(good.name, cell.centre[0], 32, 52)
        sheet.text(say(f"good-{good.name}"), Box(cell.x + 4, 58, cell.w - 8, 28), 24, SOFT_INK, "centre")
    for y, deal in ((110, "sell"), (156, "buy")):
        sheet.text(
            say(f"picture-rusty-{deal}"), Box(16, y - 20, _LABEL - 20, 40), 28, SOFT_INK, weight=MEDIUM
        )
        for good, cell in zip(chart, _cells(box), strict=True):
            sheet.badge("coin", getattr(good, deal), cell.centre[0], y, 42)
    band = Box(0, box.bottom - 38, box.w, 38)
    sheet.fill(band, UMBER)
    sheet.text(say("picture-rusty-trade"), Box(16, band.y, box.w - 32, band.h), 28, PAPER)


def paint_stall(sheet: Sheet, seat: int, name: str, stall: tuple[tuple[int, int], ...], last: bool) -> None:
    """A seat's line of the trade board."""
    box, ground = sheet.box, LINEN if seat % 2 else PAPER
    sheet.panel(box, ground, 16)
    sheet.fill(box._replace(h=16) if last else box, ground)
    y = box.centre[1]
    name_plate(sheet, Box(14, y - 17, _LABEL - 18, 34), seat, name, 28, INK)
    for good, (count, price), cell in zip(GOODS, stall, _cells(box), strict=True):
        if count:
            sheet.panel(cell.inset(3), SEAT_TINTS[seat], 12)
            x = cell.centre[0]
            sheet.text(str(count), Box(x - 60, y - 19, 33, 38), 36, INK, "right", least=16)
            sheet.icon(good, x - 6, y, 36)
            sheet.badge("coin", price, x + 37, y, 42)
        else:
            sheet.fill(Box(cell.centre[0] - 7, y - 1, 14, 3), DUNE)


def paint_rates(sheet: Sheet, chart: tuple[Good, ...], rates: tuple[int, ...], language: str) -> None:
    box = sheet.box
    sheet.panel(box, PAPER, 16)
    sheet.text(Wording(language)("picture-rusty-export"), Box(14, 6, box.w - 28, 34), 28)
    for tier, rate in enumerate(rates, 1):
        goods = [good.name for good in chart if good.tier == tier]
        formula(sheet, Box(12, 48 * tier - 2, box.w - 20, 40), exchange_terms(goods, rate))


def paint_economy(sheet: Sheet, economy: tuple[int, ...], language: str) -> None:
    box = sheet.box
    sheet.panel(box, PAPER, 16)
    sheet.icon("economy", 34, 30, 38)
    sheet.text(Wording(language)("picture-rusty-economy"), Box(62, 10, box.w - 76, 40), 32)
    track = Box(44, 60, box.w - 88, box.h - 104)
    steps = ticks(min(-5, *economy), max(15, *economy))

    def along(points: int) -> int:
        return track.x + track.w * (points - steps[0]) // (steps[-1] - steps[0])

    for step in steps:
        sheet.fill(Box(along(step) - 1, track.y, 3, track.h), SAND if step else SOFT_INK)
        sheet.text(
            signed(step), Box(along(step) - 30, track.bottom + 4, 60, 32), 26, SOFT_INK, "centre", MEDIUM
        )
    lane = track.h // len(economy)
    for seat, points in enumerate(economy):
        y = track.y + lane * seat + lane // 2
        left, right = sorted((along(0), along(points)))
        sheet.fill(Box(left, y - 6, right - left, 12), SEATS[seat])
        sheet.icon(token(seat), along(points), y, min(38, lane))
