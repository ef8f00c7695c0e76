"""A seat's position as a list of numbers, from which its final score is estimated.

Goods are counted, or measured in the crates that they would fetch. Gold is measured in points.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.players.rusty.card_values import CardValues, Estate, likely_set_bonus
from engine.players.rusty.valuation import Valuation
from engine.rusty.cards import LEVELS, Level
from engine.rusty.goods import KINDS, NOTHING, Bundle, covers, minus, plus
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import ECONOMY_A_POINT, colour_counts, economy_points, set_bonus
from engine.rusty.state import INSTEAD_OF_BUILDING, SALES, STORAGE

# Each cap keeps a very unusual position within the range that the estimate was fitted to.
_MOST_CRATES = 8.0


class Supply(NamedTuple):
    """What a seat can do with a turn's goods."""

    goods: Bundle  # Those that its warehouse holds.
    crates: float  # What they would fetch as exports.
    size: int
    kinds: int
    sales: float  # What the Royal Warehouse would pay for as many as it buys.


class Plant(NamedTuple):
    """What a seat's buildings do."""

    recipes: tuple[Level, ...]  # Of the processors.
    rates: tuple[float, ...]  # The crates that each good fetches, at the seat's best rate.
    places: int
    sales: int


def sure_points(valuation: Valuation) -> float:
    """The points that a seat has already, with a third for each economy point."""
    position, seat = valuation.position, valuation.seat
    filled = position.filled[seat] or ()
    sets = set_bonus(colour_counts(position.cards, filled))
    return len(filled) + sets + position.state.crates[seat] + position.state.economy[seat] / ECONOMY_A_POINT


def gold_in_hand(position: RustyPosition, seat: int) -> int:
    """A seat's gold, with what ending its turn is about to bring."""
    return position.state.gold[seat] + INSTEAD_OF_BUILDING * (
        seat == position.state.turn and position.may_build
    )


def features(valuation: Valuation) -> dict[str, float]:
    """The features of a seat that has nothing more to do before its next turn."""
    position, seat, card_values = valuation.position, valuation.seat, valuation.card_values
    state, cards, estate = position.state, position.cards, valuation.estate
    plant, economy = _plant(card_values, estate), state.economy[seat]
    rivals = [other for rival, other in enumerate(state.economy) if rival != seat]
    counts = tuple(sorted(colour_counts(cards, position.filled[seat] or ())))
    gold = gold_in_hand(position, seat)
    left, batches, _ = _processed(plant, plus(state.stock[seat], position.production(seat)))
    supply = _supply(card_values, plant, left)
    orders = [cards.order[order].cost.bundle for order in state.orders if order is not None]
    buildings = [cards.building[pile[0]].cost.bundle for pile in state.piles if pile]
    upgrades = [cost.bundle for cost in map(position.upgrade_cost, state.built[seat]) if cost]
    return {
        "constant": 1,
        "seat": seat / (position.players - 1),
        "still to play": seat > state.turn,
        "economy rounding": economy_points(economy) - economy / ECONOMY_A_POINT,
        "economy race": valuation.race(),
        "economy rank": (economy > max(rivals)) - (economy < min(rivals)),
        "sets to come": likely_set_bonus(counts, min(round(valuation.turns + 0.5), 3)) - set_bonus(counts),
        "first gold": min(gold * card_values.coin, 0.4),
        "gold": min(gold * card_values.coin, 1.0),
        "spare gold": min(gold * card_values.coin, 2.5),
        "first listed goods": min(sum(state.posted[seat]), 2),
        "listed goods": min(sum(state.posted[seat]), 8),
        "stock": min(card_values.stock(estate, state.stock[seat]), _MOST_CRATES),
        "next crates": supply.crates,
        "next goods": supply.size,
        "next kinds": supply.kinds,
        "next sales": _supply(card_values, plant, plus(supply.goods, state.posted[seat])).sales,
        "next batches": _crates(plant, batches),
        "next orders": min(sum([covers(supply.goods, cost) for cost in orders]), 3),
        "next buildings": sum([covers(supply.goods, cost) for cost in buildings]) / max(len(buildings), 1),
        "next upgrades": min(sum([covers(supply.goods, cost) for cost in upgrades]), 3),
        **_building_features(card_values, estate),
    }


