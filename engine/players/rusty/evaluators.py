"""What the ways to play a turn of Rusty Industry are worth: a fitted estimate, and a hand-written one.

Both assume that the active seat has nothing more to do, so they are asked just before its turn ends.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from msgspec import json

from engine.players.evaluator import Evaluator
from engine.players.rusty.card_values import likely_set_bonus, values_of
from engine.players.rusty.feature_weights import FEATURE_WEIGHTS, FITTED_CARDS
from engine.players.rusty.features import features, gold_in_hand, sure_points
from engine.players.rusty.valuation import Valuation
from engine.players.rusty.weights import PLANNING, WEIGHTS
from engine.rusty.cards import CardSet
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import colour_counts

# A feature has one weight for each of these numbers of turns left. In between, two weights are blended.
TURNS = (0.0, 1.0, 2.0, 3.0, 4.5, 7.0)


def evaluator_for(start: RustyPosition) -> Evaluator[RustyPosition]:
    """The best evaluator for the positions that this turn can lead to.

    The fitted one plays badly with cards unlike those that it was fitted to, so it judges only those.
    """
    return FittedEvaluator() if fingerprint(start.cards) == FITTED_CARDS else HandWrittenEvaluator(start)


@lru_cache(maxsize=32)
def fingerprint(cards: CardSet) -> int:
    return crc32(json.encode(cards))


def blend(turns: float) -> tuple[int, float]:
    """The place in TURNS just below this many turns, and the share that goes to the place after it."""
    turns = min(max(turns, TURNS[0]), TURNS[-1])
    at = min(bisect_right(TURNS, turns), len(TURNS) - 1) - 1
    return at, (turns - TURNS[at]) / (TURNS[at + 1] - TURNS[at])


def valuations(position: RustyPosition) -> list[Valuation]:
    card_values = values_of(position.cards, WEIGHTS)
    return [Valuation(position, seat, card_values) for seat in range(position.players)]


class FittedEvaluator:
    """Each seat's final score, as a weighted sum of the features of its position."""

    def evaluate(self, positions: Sequence[RustyPosition]) -> Sequence[Sequence[float]]:
        return [
            _final_scores(position) or list(map(_expected_points, valuations(position)))
            for position in positions
        ]


def _expected_points(valuation: Valuation) -> float:
    points, (at, share) = sure_points(valuation), blend(valuation.turns)
    for name, value in features(valuation).items():
        weights = FEATURE_WEIGHTS[name]
        points += value * (weights[at] + share * (weights[at + 1] - weights[at]))
    return points


class HandWrittenEvaluator:
    """The worth of all that each seat has, as the normal level's valuation saw things when the turn began."""

    def __init__(self, start: RustyPosition) -> None:
        card_values = values_of(start.cards, PLANNING)
        self._valuations = [Valuation(start, seat, card_values) for seat in range(start.players)]

    def evaluate(self, positions: Sequence[RustyPosition]) -> Sequence[Sequence[float]]:
        return [
            _final_scores(position) or [_holdings_worth(before, position) for before in self._valuations]
            for position in positions
        ]


def _holdings_worth(before: Valuation, position: RustyPosition) -> float:
    state, seat, filled = position.state, before.seat, position.filled[before.seat] or ()
    estate = before.card_values.estate([(card, state.level[card]) for card in state.built[seat]])
    batches = filter(None, map(position.batch, state.built[seat]))
    counts = tuple(sorted(colour_counts(position.cards, filled)))
    return (
        before.gold(gold_in_hand(position, seat))
        + before.stock(state.stock[seat], estate)
        + before.posted(state.posted[seat])
        + before.buildings(estate)
        + sum(before.batch(batch.makes.bundle) for batch in batches)
        + before.economy(state.economy[seat] - before.position.state.economy[seat])
        + state.crates[seat]
        + len(filled)
        + likely_set_bonus(counts, min(round(before.turns), 3))
    )


def _final_scores(position: RustyPosition) -> Sequence[float] | None:
    return [score.total for score in position.scores()] if position.awaited is None else None
