"""How a game's results move its players' ratings."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_POINTS_PER_MU = 40
LEAST_LOSS = 5  # Shown points that leaving costs, even against far stronger players.


class Result(Struct, frozen=True):
    """What one person takes from a finished game."""

    user: int  # Negative for a player who has erased their data, and who still counts as an opponent.
    rated: bool
    rank: int
    score: int | None  # None for a player who left.
    left: bool = False
    succeeded: bool = False  # They left, and whoever took their seat has a result too.


class Rating(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """A cautious estimate of the player's skill, which starts at 1,000."""
        return round(1000 + _POINTS_PER_MU * (self.mu - 3 * self.sigma))


def _after_game(before: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """The ratings after a game. Players who tie get the mean over every order that their tie allows."""
    places = range(len(ranks))
    outcomes = [
        _MODEL.rate(
            [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before],
            ranks=[float(order.index(player)) for player in places],
        )
        for order in permutations(places)
        if [ranks[player] for player in order] == sorted(ranks)
    ]
    return [
        Rating(fmean(teams[at][0].mu for teams in outcomes), fmean(teams[at][0].sigma for teams in outcomes))
        for at in places
    ]


def _after_leaving(own: Rating, others: Sequence[Rating], their_ranks: Sequence[int]) -> Rating:
    """A leaver's new rating. It falls as for last place, but grows no surer, which would raise it."""
    if not others:
        others, their_ranks = [Rating()], [1]
    last = _after_game([*others, own], [*their_ranks, max(their_ranks) + 1])[-1]
    return Rating(min(last.mu, own.mu - LEAST_LOSS / _POINTS_PER_MU), max(last.sigma, own.sigma))


def rerate(ratings: Mapping[int, Rating], outcome: Sequence[Result]) -> dict[int, Rating]:
    """The new ratings of a game's rated players, from their order among themselves.

    Each seat counts as one opponent however many people held it, since a larger field pays its winner less.
    """
    before = {result.user: ratings.get(result.user, Rating()) for result in outcome if result.rated}
    ranks = {result.user: result.rank for result in outcome if result.rated and not result.succeeded}
    after = {}
    if any(result.rated and not result.left for result in outcome):
        after = dict(
            zip(ranks, _after_game([before[user] for user in ranks], [*ranks.values()]), strict=True)
        )
    for leaver in (result.user for result in outcome if result.rated and result.left):
        others = {user: rank for user, rank in ranks.items() if user != leaver}
        after[leaver] = _after_leaving(before[leaver], [before[user] for user in others], [*others.values()])
    return after
