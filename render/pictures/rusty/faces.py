"""Buildings and orders drawn as cards, for the picture of the whole board, and their colours and names."""

from collections.abc import Sequence

from engine.rusty.cards import LEVELS, Building, Cost, Goods, Kind, Order
from engine.rusty.cards import Colour as Suit
from engine.rusty.goods import GOODS
from render.pictures.lettering import MEDIUM, legible
from render.pictures.palette import (
    DUNE,
    GOLD,
    GREEN,
    ICE,
    INK,
    LINEN,
    MINT,
    PAPER,
    PEACH,
    RUST,
    SOFT_INK,
    STRAW,
    WATER,
    WHITE,
    Colour,
)
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

# An icon, and the figure that goes before it. A coin carries its figure.
Term = tuple[str, str]
_ARROW: Term = ("arrow", "")
_SMALLEST = 16
_SPACE = 0.22  # Between terms, as a share of their height.

LEVEL_NUMERALS = ("I", "II", "III")
KINDS: dict[Kind, tuple[str, Colour]] = {
    "producer": ("producer", MINT),
    "processor": ("factory", PEACH),
    "warehouse": ("warehouse", STRAW),
    "market": ("market", STRAW),
    "exporter": ("crate", ICE),
}
SUITS: dict[Suit, tuple[Colour, Colour]] = {
    "red": (RUST, WHITE),
    "yellow": (GOLD, INK),
    "green": (GREEN, WHITE),
    "blue": (WATER, WHITE),
}


def title(card: Building | Order, say: Wording) -> str:
    """A card's name, or the name of its kind if our fonts cannot draw it."""
    kind = card.kind if isinstance(card, Building) else "order"
    return legible(say.card(card.name), say(f"picture-rusty-{kind}"))


def goods_terms(goods: Goods) -> list[Term]:
    return [(good, str(count)) for good, count in zip(GOODS, goods.bundle, strict=True) if count]


def cost_terms(cost: Cost, surcharge: int = 0) -> list[Term]:
    gold, goods = cost.gold + surcharge, goods_terms(cost)
    return [("coin", str(gold)), *goods] if gold or not goods else goods


def exchange_terms(goods: Sequence[str], rate: int) -> list[Term]:
    return [(goods[0], str(rate)), *((good, "/") for good in goods[1:]), _ARROW, ("crate", "")]


def effect_terms(building: Building, level: int) -> list[Term]:
    does = building.levels[level - 1]
    if building.kind == "exporter":
        return exchange_terms(building.exports, does.rate)
    if building.kind in ("warehouse", "market"):
        return [(building.kind, f"+{does.storage + does.sales}")]
    return [*goods_terms(does.takes), _ARROW, *goods_terms(does.makes)]


def _widths(term: Term) -> tuple[float, float]:
    """The widths of a term's figure and of its icon, as shares of the line's height."""
    icon, figure = term
    if icon == "coin":
        return 0, 1
    return (0.3 if figure == "/" else 0.5 * len(figure)), (0.55 if term == _ARROW else 1)


