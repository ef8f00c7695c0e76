"""The pages behind the Board button, for what the table's picture has no room for. A phone can read them."""

from collections.abc import Callable, Sequence

from engine.rusty.cards import SLOTS, Building, CardSet
from engine.rusty.goods import GOODS
from render.pictures.canvas import Canvas, blank
from render.pictures.lettering import MEDIUM
from render.pictures.palette import PAPER, SAND, SOFT_INK
from render.pictures.phone import MARGIN, label
from render.pictures.rusty.faces import title
from render.pictures.rusty.lists import PICTURE_SIZE, ROW_GAP, paint_empty_row, paint_phrase, place_buildings
from render.pictures.rusty.live import listed_pieces
from render.pictures.rusty.phrases import Coin, Icon, Piece, cost_pieces, phrase, purpose_pieces
from render.pictures.rusty.scene import Scene
from render.pictures.seats import seat_names, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

_PAGE = Box(0, 0, *PICTURE_SIZE).inset(MARGIN)
_ROW_NAMES = 270  # The width of the first column of the goods.

Cells = tuple[tuple[Piece, ...], ...]


def _paint_for_sale(sheet: Sheet, building: Building, surcharge: int, note: str, language: str) -> None:
    box, say = sheet.box, Wording(language)
    sheet.panel(box, PAPER, 10)
    label(sheet, title(building, say), Box(10, 0, 260, box.h))
    phrase(sheet, Box(280, 0, 150, box.h), cost_pieces(building.cost, 150, surcharge))
    phrase(sheet, Box(440, 0, 420, box.h), purpose_pieces(building, 1, say, 420))
    if note:
        label(sheet, note, Box(866, 0, box.w - 876, box.h), SOFT_INK, "right", weight=MEDIUM)


def market_page(cards: CardSet, scene: Scene) -> Canvas:
    """Every building for sale, with its price and what it does."""
    canvas, say = Canvas(PICTURE_SIZE, SAND, blank), Wording(scene.language)
    rows = iter(_PAGE.rows(len(scene.piles) + SLOTS + 2, ROW_GAP))

    def place(card: int | None, surcharge: int, note: str) -> None:
        if card is None:
            canvas.place(next(rows), SAND, paint_empty_row, say("rusty-picture-sold"))
        else:
            canvas.place(
                next(rows), SAND, _paint_for_sale, cards.building[card], surcharge, note, say.language
            )

    canvas.place(next(rows), SAND, paint_phrase, say("rusty-picture-piles"))
    for pile in scene.piles:
        place(pile[0] if pile else None, 0, say("rusty-in-pile", count=len(pile)))
    canvas.place(next(rows), SAND, paint_phrase, say("rusty-picture-track", left=scene.auction_left))
    for slot, (card, surcharge) in enumerate(zip(scene.auction, cards.surcharges, strict=True)):
        leaving = slot == 0 and None not in scene.auction and scene.phase != "over"
        place(card, surcharge, say("rusty-picture-leaves-next") if leaving else "")
    return canvas


def buildings_page(cards: CardSet, scene: Scene) -> Canvas:
    """Every player's buildings."""
    canvas = Canvas(PICTURE_SIZE, SAND, blank)
    quarters = [quarter for half in _PAGE.rows(2, 12) for quarter in half.columns(2, 12)]
    for seat, name in enumerate(seat_names(scene.names, Wording(scene.language))):
        place_buildings(canvas, quarters[seat], cards, scene, seat, name)
    return canvas


def _paint_row(sheet: Sheet, seat: int | None, name: str, cells: Cells, filled: bool) -> None:
    """A row of the goods page: its name, and then a cell for each good."""
    box, left = sheet.box, 8 if seat is None else 48
    if filled:
        sheet.panel(box, PAPER, 10)
    if seat is not None:
        sheet.icon(token(seat), 24, box.centre[1], 32)
    if name:
        label(sheet, name, Box(left, 0, _ROW_NAMES - left - 4, box.h))
    columns = Box(_ROW_NAMES, 0, box.w - _ROW_NAMES, box.h).columns(len(GOODS), 4)
    for column, pieces in zip(columns, cells, strict=True):
        if pieces:
            phrase(sheet, column, pieces, "centre")


def goods_page(cards: CardSet, scene: Scene) -> Canvas:
    """Every player's stock and listed goods, and the Royal Warehouse's prices."""
    canvas, say = Canvas(PICTURE_SIZE, SAND, blank), Wording(scene.language)
    names = seat_names(scene.names, say)
    rows = iter(_PAGE.rows(2 * len(names) + 6, ROW_GAP))

    def place(seat: int | None, name: str, cells: Sequence[Sequence[Piece]], filled: bool = True) -> None:
        canvas.place(next(rows), SAND, _paint_row, seat, name, tuple(map(tuple, cells)), filled)

    place(None, "", [[say(f"good-{good}")] for good in GOODS], filled=False)
    place(None, say("rusty-picture-in-stock"), [[Icon(good)] for good in GOODS], filled=False)
    for seat, player in enumerate(scene.seats):
        place(seat, names[seat], [[str(count)] if count else [] for count in player.stock])
    canvas.place(next(rows), SAND, paint_phrase, say("rusty-picture-listed"))
    for seat, player in enumerate(scene.seats):
        place(seat, names[seat], [listed_pieces(*lot, say) if lot[0] else [] for lot in player.listed])
    canvas.place(next(rows), SAND, paint_phrase, say("rusty-picture-royal"))
    place(None, say("rusty-picture-royal-pays"), [[Coin(price)] for price in cards.sell_prices])
    place(None, say("rusty-picture-royal-asks"), [[Coin(price)] for price in cards.buy_prices])
    return canvas


PAGES: dict[str, Callable[[CardSet, Scene], Canvas]] = {
    "market": market_page,
    "goods": goods_page,
    "buildings": buildings_page,
}
