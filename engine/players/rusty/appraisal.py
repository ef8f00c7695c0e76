"""What goods, buildings and orders are worth in points, worked out from the card set alone."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import mul
from statistics import fmean

from msgspec import Struct

from engine.rusty.cards import CardSet
from engine.rusty.goods import KINDS, NOTHING, beyond, covers, minus, plus
from engine.rusty.scoring import set_bonus
from engine.rusty.state import SALES, STORAGE


class Weights(Struct, frozen=True, cache_hash=True):
    """A player's weights. The defaults come from self-play."""

    order: float = 0.78  # Points for an order, before its sets.
    crate: float = 1.9
    forgone: float = 0.53  # In a last turn, the share of an order's goods that would have become crates.
    economy: float = 1.85
    competition: float = 0.95
    rivalry: float = 0.38  # How much the rivals' mean gain counts as a loss.
    kept: float = 1.16  # A good kept for the next turn, against its full worth.
    variety: float = 0.37  # The extra for the first good of a kind, or one that a processor needs.
    income: float = 1.16  # A good still to be made.
    unfed: float = 0.22  # A processor whose inputs the seat does not make.
    slack: float = 0.42  # A spare place in the warehouse, each turn, in goods.
    market: float = 0.19  # One more sale to the Royal Warehouse, each turn, in goods.
    exporter: float = 0.89
    gold: float = 0.97  # A gold coin with one turn left, against the goods that it stands for.
    gold_growth: float = 0.18  # The same, for each further turn.
    purse: float = 7.46  # Gold beyond this is hard to spend.
    saleable: float = 0.64  # The chance that the first good on the trade board finds a buyer.
    glut: float = 0.64  # How that chance shrinks with each further one.
    last_call: float = 0.93  # How much better both are just before the last round, for the last seat.
    asking: float = 0.6  # Prices on the trade board, against what the Royal Warehouse pays.
    order_pace: float = 1.48  # Orders drawn in a turn.
    crate_pace: float = 0.89


class Works(Struct, frozen=True):
    """What a seat's buildings add up to. Worths are points a turn."""

    income: float
    processing: float  # It starts a turn later than the rest.
    room: int  # Places in the warehouse that the next production leaves free.
    wanted: tuple[int, ...]  # Goods that are specially worth keeping.


# Buildings, each as its card and its level.
Estate = tuple[tuple[int, int], ...]


class Appraisal:
    def __init__(self, cards: CardSet, weights: Weights) -> None:
        self.cards = cards
        self.weights = weights
        # The Royal Warehouse's two prices say how goods compare, and the orders say what gold buys.
        fair = [(2 * good.sell + good.buy) / 3 for good in cards.chart]
        order = fmean(order.cost.gold + _dot(order.cost.bundle, fair) for order in cards.order)
        self.coin = _ORDER_WITH_SETS / order
        self.as_crates = [1 / cards.crate_rates[good.tier - 1] for good in cards.chart]
        self.goods = [
            max(crate, (crate + price * self.coin) / 2)
            for crate, price in zip(self.as_crates, fair, strict=True)
        ]
        self.cheapest = min(self.goods)
        self.works = lru_cache(maxsize=8192)(self._works)

    def worth(self, goods: Iterable[int]) -> float:
        return _dot(goods, self.goods)

    def crates(self, goods: Iterable[int]) -> float:
        return _dot(goods, self.as_crates)

    def _works(self, estate: Estate) -> Works:
        weights = self.weights
        levels = [self.cards.building[card].levels[level - 1] for card, level in estate]
        made = bought = NOTHING
        for level in levels:
            if level.takes.bundle == NOTHING:
                made = plus(made, level.makes.bundle)
        pool, processing = made, 0.0
        for level in levels:
            takes, makes = level.takes.bundle, level.makes.bundle
            if takes != NOTHING:
                missing = beyond(takes, pool)
                fed = 1.0 if covers(pool, takes) else weights.unfed * (1.5 - sum(missing) / sum(takes))
                processing += fed * (self.worth(makes) - self.worth(takes))
                bought = plus(bought, missing)
                pool = plus(minus(plus(pool, missing), takes), makes if fed == 1 else NOTHING)

        flow = sum(pool)
        room = STORAGE + sum(level.storage for level in levels) - flow
        sales = SALES + sum(level.sales for level in levels)
        goods = min(room, 0) + weights.slack * min(max(room, 0), 4) + weights.market * min(sales, flow)
        income = self.worth(made) + self.cheapest * goods + weights.exporter * self._exports(estate, pool)
        return Works(income, processing, max(room, 0), tuple(max(count, 1) for count in bought))

    def _exports(self, estate: Estate, pool: tuple[int, ...]) -> float:
        """What the seat's own rates for crates add to a turn's goods."""
        best = list(self.goods)
        for card, level in estate:
            if card in self.cards.building_exchanges:
                exchange = self.cards.building_exchanges[card][level - 1]
                for good in exchange.goods:
                    # Even a rate that orders beat is of use, for the goods that no order asks for.
                    gain = 1 / exchange.rate - (self.as_crates[good] + self.goods[good]) / 2
                    best[good] = max(best[good], self.goods[good] + self.weights.crate * gain)
        return sum((pool[good] + 0.5) * (best[good] - self.goods[good]) for good in KINDS)


_ORDER_WITH_SETS = 1.25
appraise = lru_cache(maxsize=16)(Appraisal)


def _dot(goods: Iterable[int], worths: list[float]) -> float:
    total: float = sum(map(mul, goods, worths))
    return total


@cache
def likely_set_bonus(counts: tuple[int, ...], more: int) -> float:
    """The bonus to expect after some more orders, whose colours are partly a matter of choice."""
    if not more:
        return set_bonus(counts)
    outcomes = [
        likely_set_bonus(tuple(sorted((*counts[:at], count + 1, *counts[at + 1 :]))), more - 1)
        for at, count in enumerate(counts)
    ]
    return (2 * fmean(outcomes) + max(outcomes)) / 3