def formula(sheet: Sheet, box: Box, terms: Sequence[Term], centred: bool = False) -> None:
    """Figures and icons as large as the box allows, on two lines if that is larger.

    What would be too small to read even so ends in dots. The card's own picture has all of it.
    """

    def length(line: Sequence[Term]) -> float:
        return sum(sum(_widths(term)) + _SPACE for term in line)

    def fitting(lines: list[Sequence[Term]]) -> int:
        return int(min(box.h / len(lines), box.w / max(map(length, lines))))

    half = (len(terms) + 1) // 2
    lines = max([terms], [terms[:half], terms[half:]], key=fitting)
    # A few sizes only, so that icons and figures come from their caches.
    size = fitting(lines) // 2 * 2
    if size < _SMALLEST and len(terms) > 2:
        formula(sheet, box, [*terms[:-2], ("more", "")], centred)
        return
    for at, line in enumerate(lines):
        x = box.x + centred * (box.w - size * (length(line) - _SPACE)) / 2
        y = box.centre[1] + (2 * at + 1 - len(lines)) * size // 2
        for icon, figure in line:
            before, width = (int(size * share) for share in _widths((icon, figure)))
            if icon == "coin":
                sheet.badge(icon, figure, int(x) + width // 2, y, width)
            else:
                if figure:
                    room = Box(int(x), y - size // 2, before - 1 - size // 24, size)
                    sheet.text(figure, room, size * 7 // 8, SOFT_INK if figure == "/" else INK, "right")
                sheet.icon(icon, int(x) + before + width // 2, y, width)
            x += before + width + _SPACE * size


def _blank_card(sheet: Sheet, head: Colour, icon: str, name: str, ink: Colour) -> Box:
    """Draw a card with only its heading, and return the box that is left below that."""
    box = sheet.box.inset(2)
    sheet.panel(sheet.box, DUNE, 16)
    sheet.panel(box, PAPER, 14)
    sheet.panel(box._replace(h=62), head, 14, flat_bottom=True)
    sheet.icon(icon, box.x + 30, box.y + 31, 42)
    sheet.text(name, Box(box.x + 58, box.y + 2, box.w - 66, 58), 42, ink, least=16)
    return Box(box.x, box.y + 62, box.w, box.h - 62)


def paint_order(sheet: Sheet, order: Order, language: str) -> None:
    head, ink = SUITS[order.colour]
    body = _blank_card(sheet, head, f"order-{order.colour}", title(order, Wording(language)), ink)
    formula(sheet, body.inset(10), cost_terms(order.cost), centred=True)


def paint_building(sheet: Sheet, building: Building, surcharge: int, note: str, language: str) -> None:
    """A building for sale: its price with any surcharge, what it does, and what its upgrades would do."""
    icon, head = KINDS[building.kind]
    body = _blank_card(sheet, head, icon, title(building, Wording(language)), INK)
    formula(sheet, Box(body.x + 10, body.y + 6, body.w - 84, 52), cost_terms(building.cost, surcharge))
    if note:
        sheet.text(note, Box(body.right - 74, body.y + 6, 66, 52), 22, SOFT_INK, "right", MEDIUM)
    foot = Box(body.x, body.y + 64, body.w, body.h - 64)
    sheet.panel(foot, LINEN, 14)
    sheet.fill(foot._replace(h=14), LINEN)
    formula(sheet, Box(foot.x + 10, foot.y + 4, foot.w - 20, 44), effect_terms(building, 1), centred=True)
    for level, cell in enumerate(Box(foot.x + 8, foot.y + 52, foot.w - 12, 28).columns(LEVELS - 1, 4), 2):
        sheet.text(LEVEL_NUMERALS[level - 1], cell._replace(w=22), 18, SOFT_INK, "centre")
        terms = effect_terms(building, level)
        if building.kind == "exporter":
            terms = [("crate", f"{building.levels[level - 1].rate}:1")]
        formula(sheet, cell._replace(x=cell.x + 25, w=cell.w - 25), terms)


def paint_owned(sheet: Sheet, building: Building, level: int, batch: int, new: bool, language: str) -> None:
    """A player's building. A loaded one is golden, and shows the recipe that it was loaded with."""
    box = sheet.box
    sheet.panel(box, GOLD if batch else PAPER, 10)
    name, head = title(building, Wording(language)), KINDS[building.kind][1]
    if box.w > 5 * box.h:
        label = box._replace(w=box.w // 2)
        sheet.panel(label, head, 10)
        sheet.fill(label._replace(x=label.w - 10, w=10), head)
        sheet.text(name, Box(56, 2, label.w - 62, box.h - 4), 32, least=14)
        plate, room = Box(7, 18, 43, box.h - 36), Box(label.w + 10, 12, box.w - label.w - 16, box.h - 24)
    else:
        sheet.panel(box._replace(h=30), head, 10, flat_bottom=True)
        sheet.text(name, Box(46, 1, box.w - 52, 29), 23, least=12)
        plate, room = Box(4, 3, 36, 24), Box(8, 33, box.w - 14, box.h - 36)
    sheet.panel(plate, INK, 7)
    sheet.text(LEVEL_NUMERALS[level - 1], plate.inset(3), plate.h * 4 // 5, WHITE, "centre")
    for icon in ["held"] * bool(batch) + ["latest"] * new:
        sheet.icon(icon, room.right - 13, room.centre[1], 26)
        room = room._replace(w=room.w - 28)
    formula(sheet, room, effect_terms(building, batch or level))
