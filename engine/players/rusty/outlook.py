"""What a seat's holdings are worth to it, given the time that is left."""

from functools import cached_property
from math import sqrt, tanh

from engine.players.rusty.appraisal import Appraisal, Weights, Works, likely_set_bonus
from engine.rusty.actions import Take
from engine.rusty.cards import COLOURS
from engine.rusty.goods import KINDS, NOTHING, Bundle, only
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import COMPETITION, ECONOMY_A_POINT, colour_counts, economy_points
from engine.rusty.state import HIGHEST_PRICE

_ECONOMY_A_TURN = 1.5  # What a seat can count on from later sales.


def turns_left(position: RustyPosition, seat: int, weights: Weights) -> float:
    """The turns that a seat has yet to begin. A fraction is a chance."""
    state, players = position.state, position.players
    waiting = seat > state.turn
    if state.last_round is not None:
        return state.last_round - state.round + waiting
    orders = position.orders_after_refill()
    # Hardly anyone exports in the first rounds.
    crates = state.crates_left / weights.crate_pace + players * max(0, 3 - state.round)
    turns = state.turn + min(orders / weights.order_pace + state.final_round, crates)
    most = (state.turn + orders + state.final_round) // players
    return min(max(turns / players - 0.35, 0), most) + state.extra_lap + waiting


class Outlook:
    """Worths are in points. Only differences between two of them mean anything."""

    def __init__(self, position: RustyPosition, seat: int, appraisal: Appraisal, turns: float) -> None:
        state, weights = position.state, appraisal.weights
        self.position, self.seat, self.appraisal, self.weights = position, seat, appraisal, weights
        self.turns = turns
        self.another = another = min(turns, 1.0)  # The chance of another turn.
        self.coin = appraisal.coin * (0.02 + another * weights.gold + (turns - another) * weights.gold_growth)
        self.estate = tuple([(card, state.level[card]) for card in state.built[seat]])
        self.works = appraisal.works(self.estate)
        # Goods left at the end still break ties.
        self._kept = 0.01 + another * weights.kept
        self.rivalry = weights.rivalry / (position.players - 1)
        self._economy = state.economy[seat]
        self._standings: dict[int, float] = {}
        self._helps: dict[Take, float] = {}
        # In the last turn one economy point may be worth nothing, while two or three are not.
        self._sale = self.economy(1) + (0 if turns else 0.1)
        # Later seats may still buy from the trade board after this seat's last turn.
        later = (position.players - 1 - state.turn) / (position.players - 1)
        self._buyers = weights.saleable * (another + (1 - another) * later)
        # In the last round, those who have played take no offers. A late seat must post its goods before.
        last_call = weights.last_call * (1 - later) * max(0, 1 - abs(turns - 1))
        self._buyers += (1 - self._buyers) * last_call
        self._glut = weights.glut + (1 - weights.glut) * last_call

    def gold(self, gold: int) -> float:
        purse = self.weights.purse
        return self.coin * (gold if gold <= purse else purse + (gold - purse) / 3)

    def stock(self, stock: Bundle, works: Works) -> float:
        """Goods kept until the next turn, when those that the warehouse cannot hold are lost."""
        appraisal = self.appraisal
        worth = appraisal.worth(stock) + self.weights.variety * appraisal.worth(map(min, stock, works.wanted))
        lost = sum(stock) - works.room
        return self._kept * (worth - lost * appraisal.cheapest * 0.95 if lost > 0 else worth)

    def buildings(self, works: Works) -> float:
        return self.weights.income * (
            works.income * self.turns + works.processing * (self.turns - self.another)
        )

    def asking(self, good: int) -> int:
        """The price to ask. With no turn left to spend gold in, only the economy point matters."""
        price = self.position.cards.sell_prices[good] * self.weights.asking * (0.5 + self.another / 2)
        return min(round(price), HIGHEST_PRICE)

    def posted(self, posted: Bundle) -> float:
        """Goods on the trade board: some find a buyer, and the Royal Warehouse may take the rest."""
        if posted == NOTHING:
            return 0.0
        prices, allowance = self.position.cards.sell_prices, self.position.state.allowance[self.seat]
        guarded, glut = self.position.state.wash_guard, self._glut
        worth, chance = 0.0, self._buyers
        for good in KINDS:
            for nth in range(posted[good]):
                point = self._sale if not guarded or nth < allowance[good] else 0.0
                worth += chance * (point + prices[good] * self.coin)
                chance *= glut
        return worth

    def economy(self, change: int) -> float:
        return self._standing(self._economy + change) - self._standing(self._economy) if change else 0.0

    def _standing(self, economy: int) -> float:
        if economy not in self._standings:
            later = economy + _ECONOMY_A_TURN * self.turns
            smooth = later / ECONOMY_A_POINT if later >= 0 else later
            exact = (1 - self.another) * 0.8
            points = self.weights.economy * (exact * economy_points(economy) + (1 - exact) * smooth)
            self._standings[economy] = points + self._place(economy)
        return self._standings[economy]

    def _place(self, economy: int, rival: int | None = None, scored: int = 0) -> float:
        """What to expect of the competition, perhaps after a rival has scored."""
        others = [
            points + (scored if seat == rival else 0)
            for seat, points in enumerate(self.position.state.economy)
            if seat != self.seat
        ]
        spread = 1 + 2 * sqrt(self.turns)
        leads = tanh((economy - max(others)) / spread) + tanh((economy - min(others)) / spread)
        return self.weights.competition * COMPETITION * leads / 2

    def overtaking(self, rival: int, scored: int, own: int = 0) -> float:
        """What a rival's economy points cost this seat in the competition, once it has scored its own."""
        economy = self._economy + own
        return self._place(economy) - self._place(economy, rival, scored) if scored else 0.0

    def orders(self) -> dict[str, float]:
        """What filling an order of each colour is worth."""
        counts = colour_counts(self.position.cards, self.position.filled[self.seat] or ())
        more = min(round(self.turns), 3)
        now = likely_set_bonus(tuple(sorted(counts)), more)
        return {
            colour: self.weights.order
            + likely_set_bonus(tuple(sorted((*counts[:at], counts[at] + 1, *counts[at + 1 :]))), more)
            - now
            for at, colour in enumerate(COLOURS)
        }

    def forgone(self, goods: Bundle) -> float:
        """Goods that no later turn can use might still be exported in this one."""
        return self.weights.forgone * (1 - self.another) * self.appraisal.crates(goods)

    def holdings(self, gold: int, stock: Bundle, posted: Bundle) -> float:
        return self.gold(gold) + self.stock(stock, self.works) + self.posted(posted)

    @cached_property
    def present(self) -> float:
        state, seat = self.position.state, self.seat
        return self.holdings(state.gold[seat], state.stock[seat], state.posted[seat])

    def help_given(self, take: Take) -> float:
        """What it costs this seat that the seller gains by a purchase."""
        if take not in self._helps:
            scored = sum(self.position.scoring_goods(take.seller, only(take.good, take.count)))
            gain = take.count * take.price * self.coin + scored / ECONOMY_A_POINT
            self._helps[take] = self.rivalry * gain + self.overtaking(take.seller, scored)
        return self._helps[take]
