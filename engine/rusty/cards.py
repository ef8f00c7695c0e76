"""The shape of a Rusty Industry card set.

A building, an order or a character is known by its place in its list. Levels are counted from 1.
"""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine.protocol import Cards
from engine.rusty.goods import GOODS, KINDS, Bundle, GoodName

LEVELS = 3
SLOTS = 5  # On each track.

Name = Annotated[str, Meta(min_length=1, max_length=32)]
Count = Annotated[int, Meta(ge=0, le=9)]
Gold = Annotated[int, Meta(ge=0, le=50)]
Colour = Literal["red", "yellow", "green", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Kind = Literal["producer", "processor", "warehouse", "market", "exporter"]


class Goods(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    wood: Count = 0
    clay: Count = 0
    food: Count = 0
    sulphur: Count = 0
    brick: Count = 0
    iron: Count = 0
    cog: Count = 0

    @cached_property
    def bundle(self) -> Bundle:
        return tuple(getattr(self, good) for good in GOODS)


class Cost(Goods, frozen=True):
    gold: Gold = 0


class Good(Struct, frozen=True, forbid_unknown_fields=True):
    name: GoodName
    tier: Literal[1, 2]
    sell: Gold  # What the Royal Warehouse pays for one.
    buy: Gold  # What it charges.


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """What a building does at one level. Its kind says which of these apply."""

    takes: Goods = Goods()  # Processor.
    makes: Goods = Goods()  # Producer and processor.
    storage: Annotated[int, Meta(ge=0, le=30)] = 0  # Warehouse.
    sales: Annotated[int, Meta(ge=0, le=30)] = 0  # Market.
    rate: Count = 0  # Exporter: goods for one crate.


class Building(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name  # Buildings of one name are one type, and the basic ones form one pile.
    deck: Literal["basic", "auction"]
    kind: Kind
    cost: Cost
    levels: Annotated[tuple[Level, ...], Meta(min_length=LEVELS, max_length=LEVELS)]
    upgrades: Annotated[tuple[Cost, ...], Meta(min_length=LEVELS - 1, max_length=LEVELS - 1)]
    exports: Annotated[tuple[GoodName, ...], Meta(max_length=len(GOODS))] = ()  # In any mix.


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    colour: Colour
    cost: Cost


class Character(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name


class Exchange(Struct, frozen=True):
    """A way to get crates: `rate` of these goods, in any mix, for each."""

    goods: tuple[int, ...]
    rate: int
    building: int | None = None  # None for the two rates on the main board.


class CardSet(Cards, frozen=True, forbid_unknown_fields=True, dict=True, cache_hash=True):
    game: Literal["rusty"]
    # Goods for one crate, in tier 1 and in tier 2.
    crate_rates: Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(min_length=2, max_length=2)]
    surcharges: Annotated[tuple[Gold, ...], Meta(min_length=SLOTS, max_length=SLOTS)]  # From the left.
    good: tuple[Good, ...]
    building: tuple[Building, ...]
    order: tuple[Order, ...]
    character: tuple[Character, ...]
    format: Literal[1] = 1

    @cached_property
    def chart(self) -> tuple[Good, ...]:
        """The price chart, by good."""
        return tuple(sorted(self.good, key=lambda good: GOODS.index(good.name)))

    @cached_property
    def sell_prices(self) -> Bundle:
        return tuple(good.sell for good in self.chart)

    @cached_property
    def buy_prices(self) -> Bundle:
        return tuple(good.buy for good in self.chart)

    @cached_property
    def piles(self) -> tuple[tuple[int, ...], ...]:
        """The basic buildings by type, the cheapest first."""
        piles: dict[str, list[int]] = {}
        for card, building in enumerate(self.building):
            if building.deck == "basic":
                piles.setdefault(building.name, []).append(card)
        return tuple(
            tuple(sorted(pile, key=lambda card: self.building[card].cost.gold)) for pile in piles.values()
        )

    @cached_property
    def auction_cards(self) -> tuple[int, ...]:
        return tuple(card for card, building in enumerate(self.building) if building.deck == "auction")

    @cached_property
    def board_exchanges(self) -> tuple[Exchange, ...]:
        return tuple(
            Exchange(tuple(good for good in KINDS if self.chart[good].tier == tier), rate)
            for tier, rate in enumerate(self.crate_rates, 1)
        )

    @cached_property
    def building_exchanges(self) -> dict[int, tuple[Exchange, ...]]:
        """For each exporter, its exchange at each level."""
        return {
            card: tuple(
                Exchange(tuple(good for good in KINDS if GOODS[good] in building.exports), level.rate, card)
                for level in building.levels
            )
            for card, building in enumerate(self.building)
            if building.kind == "exporter"
        }
