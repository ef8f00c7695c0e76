"""What a seat's holdings are worth to it, given the time that is left."""

from functools import cached_property
from math import tanh
from operator import mul

from engine.players.rusty.appraisal import Appraisal, Taste, Works, likely_set_bonus
from engine.rusty.cards import COLOURS
from engine.rusty.goods import KINDS, NOTHING, Bundle
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import COMPETITION, ECONOMY_A_POINT, colour_counts, economy_points
from engine.rusty.state import HIGHEST_PRICE

_ECONOMY_A_TURN = 1.5  # What a seat can count on from later sales.


def turns_left(position: RustyPosition, seat: int, taste: Taste) -> float:
    """The turns that a seat has yet to begin. A fraction is a chance."""
    state, players = position.state, position.players
    waiting = seat > state.turn
    if state.last_round is not None:
        return state.last_round - state.round + waiting
    orders = state.orders_left - max(1, state.orders.count(None))
    # Hardly anyone exports in the first rounds.
    crates = state.crates_left / taste.crate_pace + players * max(0, 3 - state.round)
    turns = state.turn + min(orders / taste.order_pace, crates)
    most = (state.turn + max(orders, 0)) // players
    return min(max(turns / players - 0.35, 0), most) + state.extra_lap + waiting


class Outlook:
    """Worths are in points. Only differences between two of them mean anything."""

    def __init__(self, position: RustyPosition, seat: int, appraisal: Appraisal, turns: float) -> None:
        state, taste = position.state, appraisal.taste
        self.position, self.seat, self.appraisal, self.taste = position, seat, appraisal, taste
        self.turns = turns
        self.another = another = min(turns, 1.0)  # The chance of another turn.
        self.coin = appraisal.coin * (0.02 + another * taste.gold + (turns - another) * taste.gold_growth)
        self.estate = tuple([(card, state.level[card]) for card in state.built[seat]])
        self.works = appraisal.works(self.estate)
        # Goods left at the end still break ties.
        self._kept = 0.01 + another * taste.kept
        rivals = state.economy[:seat] + state.economy[seat + 1 :]
        self._best_rival, self._worst_rival = max(rivals), min(rivals)
        self._economy = state.economy[seat]
        self._standings: dict[int, float] = {}
        self.sale = self.economy(1) + 0.1 * (turns == 0)  # About what one more economy point is worth.
        # Later seats may still buy from the trade board after this seat's last turn.
        later = (position.players - 1 - state.turn) / (position.players - 1)
        self._buyers = taste.saleable * (another + (1 - another) * later)

    def gold(self, gold: int) -> float:
        purse = self.taste.purse
        return self.coin * (gold if gold <= purse else purse + (gold - purse) / 3)

    def stock(self, stock: Bundle, works: Works) -> float:
        """Goods kept until the next turn, when those that the warehouse cannot hold are lost."""
        appraisal = self.appraisal
        worth: float = sum(map(mul, stock, appraisal.goods))
        worth += self.taste.variety * sum(map(mul, map(min, stock, works.wanted), appraisal.goods))
        lost = sum(stock) - works.room
        return self._kept * (worth - lost * appraisal.cheapest * 0.95 if lost > 0 else worth)

    def buildings(self, works: Works) -> float:
        return self.taste.income * (
            works.income * self.turns + works.processing * (self.turns - self.another)
        )

    def asking(self, good: int) -> int:
        """The price to ask. With no turn left to spend gold in, only the economy point matters."""
        price = self.position.cards.sell_prices[good] * self.taste.asking * (0.5 + self.another / 2)
        return min(round(price), HIGHEST_PRICE)

    def posted(self, posted: Bundle) -> float:
        """Goods on the trade board: some find a buyer, and the Royal Warehouse may take the rest."""
        if posted == NOTHING:
            return 0.0
        prices, allowance = self.position.cards.sell_prices, self.position.state.allowance[self.seat]
        guarded, glut = self.position.state.wash_guard, self.taste.glut
        worth, chance = 0.0, self._buyers
        for good in KINDS:
            for nth in range(posted[good]):
                point = self.sale if not guarded or nth < allowance[good] else 0.0
                worth += chance * (point + prices[good] * self.coin)
                chance *= glut
        return worth

    def economy(self, change: int) -> float:
        return self._standing(self._economy + change) - self._standing(self._economy) if change else 0.0

    def _standing(self, economy: int) -> float:
        known = self._standings.get(economy)
        if known is not None:
            return known
        later = economy + _ECONOMY_A_TURN * self.turns
        smooth = later / ECONOMY_A_POINT if later >= 0 else later
        exact = (1 - self.another) * 0.8
        spread = 1 + 2 * self.turns**0.5
        places = tanh((economy - self._best_rival) / spread) + tanh((economy - self._worst_rival) / spread)
        points = exact * economy_points(economy) + (1 - exact) * smooth
        worth: float = self.taste.economy * (points + self.taste.competition * COMPETITION * places / 2)
        self._standings[economy] = worth
        return worth

    def orders(self) -> dict[str, float]:
        """What filling an order of each colour is worth."""
        counts = colour_counts(self.position.cards, self.position.filled[self.seat] or ())
        more = min(round(self.turns), 3)
        now = likely_set_bonus(tuple(sorted(counts)), more)
        return {
            colour: self.taste.order
            + likely_set_bonus(tuple(sorted((*counts[:at], counts[at] + 1, *counts[at + 1 :]))), more)
            - now
            for at, colour in enumerate(COLOURS)
        }

    def holdings(self, gold: int, stock: Bundle, posted: Bundle) -> float:
        return self.gold(gold) + self.stock(stock, self.works) + self.posted(posted)

    @cached_property
    def present(self) -> float:
        state, seat = self.position.state, self.seat
        return self.holdings(state.gold[seat], state.stock[seat], state.posted[seat])

    def help_given(self, gold: int, economy: int) -> float:
        """What it costs this seat that a rival gets these."""
        return self.taste.rivalry * (gold * self.coin + economy * _RIVALS_POINT)


_RIVALS_POINT = 0.5  # An economy point, with its weight in the competition.
