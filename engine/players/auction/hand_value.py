"""What a hand is worth with each amount of cash, in points at the end of the game.

Playouts ask for these values thousands of times a second. So each is a dictionary by cash, which works
an entry out when it is first asked for.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp, sqrt

from engine.auction.cards import PER_ERA, Kind
from engine.auction.edition import TALERS_A_POINT
from engine.players.auction.weights import Weights

# A card in hand, waiting to be built: its gain for each Taler, its gain if built within this era, its gain if
# built later, its outlay, the chance that its inputs can be had within this era, and its kind.
PlannedBuild = tuple[float, float, float, int, float, Kind]


class Purse(dict[int, float]):
    """What cash alone is worth in one round, given the time that is left."""

    def __init__(self, weights: Weights, draws: tuple[int, ...], era: int, this_round: int) -> None:
        rounds = [PER_ERA // lots for lots in draws]
        self.rounds_left = left = sum(rounds) - this_round
        self.era_rounds_left = sum(rounds[:era]) - this_round
        self.eras_left = len(draws) * left / sum(rounds)
        self.income = weights.income * left
        self.era_income = weights.income * self.era_rounds_left
        self.delay = weights.delay
        self._premium = weights.taler * left / (left + weights.fade)
        self._depth = weights.depth * sqrt(left + 1)
        self.taler = 1 / TALERS_A_POINT + self._premium

    def __missing__(self, cash: int) -> float:
        """Each Taler is worth less than the one before. Cash below zero is income spent in advance."""
        if not self.rounds_left:
            worth = cash // TALERS_A_POINT + cash / 100
        elif cash <= 0:
            worth = cash * self.taler
        else:
            worth = cash / TALERS_A_POINT + self._premium * self._depth * (1 - exp(-cash / self._depth))
        self[cash] = worth
        return worth


purse_in = lru_cache(maxsize=1024)(Purse)


class HandValue(dict[int, float]):
    """What a seat can make of a hand and its cash, building its best cards first."""

    __slots__ = (
        "built",
        "may_build",
        "may_build_later",
        "planned_builds",
        "points",
        "purse",
        "spare",
        "talers",
    )

    planned_builds: list[PlannedBuild]  # The best return on money first.
    spare: list[int]  # One-use cards that no planned build counts on.
    talers: int  # What all the one-use cards could be cashed for.
    points: float  # What the one-use cards are worth besides.
    purse: Purse
    may_build: Callable[[Kind, Sequence[Kind]], bool] | None  # None once this round's turn has passed.
    may_build_later: Callable[[Kind, Sequence[Kind]], bool]
    built: tuple[Kind, ...]  # So far in this turn.

    def __missing__(self, cash: int) -> float:
        purse, may_build, built = self.purse, self.may_build, self.built
        money = cash + self.talers
        kept = purse[money]
        value = self.points + kept
        # The builds of each later turn, if the turns may be too few for the hand.
        crowded = len(self.planned_builds) > purse.rounds_left > 0
        later: list[list[Kind]] = [[] for _ in range(purse.rounds_left)] if crowded else []
        for _, gain, late_gain, outlay, chance, kind in self.planned_builds:
            left = money - outlay
            if left >= 0 and may_build and (not built or may_build(kind, built)):
                now = True
            elif purse.era_rounds_left and left + purse.era_income >= 0:
                now, gain = False, gain * purse.delay
            elif late_gain and left + purse.income >= 0:
                now, gain = False, late_gain
            else:
                continue
            cost = kept - purse[left]
            if gain > cost:
                if crowded and not now:
                    turn = next((turn for turn in later if self.may_build_later(kind, turn)), None)
                    if turn is None:
                        continue
                    turn.append(kind)
                value += chance * (gain - cost)
                if late_gain > cost:
                    value += (1 - chance) * (late_gain - cost)
                if chance > 0.5:
                    money, kept = left, kept - cost
                    if now:
                        built += (kind,)
        self[cash] = value
        return value
