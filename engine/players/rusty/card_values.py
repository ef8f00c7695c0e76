"""What goods, buildings and orders are worth in points, worked out from the card set alone."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import mul
from statistics import fmean

from msgspec import Struct

from engine.players.rusty.weights import Weights
from engine.rusty.cards import CardSet, Level
from engine.rusty.goods import KINDS, NOTHING, Bundle, beyond, minus, plus
from engine.rusty.scoring import set_bonus
from engine.rusty.state import SALES, STORAGE

_ORDER_WITH_SETS = 1.25
_USEFUL_SLACK = 4
_HOARD = 0.03  # Goods that will be discarded are worth this share, which still tells one from another.


class Works(Struct, frozen=True):
    """What a seat's buildings produce together. Worths are in points a turn."""

    income: float
    processing: float  # The income that processors add, which starts a turn later than the rest.
    room: int  # Places in the warehouse that the next production leaves free.
    displaced: float  # What each good beyond those places costs.
    lacking: Bundle  # Inputs that the processors need and the seat does not make.
    wanted: Bundle  # Goods that are specially worth keeping,
    extra: tuple[float, ...]  # and by how much each.


# A seat's buildings, sorted, each as its card and its level. Of cards that work alike, the first is named.
Estate = tuple[tuple[int, int], ...]


