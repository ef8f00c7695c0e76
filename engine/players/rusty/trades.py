"""What an exchange of goods is worth to each of two seats, at any price."""

from typing import NamedTuple

from engine.players.rusty.outlook import Outlook
from engine.rusty.goods import NOTHING, Bundle, beyond, minus, plus, worth
from engine.rusty.scoring import ECONOMY_A_POINT
from engine.rusty.state import SALES

MARGIN = 0.02  # A smaller gain is no reason to trade.


class Side(NamedTuple):
    """What the goods in a trade change for one of its two seats."""

    outlook: Outlook
    goods: float
    scored: int  # Economy points.

    def gold(self, pays: int) -> float:
        gold = self.outlook.position.state.gold[self.outlook.seat]
        return self.outlook.gold(gold - pays) - self.outlook.gold(gold)


def _resale(outlook: Outlook, stock: Bundle, takes: Bundle) -> float:
    """What received goods add to the seat's few sales to the Royal Warehouse, by replacing cheaper ones."""
    prices = outlook.position.cards.sell_prices
    cheapest = min(prices)

    def premium(held: Bundle) -> int:
        units = [price - cheapest for price, count in zip(prices, held, strict=True) for _ in range(count)]
        return sum(sorted(units)[-SALES:])

    return outlook.another * outlook.coin * (premium(plus(stock, takes)) - premium(stock))


def _side(outlook: Outlook, gives: Bundle, takes: Bundle) -> Side:
    position, seat, estate = outlook.position, outlook.seat, outlook.estate
    stock, posted = position.state.stock[seat], position.state.posted[seat]
    if gives == NOTHING:
        kept = outlook.stock(plus(stock, takes), estate) - outlook.stock(stock, estate)
        return Side(outlook, kept + _resale(outlook, stock, takes), 0)
    from_stock = beyond(gives, posted)
    rest = minus(stock, from_stock)
    goods = outlook.stock(rest, estate) - outlook.stock(stock, estate)
    # Goods that are not worth keeping might still be exported.
    goods = min(goods, -outlook.scaled(outlook.weights.exportable) * outlook.appraisal.crates(from_stock))
    if takes != NOTHING:
        goods += outlook.stock(plus(rest, takes), estate) - outlook.stock(rest, estate)
        goods += _resale(outlook, rest, takes)
    if from_stock != gives:
        goods += outlook.posted(beyond(posted, gives)) - outlook.posted(posted)
    return Side(outlook, goods, sum(position.scoring_goods(seat, gives, takes)))


def _race(side: Side, rival: Side) -> float:
    outlook = side.outlook
    return outlook.economy(side.scored) - outlook.overtaking(rival.outlook.seat, rival.scored, side.scored)


class Trade:
    """A trade of goods between two seats, seen from the first. Both are judged by what the table shows."""

    def __init__(self, mine: Outlook, theirs: Outlook, gives: Bundle, takes: Bundle) -> None:
        self.gives, self.takes = gives, takes
        self.mine, self.theirs = _side(mine, gives, takes), _side(theirs, takes, gives)
        self._races = _race(self.mine, self.theirs), _race(self.theirs, self.mine)

    def merits(self, pays: int) -> tuple[float, float]:
        """The trade's worth to each side at this price. Each counts part of the other's gain as a loss."""
        mine, theirs = self.mine, self.theirs
        own, other = mine.goods + mine.gold(pays), theirs.goods + theirs.gold(-pays)
        return (
            own + self._races[0] - mine.outlook.rivalry * max(other + theirs.scored / ECONOMY_A_POINT, 0),
            other + self._races[1] - theirs.outlook.rivalry * max(own + mine.scored / ECONOMY_A_POINT, 0),
        )

    def payments(self) -> range:
        """The sums that the first seat might pay. A negative sum is paid to it.

        Nobody pays more than the Royal Warehouse asks: an absurd price looks like a trick.
        """
        position = self.mine.outlook.position
        gold, prices = position.state.gold, position.cards.buy_prices
        lowest = -min(gold[self.theirs.outlook.seat], worth(self.gives, prices))
        return range(lowest, min(gold[self.mine.outlook.seat], worth(self.takes, prices)) + 1)
