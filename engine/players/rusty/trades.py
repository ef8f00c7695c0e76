"""What an exchange of goods is worth to each of two seats, at any price."""

from typing import NamedTuple

from engine.players.rusty.conduct import most_to_pay
from engine.players.rusty.valuation import Valuation
from engine.rusty.goods import NOTHING, Bundle, beyond, minus, plus
from engine.rusty.scoring import ECONOMY_A_POINT
from engine.rusty.state import SALES

MARGIN = 0.02  # A smaller gain is no reason to trade.


class Side(NamedTuple):
    """What the goods in a trade change for one of its two seats."""

    valuation: Valuation
    goods: float
    scored: int  # Economy points.

    def gold(self, pays: int) -> float:
        gold = self.valuation.position.state.gold[self.valuation.seat]
        return self.valuation.gold(gold - pays) - self.valuation.gold(gold)


def _resale(valuation: Valuation, stock: Bundle, takes: Bundle) -> float:
    """What received goods add to the seat's few sales to the Royal Warehouse, by replacing cheaper ones."""
    prices = valuation.position.cards.sell_prices
    cheapest = min(prices)

    def premium(held: Bundle) -> int:
        units = [price - cheapest for price, count in zip(prices, held, strict=True) for _ in range(count)]
        return sum(sorted(units)[-SALES:])

    return valuation.another * valuation.coin * (premium(plus(stock, takes)) - premium(stock))


def _side(valuation: Valuation, gives: Bundle, takes: Bundle) -> Side:
    position, seat, estate = valuation.position, valuation.seat, valuation.estate
    stock, posted = position.state.stock[seat], position.state.posted[seat]
    if gives == NOTHING:
        kept = valuation.stock(plus(stock, takes), estate) - valuation.stock(stock, estate)
        return Side(valuation, kept + _resale(valuation, stock, takes), 0)
    from_stock = beyond(gives, posted)
    rest = minus(stock, from_stock)
    goods = valuation.stock(rest, estate) - valuation.stock(stock, estate)
    # Goods that are not worth keeping might still be exported.
    goods = min(
        goods, -valuation.scaled(valuation.weights.exportable) * valuation.card_values.crates(from_stock)
    )
    if takes != NOTHING:
        goods += valuation.stock(plus(rest, takes), estate) - valuation.stock(rest, estate)
        goods += _resale(valuation, rest, takes)
    if from_stock != gives:
        goods += valuation.posted(beyond(posted, gives)) - valuation.posted(posted)
    return Side(valuation, goods, sum(position.scoring_goods(seat, gives, takes)))


def _race(side: Side, rival: Side) -> float:
    valuation = side.valuation
    return valuation.economy(side.scored) - valuation.overtaking(
        rival.valuation.seat, rival.scored, side.scored
    )


class Trade:
    """A trade of goods between two seats, seen from the first. Both are judged by what the table shows."""

    def __init__(self, mine: Valuation, theirs: Valuation, gives: Bundle, takes: Bundle) -> None:
        self.gives, self.takes = gives, takes
        self.mine, self.theirs = _side(mine, gives, takes), _side(theirs, takes, gives)
        self._races = _race(self.mine, self.theirs), _race(self.theirs, self.mine)

    def merits(self, pays: int) -> tuple[float, float]:
        """The trade's worth to each side at this price. Each counts part of the other's gain as a loss."""
        mine, theirs = self.mine, self.theirs
        own, other = mine.goods + mine.gold(pays), theirs.goods + theirs.gold(-pays)
        return (
            own + self._races[0] - mine.valuation.rivalry * max(other + theirs.scored / ECONOMY_A_POINT, 0),
            other + self._races[1] - theirs.valuation.rivalry * max(own + mine.scored / ECONOMY_A_POINT, 0),
        )


def payments(mine: Valuation, theirs: Valuation, gives: Bundle, takes: Bundle) -> range:
    """The sums that the first seat might pay, which are none if no fair price is within both seats' means.

    A negative sum is paid to the first seat.
    """
    cards, gold = mine.position.cards, mine.position.state.gold
    lowest = -min(gold[theirs.seat], most_to_pay(cards, takes, gives))
    return range(lowest, min(gold[mine.seat], most_to_pay(cards, gives, takes)) + 1)
