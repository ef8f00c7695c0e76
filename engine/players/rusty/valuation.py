"""What a seat's holdings are worth to it, given the time that is left."""

from functools import cached_property
from math import sqrt, tanh

from engine.players.rusty.card_values import CardValues, Estate, set_gains
from engine.players.rusty.conduct import Commitments, lowest_prices
from engine.players.rusty.weights import Weights
from engine.rusty.cards import COLOURS
from engine.rusty.goods import KINDS, NOTHING, Bundle, only
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import COMPETITION, ECONOMY_A_POINT, colour_counts, economy_points
from engine.rusty.state import HIGHEST_PRICE

_ROUNDS_WITHOUT_CRATES = 3


def _turns_of_crates(position: RustyPosition, weights: Weights) -> float:
    """How long the crates will last. Exports begin late, and their total grows with the square of time."""
    state, players = position.state, position.players
    since = state.round - 1 + state.turn / players - _ROUNDS_WITHOUT_CRATES
    pace = max(weights.crate_pace, sum(state.crates) / players / max(since, 1) ** 2)
    return players * (sqrt(max(since, 0) ** 2 + state.crates_left / players / pace) - since)


def turns_left(position: RustyPosition, seat: int, weights: Weights) -> float:
    """The turns that a seat has yet to begin. A fraction is a chance."""
    state, players = position.state, position.players
    waiting = seat > state.turn
    if state.last_round is not None:
        return state.last_round - state.round + waiting
    orders = position.orders_after_refill()
    by_orders = orders / weights.order_pace + state.final_round
    turns = state.turn + min(by_orders, _turns_of_crates(position, weights))
    most = (state.turn + orders + state.final_round) // players
    # The last seat knows whether it ends the game.
    least = state.final_round and state.turn == players - 1
    return min(max(turns / players - 0.35, least), most) + state.extra_lap + waiting


