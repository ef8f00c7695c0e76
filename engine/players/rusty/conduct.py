"""Limits that computers, hints and ready-made offers keep to, even where breaking one would score.

The rules allow gifts, buying back what was just sold, and any price. At a table these look like collusion or
like a mistake.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.rusty.cards import CardSet
from engine.rusty.goods import KINDS, NOTHING, Bundle, covers, worth
from engine.rusty.state import State


def lowest_prices(cards: CardSet) -> Bundle:
    """The least that each good is sold for: half of what the Royal Warehouse pays, and at least 1 gold."""
    return _halved(cards.sell_prices)


@lru_cache(maxsize=32)
def _halved(prices: Bundle) -> Bundle:
    return tuple([max(1, price // 2) for price in prices])


def most_to_pay(cards: CardSet, gives: Bundle, takes: Bundle) -> int:
    """The most gold that a seat adds to its side of a deal. If it is negative, the seat must be paid.

    A buyer pays no more than the Royal Warehouse asks. A seller gets at least the lowest prices, in gold
    or in goods at what the Royal Warehouse pays for them.
    """
    if gives == NOTHING:
        return worth(takes, cards.buy_prices)
    return worth(takes, cards.sell_prices) - worth(gives, lowest_prices(cards))


class Terms(NamedTuple):
    """A deal as one of its two seats sees it."""

    gives: Bundle
    takes: Bundle
    pays: int

    def beats(self, other: "Terms") -> bool:
        """Whether these terms are better in goods or in gold, and worse in neither."""
        return (
            self.pays <= other.pays
            and self != other
            and covers(other.gives, self.gives)
            and covers(self.takes, other.takes)
        )

    def contradicts(self, other: "Terms") -> bool:
        """Whether one of two quotes is for more goods than the other, and yet not for more gold."""
        return self[:2] != other[:2] and (self.beats(other) or other.beats(self))


class Commitments:
    """What a seat has done in this turn, and so will not undo or contradict before the turn ends."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat
        self.listed: set[int] = set()
        self.not_to_acquire: set[int] = set()
        self.not_to_list: set[int] = set()
        for actor, handling, goods in state.handled:
            if actor == seat:
                kinds = _kinds(goods)
                (self.not_to_list if handling == "acquired" else self.not_to_acquire).update(kinds)
                if handling == "listed":
                    self.listed.update(kinds)
        # A sale takes goods from the trade board first, so it would undo a listing.
        self.not_to_sell = self.not_to_list | self.listed

    def saleable(self, goods: Bundle) -> Bundle:
        """Those of these goods that the seat may sell."""
        return without(goods, self.not_to_sell)

    def allows(self, gives: Bundle, takes: Bundle) -> bool:
        """Whether the seat may exchange these goods. A good on both sides would be sold and bought back."""
        given, taken = _kinds(gives), _kinds(takes)
        return (
            self.not_to_sell.isdisjoint(given)
            and self.not_to_acquire.isdisjoint(taken)
            and given.isdisjoint(taken)
        )

    def may_quote(self, terms: Terms) -> bool:
        """Whether an offer on these terms agrees with all that the seat has offered in this turn."""
        return not any(
            terms.contradicts(Terms(offer.gives, offer.takes, offer.gold))
            for offer in self._state.quoted
            if offer.seat == self._seat
        )


@lru_cache(maxsize=1024)
def _kinds(goods: Bundle) -> frozenset[int]:
    return frozenset([good for good in KINDS if goods[good]])


def without(goods: Bundle, kinds: set[int]) -> Bundle:
    return tuple([0 if good in kinds else goods[good] for good in KINDS]) if kinds else goods
