"""Inferring each seat's habits from the public moves of one game.

A habit is a way in which a seat differs from the normal level. Each move is set against what normal would
have thought of it, and Bayes' rule weighs a grid of explanations.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from math import exp, inf, tanh
from operator import mul
from typing import NamedTuple

from engine.auction.actions import Auction, Bid, Keep, Pass, Sell
from engine.auction.events import RoundBegan
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction import bidding
from engine.players.auction.normal import best_move, usual_valuation
from engine.players.auction.valuation import Valuation
from engine.players.protocol import History, Move, SeenMove
from engine.protocol import Action, Refused

_BIASES, _SPREADS = zip(
    *product([quarters / 4 for quarters in range(-20, 21)], (0.12, 0.5, 1.2, 3.0)), strict=True
)
_BOLDNESS = [tenths / 10 for tenths in range(-6, 13)]
_SLIP = 0.02  # The chance of a move that no habit explains.
_GAMES_REMEMBERED = 32


class Habits(NamedTuple):
    """A bias is in points, and its spread is the standard deviation of what the bias does not explain."""

    bid_bias: float = 0  # By how much the seat overrates a lot when it may bid.
    bid_spread: float = 0
    keep_bias: float = 0  # By how much it overrates a lot when it may keep it.
    keep_spread: float = 0
    boldness: float = 0  # Added to the share of its limit that it bids.
    odd_bids: float = 0  # The share of its bids whose amount the above do not foretell.
    least_bids: float = 0  # The share of its bids that are the lowest allowed.
    odd_lots: float = 0  # The share of its choices of lot that normal would not have made.
    seen: float = 0  # How much of its play has been seen, from 0 towards 1.

    def move(self, position: AuctionPosition, valuation: Valuation, noise: float = 0) -> Move:
        """The awaited seat's move, if it has these habits and overrates the lot by `noise` points besides."""
        if position.state.step == "bid":
            return bidding.bid(position, valuation, self.bid_bias + noise, self.boldness)
        return best_move(position, valuation, self.keep_bias + noise)


def as_rivals_of(seat: int | None, habits: Sequence[Habits]) -> list[Habits]:
    """These habits, but for one seat that is to play as the normal level does."""
    return [Habits() if other == seat else own for other, own in enumerate(habits)]


class _Posterior:
    def __init__(self, prior: Sequence[float]) -> None:
        self._weights = prior

    def update(self, likelihoods: Sequence[float]) -> None:
        self._weights = list(map(mul, self._weights, likelihoods))

    def mean(self, values: Sequence[float]) -> float:
        return float(sum(map(mul, self._weights, values)) / sum(self._weights))


class _Share:
    """How often something happens, drawn towards a guess while there are few cases."""

    def __init__(self, guess: float) -> None:
        self._hits, self._cases = 2 * guess, 2

    def count(self, hit: bool) -> None:
        self._hits += hit
        self._cases += 1

    @property
    def value(self) -> float:
        return self._hits / self._cases


_BIAS_PRIOR = [exp(-abs(bias) / 1.5) * (1 if bias else 4) for bias in _BIASES]
_BOLDNESS_PRIOR = [exp(-abs(boldness)) * (1 if boldness else 5) for boldness in _BOLDNESS]


@lru_cache(maxsize=1024)
def _chances(margin: float, wanted: bool) -> list[float]:
    """For each bias and spread, the chance that a seat wants, or does not want, a lot with this margin."""
    sign = 1 if wanted else -1
    return [
        0.5 + (0.5 - _SLIP) * sign * tanh(0.85 * (margin + bias) / spread)
        for bias, spread in zip(_BIASES, _SPREADS, strict=True)
    ]