@lru_cache(maxsize=2048)
def _building_features(card_values: CardValues, estate: Estate) -> dict[str, float]:
    """What a seat's buildings yield in a turn when they feed each other, and how they could grow."""
    cards, plant = card_values.cards, _plant(card_values, estate)
    made, room = NOTHING, dict.fromkeys(("producer", "processor", "warehouse", "market", "exporter"), 0)
    for card, level in estate:
        building = cards.building[card]
        room[building.kind] += LEVELS - level
        if building.kind == "producer":
            made = plus(made, building.levels[level - 1].makes.bundle)
    left, batches, unfed = _processed(plant, made)
    supply, valued = _supply(card_values, plant, plus(left, batches)), card_values.works(estate)
    inputs = {good for card in cards.building for good in KINDS if card.levels[0].takes.bundle[good]}
    return {
        "crates a turn": supply.crates,
        "goods a turn": supply.size,
        "kinds a turn": supply.kinds,
        "sales a turn": supply.sales,
        "processes": batches != NOTHING,
        "unfed batches": _crates(plant, unfed),
        "spare inputs": min(max([left[good] for good in inputs], default=0), 3),
        "spare places": min(plant.places - supply.size, 6),
        "exporter's gain": supply.crates - min(card_values.crates(supply.goods), _MOST_CRATES),
        "producer upgrades": min(room["producer"], 6),
        "processor upgrades": min(room["processor"], 4),
        "warehouse upgrades": min(room["warehouse"], 2),
        "exporter upgrades": min(room["exporter"], 2),
        "income": min(valued.income, 2 * _MOST_CRATES),
        "processing": min(valued.processing, 2 * _MOST_CRATES),
    }


@lru_cache(maxsize=2048)
def _plant(card_values: CardValues, estate: Estate) -> Plant:
    cards, rates = card_values.cards, list(card_values.as_crates)
    levels = [cards.building[card].levels[level - 1] for card, level in estate]
    for card, level in estate:
        if card in cards.building_exchanges:
            exchange = cards.building_exchanges[card][level - 1]
            for good in exchange.goods:
                rates[good] = max(rates[good], 1 / exchange.rate)
    recipes = [level for level in levels if level.takes.bundle != NOTHING]
    return Plant(
        tuple(sorted(recipes, key=lambda recipe: -card_values.worth(recipe.makes.bundle))),
        tuple(rates),
        STORAGE + sum([level.storage for level in levels]),
        SALES + sum([level.sales for level in levels]),
    )


def _processed(plant: Plant, goods: Bundle) -> tuple[Bundle, Bundle, Bundle]:
    """The goods left once the processors are loaded, what those will make, and what the others could have."""
    made = unfed = NOTHING
    for recipe in plant.recipes:
        if covers(goods, recipe.takes.bundle):
            goods, made = minus(goods, recipe.takes.bundle), plus(made, recipe.makes.bundle)
        else:
            unfed = plus(unfed, recipe.makes.bundle)
    return goods, made, unfed


def _supply(card_values: CardValues, plant: Plant, goods: Bundle) -> Supply:
    kept, room = list(NOTHING), plant.places
    for good in sorted(KINDS, key=lambda good: -plant.rates[good]):
        kept[good] = min(goods[good], room)
        room -= kept[good]
    prices = sorted([card_values.cards.sell_prices[good] for good in KINDS for _ in range(kept[good])])
    return Supply(
        tuple(kept),
        _crates(plant, kept),
        min(sum(kept), 20),
        sum(map(bool, kept)),
        min(sum(prices[-plant.sales :]) * card_values.coin, 3),
    )


def _crates(plant: Plant, goods: Sequence[int]) -> float:
    return min(sum([count * rate for count, rate in zip(goods, plant.rates, strict=True)]), _MOST_CRATES)
