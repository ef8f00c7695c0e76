"""What makes a Rusty Industry card set playable."""

from collections.abc import Iterator
from enum import StrEnum

from engine.faults import Fault
from engine.rusty.cards import COLOURS, Building, CardSet, Kind, Level
from engine.rusty.goods import GOODS, NOTHING
from engine.spelling import suggestion

BASIC_BUILDINGS, AUCTION_BUILDINGS, PILES, ORDERS, CHARACTERS = 36, 30, 6, 48, 4

_LEVEL_FIELDS: dict[Kind, tuple[str, ...]] = {
    "producer": ("makes",),
    "processor": ("takes", "makes"),
    "warehouse": ("storage",),
    "market": ("sales",),
    "exporter": ("rate",),
}


class Flaw(StrEnum):
    BASIC_COUNT = "fault-rusty-basic-count"
    AUCTION_COUNT = "fault-rusty-auction-count"
    PILE_COUNT = "fault-rusty-pile-count"
    STRAY_PILE = "fault-rusty-stray-pile"
    ORDER_COUNT = "fault-rusty-order-count"
    CHARACTER_COUNT = "fault-rusty-character-count"
    GOOD_COUNT = "fault-rusty-good-count"
    EMPTY_TIER = "fault-rusty-empty-tier"
    FREE_GOLD = "fault-rusty-free-gold"
    FREE_ORDER = "fault-rusty-free-order"
    MISSING_COLOUR = "fault-rusty-missing-colour"
    FIELD_NEEDED = "fault-rusty-field-needed"
    FIELD_UNUSED = "fault-rusty-field-unused"
    MIXED_TYPE = "fault-rusty-mixed-type"


def card_faults(cards: CardSet) -> list[Fault]:
    return [*_counts(cards), *_piles(cards), *_chart(cards), *_buildings(cards), *_orders(cards)]


def _counts(cards: CardSet) -> Iterator[Fault]:
    for flaw, table, found, expected in (
        (Flaw.BASIC_COUNT, "building", sum(map(len, cards.piles)), BASIC_BUILDINGS),
        (Flaw.AUCTION_COUNT, "building", len(cards.auction_cards), AUCTION_BUILDINGS),
        (Flaw.ORDER_COUNT, "order", len(cards.order), ORDERS),
        (Flaw.CHARACTER_COUNT, "character", len(cards.character), CHARACTERS),
    ):
        if found != expected:
            yield Fault(flaw, (table,), {"found": found, "expected": expected})


def _piles(cards: CardSet) -> Iterator[Fault]:
    """With too many piles, the smallest are taken for slips, if they are smaller than all the others."""
    piles = sorted(cards.piles, key=len, reverse=True)
    count: dict[str, int | str] = {"found": len(piles), "expected": PILES}
    if len(piles) > PILES and len(piles[PILES]) < len(piles[PILES - 1]):
        names = [cards.building[pile[0]].name for pile in piles[:PILES]]
        for place in sorted(card for pile in piles[PILES:] for card in pile):
            name = cards.building[place].name
            facts = {**count, "name": name, **suggestion(name, names)}
            yield Fault(Flaw.STRAY_PILE, ("building", place, "name"), facts)
    elif len(piles) != PILES:
        yield Fault(Flaw.PILE_COUNT, ("building",), count)


def _chart(cards: CardSet) -> Iterator[Fault]:
    for name in GOODS:
        found = sum(good.name == name for good in cards.good)
        if found != 1:
            yield Fault(Flaw.GOOD_COUNT, ("good",), {"name": name, "found": found})
    for tier in (1, 2):
        if all(good.tier != tier for good in cards.good):
            yield Fault(Flaw.EMPTY_TIER, ("good",), {"tier": tier})
    for place, good in enumerate(cards.good):
        if good.sell >= good.buy:
            yield Fault(Flaw.FREE_GOLD, ("good", place, "sell"), {"sell": good.sell, "buy": good.buy})


def _buildings(cards: CardSet) -> Iterator[Fault]:
    kinds: dict[str, Kind] = {}
    for place, building in enumerate(cards.building):
        kind = kinds.setdefault(building.name, building.kind)
        if kind != building.kind:
            yield Fault(Flaw.MIXED_TYPE, ("building", place, "kind"), {"kind": kind})
        yield from _fields(place, building)


def _fields(place: int, building: Building) -> Iterator[Fault]:
    """Each field that the building's kind calls for is given, and no other."""
    kind, blank = building.kind, Level()
    fields: list[tuple[tuple[str | int, ...], bool, bool]] = [
        (("exports",), bool(building.exports), kind == "exporter")
    ]
    for at, level in enumerate(building.levels):
        for field in Level.__struct_fields__:
            given = getattr(level, field) != getattr(blank, field)
            fields.append((("levels", at, field), given, field in _LEVEL_FIELDS[kind]))
    for path, given, needed in fields:
        if given != needed:
            flaw = Flaw.FIELD_NEEDED if needed else Flaw.FIELD_UNUSED
            yield Fault(flaw, ("building", place, *path), {"kind": kind, "field": path[-1]})


def _orders(cards: CardSet) -> Iterator[Fault]:
    for colour in COLOURS:
        if all(order.colour != colour for order in cards.order):
            yield Fault(Flaw.MISSING_COLOUR, ("order",), {"colour": colour})
    for place, order in enumerate(cards.order):
        if order.cost.bundle == NOTHING and not order.cost.gold:
            yield Fault(Flaw.FREE_ORDER, ("order", place, "cost"))