class CardValues:
    def __init__(self, cards: CardSet, weights: Weights) -> None:
        self.cards = cards
        self.weights = weights
        # The Royal Warehouse's two prices say how goods compare, and the orders say what gold buys.
        fair = [(2 * good.sell + good.buy) / 3 for good in cards.chart]
        order = fmean(order.cost.gold + _dot(order.cost.bundle, fair) for order in cards.order)
        self.coin = _ORDER_WITH_SETS / order
        self.as_crates = [1 / cards.crate_rates[good.tier - 1] for good in cards.chart]
        self.goods = [
            (weights.any_good + weights.as_crate * crate + weights.as_price * price * self.coin) / 2
            for crate, price in zip(self.as_crates, fair, strict=True)
        ]
        self.cheapest = min(self.goods)
        self.dearest_sale = max(cards.sell_prices)
        designs = [(building.levels, building.exports) for building in cards.building]
        self.design = [designs.index(design) for design in designs]
        self.works = lru_cache(maxsize=2048)(self._works)
        self.stock = lru_cache(maxsize=4096)(self._stock)

    def worth(self, goods: Iterable[int]) -> float:
        return _dot(goods, self.goods)

    def crates(self, goods: Iterable[int]) -> float:
        return _dot(goods, self.as_crates)

    def estate(self, buildings: Iterable[tuple[int, int]]) -> Estate:
        return tuple(sorted([(self.design[card], level) for card, level in buildings]))

    def _stock(self, estate: Estate, stock: Bundle) -> float:
        """The worth of goods kept until the next turn, when those that the warehouse cannot hold are lost."""
        works = self.works(estate)
        worth = self.worth(stock) + _dot(map(min, stock, works.wanted), works.extra)
        lost = sum(beyond(stock, works.lacking)) - works.room
        return max(worth - lost * works.displaced, worth * _HOARD) if lost > 0 else worth

    def _works(self, estate: Estate) -> Works:
        weights = self.weights
        levels = [self.cards.building[card].levels[level - 1] for card, level in estate]
        places = STORAGE + sum([level.storage for level in levels])
        made = NOTHING
        for level in levels:
            if level.takes.bundle == NOTHING:
                made = plus(made, level.makes.bundle)
        pool, lacking, gains = self._processed(made, levels)

        floors = self._floors(estate)
        raw, final = self._units(made, floors), self._units(pool, floors)
        flow = round(sum(pool))
        sales = SALES + sum([level.sales for level in levels])
        comfort = weights.slack * min(max(places - flow, 0), _USEFUL_SLACK)
        comfort += weights.market * min(sales, places, flow)
        # What the warehouse cannot hold is worth nothing, however dear.
        income, processed = _best(raw, places), _best(final, places)
        return Works(
            income + comfort,
            max(processed - income - weights.unfed * self.worth(lacking), 0),
            max(places - flow, 0),
            max(self.cheapest, final[places - 1][0] if len(final) >= places else 0),
            lacking,
            tuple([lacking[good] or int(not pool[good]) for good in KINDS]),
            tuple([max(gains[good], weights.variety * self.goods[good]) for good in KINDS]),
        )

    def _processed(self, made: Bundle, levels: Sequence[Level]) -> tuple[list[float], Bundle, list[float]]:
        """A turn's goods once the processors run, the inputs that they lack, and what each of those adds."""
        weights, spare, lacking = self.weights, made, NOTHING
        pool, gains = list(map(float, made)), [0.0] * len(made)
        recipes = [(level.takes.bundle, level.makes.bundle) for level in levels if any(level.takes.bundle)]
        # Cheap inputs come first, since their processors may feed the others.
        for takes, makes in sorted(recipes, key=lambda recipe: self.worth(recipe[0]) / sum(recipe[0])):
            if (added := self.worth(minus(makes, takes)) + weights.own_make * sum(minus(makes, takes))) <= 0:
                continue
            missing = beyond(takes, spare)
            chance = weights.unfed ** (sum(missing) / sum(takes))
            for good in KINDS:
                pool[good] += chance * (makes[good] - takes[good] + missing[good])
                if missing[good]:
                    gains[good] = weights.feed * added / sum(takes)
            lacking = plus(lacking, missing)
            spare = plus(beyond(spare, takes), NOTHING if any(missing) else makes)
        return pool, lacking, gains

    def _floors(self, estate: Estate) -> list[float]:
        """The least that each good is worth: its share of a crate, at the seat's best rate of export."""
        floors = list(map(min, self.as_crates, self.goods))
        for card, level in estate:
            if card in self.cards.building_exchanges:
                exchange = self.cards.building_exchanges[card][level - 1]
                for good in exchange.goods:
                    floors[good] = max(floors[good], self.weights.exporter / exchange.rate)
        return floors

    def _units(self, pool: Sequence[float], floors: Sequence[float]) -> list[tuple[float, float]]:
        """Each good's worth and chance of being made, the best first. More of a kind are worth less."""
        units, plenty = [], self.weights.plenty
        for count, worth, floor in zip(pool, self.goods, floors, strict=True):
            above = max(worth - floor, 0)
            while count > 0:
                units.append((floor + above + self.weights.own_make, min(count, 1)))
                count, above = count - 1, above * plenty
        return sorted(units, reverse=True)


values_of = lru_cache(maxsize=32)(CardValues)


def _best(units: Iterable[tuple[float, float]], places: float) -> float:
    total = 0.0
    for worth, chance in units:
        total += worth * min(chance, places)
        if (places := places - chance) <= 0:
            break
    return total


def _dot(goods: Iterable[int], worths: Sequence[float]) -> float:
    total: float = sum(map(mul, goods, worths))
    return total


@cache
def likely_set_bonus(counts: tuple[int, ...], more: int) -> float:
    """The set bonus to expect after `more` further orders, whose colours the seat can partly choose."""
    if not more:
        return set_bonus(counts)
    outcomes = [likely_set_bonus(after, more - 1) for after in _one_more(counts)]
    return (2 * fmean(outcomes) + max(outcomes)) / 3


@cache
def set_gains(counts: tuple[int, ...], more: int) -> list[float]:
    """For each colour, what filling an order of that colour adds to the likely set bonus."""
    now = likely_set_bonus(tuple(sorted(counts)), more)
    return [likely_set_bonus(after, more) - now for after in _one_more(counts)]


def _one_more(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [tuple(sorted((*counts[:at], count + 1, *counts[at + 1 :]))) for at, count in enumerate(counts)]