class _Evidence:
    """What one seat's moves have shown."""

    def __init__(self) -> None:
        self._bidding, self._keeping = _Posterior(_BIAS_PRIOR), _Posterior(_BIAS_PRIOR)
        self._boldness = _Posterior(_BOLDNESS_PRIOR)
        self._odd_bids, self._least_bids, self._odd_lots = _Share(0.2), _Share(0.7), _Share(0.25)
        self._decisions = 0
        self._habits: Habits | None = None

    @property
    def habits(self) -> Habits:
        self._habits = self._habits or Habits(
            bid_bias=self._bidding.mean(_BIASES),
            bid_spread=self._bidding.mean(_SPREADS),
            keep_bias=self._keeping.mean(_BIASES),
            keep_spread=self._keeping.mean(_SPREADS),
            boldness=self._boldness.mean(_BOLDNESS),
            odd_bids=self._odd_bids.value,
            least_bids=self._least_bids.value,
            odd_lots=self._odd_lots.value,
            seen=self._decisions / (self._decisions + 12),
        )
        return self._habits

    def note(self, position: AuctionPosition, valuation: Valuation, action: Action) -> None:
        """Take in the awaited seat's move. A move that it could not help making shows nothing."""
        state, seat, lot = position.state, position.state.turn, position.state.lot
        if isinstance(action, Auction) and len(state.offer) > 1:
            self._odd_lots.count((action,) != bidding.choose_lot(position, valuation))
        elif lot is None:
            return
        elif isinstance(action, Bid | Pass) and position.means(seat, with_subsidy=False) > state.bid:
            margin = bidding.bid_margin(position, valuation, seat, lot, state.bid + 1)
            self._bidding.update(_chances(round(margin, 1), isinstance(action, Bid)))
            if isinstance(action, Bid):
                self._note_amount(position, valuation, lot, action.amount)
        elif isinstance(action, Sell | Keep):
            if (margin := bidding.keep_margin(position, valuation, seat, lot, state.bid)) == -inf:
                return
            self._keeping.update(_chances(round(margin, 1), isinstance(action, Keep)))
        else:
            return
        self._decisions += 1
        self._habits = None

    def _note_amount(self, position: AuctionPosition, valuation: Valuation, lot: int, amount: int) -> None:
        seat, least = position.state.turn, position.state.bid + 1
        most = max(amount, bidding.limit(position, valuation, seat, lot, self._bidding.mean(_BIASES)))
        share = bidding.share_to_bid(position, valuation, seat)

        def miss(boldness: float) -> int:
            return abs(amount - min(most, max(least, round((share + boldness) * most))))

        self._odd_bids.count(miss(self._boldness.mean(_BOLDNESS)) > 0)
        self._least_bids.count(amount == least)
        self._boldness.update([_SLIP + 0.25 ** miss(boldness) for boldness in _BOLDNESS])


class Observer:
    """Follows one game from its start, and can say at any time what each seat's habits seem to be."""

    def __init__(self, start: AuctionView) -> None:
        self.game = AuctionGame(start.edition, start.cards, start.state.copy(), ())
        self.followed: list[SeenMove] = []
        self._evidence = [_Evidence() for _ in range(start.players)]
        self._valuation = usual_valuation(self.game)

    @property
    def habits(self) -> tuple[Habits, ...]:
        return tuple(evidence.habits for evidence in self._evidence)

    def follow(self, move: SeenMove) -> None:
        game = self.game
        if game.state.step == "choose":
            self._valuation = usual_valuation(game)
        if move.seat == game.awaited:
            self._evidence[move.seat].note(game, self._valuation, move.actions[-1])
        # All that an onlooker knows of the deck is what this move turned up.
        game.deck = tuple(_turned_up(move))
        for action in move.actions:
            game.apply(move.seat, action)
        self.followed.append(move)


def _turned_up(move: SeenMove) -> Iterator[int]:
    for event in move.events:
        if isinstance(event, RoundBegan):
            yield from event.lots


# A game is asked about at every decision, so a process goes on from where it last stopped in that game.
_observers: dict[tuple[object, ...], Observer] = {}


def inferred_habits(history: History) -> tuple[Habits, ...]:
    """Each seat's habits. They depend on the history alone."""
    start, moves = history.start, list(history.moves)
    assert isinstance(start, AuctionView)
    key = (start.cards, repr(start.state))
    observer = _observers.pop(key, None)
    if observer is None or observer.followed != moves[: len(observer.followed)]:
        observer = Observer(start)
    # A log from before a correction of the rules may not replay to its end.
    with suppress(Refused):
        for move in moves[len(observer.followed) :]:
            observer.follow(move)
        _observers[key] = observer
        if len(_observers) > _GAMES_REMEMBERED:
            del _observers[next(iter(_observers))]
    return observer.habits


UNKNOWN = _Evidence().habits  # Those of a seat that has not moved yet.