class Valuation:
    """Values one seat's gold, goods and buildings in points. Only differences in value mean anything."""

    def __init__(
        self, position: RustyPosition, seat: int, card_values: CardValues, turns: float | None = None
    ) -> None:
        state, weights, players = position.state, card_values.weights, position.players
        self.position, self.seat, self.card_values, self.weights = position, seat, card_values, weights
        self.turns = turns = turns_left(position, seat, weights) if turns is None else turns
        self.another = another = min(turns, 1.0)  # The chance of another turn.
        self.coin = card_values.coin * (
            0.02 + another * weights.gold + (turns - another) * weights.gold_growth
        )
        self.estate = card_values.estate([(card, state.level[card]) for card in state.built[seat]])
        # Goods left at the end still break ties.
        self.kept = 0.01 + another * weights.kept
        self.rivalry = weights.rivalry / (players - 1)

        # A seat that is still to play in this round has one more turn to sell in.
        self._economy, waiting = state.economy[seat], seat > state.turn
        self._rivals = {
            rival: economy + weights.economy_pace * ((rival > state.turn) - waiting)
            for rival, economy in enumerate(state.economy)
            if rival != seat
        }
        self._highest, self._lowest = max(self._rivals.values()), min(self._rivals.values())
        self._spread = 1 + 2 * sqrt(turns) + (players - 1 - state.turn) / 2
        self._changes = {0: 0.0}
        self._standing_now = self._standing(self._economy)
        self._helps: dict[tuple[int, int, int], float] = {}

        # Later seats may still buy from the trade board after this seat's last turn.
        later = (players - 1 - state.turn) / (players - 1)
        buyers = weights.saleable * (another + (1 - another) * later)
        # In the last round, those who have played take no offers. A late seat must post its goods before.
        last_call = weights.last_call * (1 - later) * max(0, 1 - abs(turns - 1))
        self._asking = weights.asking * (0.5 + another / 2)
        self._buyers = buyers + (1 - buyers) * last_call
        self._glut = weights.glut + (1 - weights.glut) * last_call

    @cached_property
    def commitments(self) -> Commitments:
        return Commitments(self.position.state, self.seat)

    def scaled(self, weight: float) -> float:
        """A weight on something that scores, which nears 1 as the chance of another turn falls."""
        return weight + (1 - self.another) * (1 - weight)

    def gold(self, gold: int) -> float:
        purse = self.weights.purse
        return self.coin * (gold if gold <= purse else purse + (gold - purse) / 3)

    def stock(self, stock: Bundle, estate: Estate) -> float:
        return self.kept * self.card_values.stock(estate, stock)

    def buildings(self, estate: Estate) -> float:
        works = self.card_values.works(estate)
        return self.weights.income * (
            works.income * self.turns + works.processing * (self.turns - self.another)
        )

    def batch(self, makes: Bundle) -> float:
        weights = self.weights
        return self.another * weights.batch * (self.card_values.worth(makes) + weights.own_make * sum(makes))

    def asking(self, good: int) -> int:
        """The price to ask. With no turn left to spend gold in, only the economy point matters."""
        cards = self.position.cards
        lowest = lowest_prices(cards)[good]
        if good in self.commitments.listed:
            return max(self.position.state.asking[self.seat][good], lowest)
        return min(max(round(cards.sell_prices[good] * self._asking), lowest), HIGHEST_PRICE)

    def posted(self, posted: Bundle) -> float:
        """The worth of goods listed on the trade board, given that only some of them will find a buyer."""
        if posted == NOTHING:
            return 0.0
        state, prices, coin = self.position.state, self.position.cards.sell_prices, self.coin * self._asking
        scoring = state.allowance[self.seat] if state.wash_guard else posted
        # In the last turn one economy point may be worth nothing, while three are not.
        sale = self.economy(ECONOMY_A_POINT) / ECONOMY_A_POINT
        worth, chance = 0.0, self._buyers
        for good in KINDS:
            for nth in range(posted[good]):
                worth += chance * (prices[good] * coin + (sale if nth < scoring[good] else 0))
                chance *= self._glut
        return worth

    def economy(self, change: int) -> float:
        if change not in self._changes:
            self._changes[change] = self._standing(self._economy + change) - self._standing_now
        return self._changes[change]

    def _standing(self, economy: int) -> float:
        later = economy + self.weights.economy_pace * self.turns
        smooth = later / ECONOMY_A_POINT if later >= 0 else later
        exact = (1 - self.another) * 0.8
        points = self.scaled(self.weights.economy) * (exact * economy_points(economy) + (1 - exact) * smooth)
        return points + self._place(economy, self._highest, self._lowest)

    def race(self) -> float:
        """The points to expect for having the most or the fewest economy points."""
        return self._place(self._economy, self._highest, self._lowest)

    def _place(self, economy: int, highest: float, lowest: float) -> float:
        """The points to expect for having the most or the fewest economy points, given the rivals' totals."""
        leads = tanh((economy - highest) / self._spread) + tanh((economy - lowest) / self._spread)
        return self.weights.competition * COMPETITION * leads / 2

    def overtaking(self, rival: int, scored: int, own: int = 0) -> float:
        """What a rival's economy points cost this seat in the competition, once it has scored its own."""
        if not scored:
            return 0.0
        economy, after = self._economy + own, {**self._rivals, rival: self._rivals[rival] + scored}.values()
        before = self._place(economy, self._highest, self._lowest)
        return before - self._place(economy, max(after), min(after))

    def orders(self) -> dict[str, float]:
        """What filling an order of each colour is worth."""
        counts = colour_counts(self.position.cards, self.position.filled[self.seat] or ())
        gains = set_gains(tuple(counts), min(round(self.turns), 3))
        order, sets = self.scaled(self.weights.order), self.scaled(self.weights.sets)
        return {colour: order + sets * gain for colour, gain in zip(COLOURS, gains, strict=True)}

    def forgone(self, goods: Bundle) -> float:
        """The crates that the seat gives up in its last turn, by spending goods that it could export."""
        if self.another == 1:
            return 0.0
        return self.scaled(self.weights.forgone) * (1 - self.another) * self.card_values.crates(goods)

    def help_given(self, seller: int, good: int, count: int) -> float:
        """What it costs this seat that a seller gains by a purchase from the trade board."""
        if (key := (seller, good, count)) not in self._helps:
            scored = sum(self.position.scoring_goods(seller, only(good, count)))
            gain = count * self.position.state.asking[seller][good] * self.coin + scored / ECONOMY_A_POINT
            self._helps[key] = self.rivalry * gain + self.overtaking(seller, scored)
        return self._helps[key]
