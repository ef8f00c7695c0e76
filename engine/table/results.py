"""What a finished game adds to its players' records."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

from engine.games import GAMES
from engine.protocol import Score
from engine.table.model import Table

_MODEL = PlackettLuce()


class Result(Struct, frozen=True):
    user: int
    rated: bool  # False for a game against computers only.
    rank: int
    score: int | None  # None for a player who left.


class Rating(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """A cautious estimate, which starts at 1,000."""
        return round(1000 + 40 * _MODEL.rating(self.mu, self.sigma).ordinal())


def is_unrated(table: Table) -> bool:
    """Because of what happened in it, or of its switches."""
    return table.unrated or not GAMES[table.game].rates(table.options)


def results(table: Table, scores: Sequence[Score]) -> list[Result]:
    """Anyone who left ranks last, however the computer did in their place."""
    if is_unrated(table):
        return []
    rated, last = len(table.users) > 1, len(table.seats) + 1
    stayed = {
        seat.user: score
        for seat, score in zip(table.seats, scores, strict=True)
        if seat.user is not None and seat.computer is None
    }
    return [
        Result(user, rated, stayed[user].rank, stayed[user].total)
        if user in stayed
        else Result(user, rated, last, None)
        for user in sorted(table.users)
    ]


def rerate(ratings: Mapping[int, Rating], outcome: Sequence[Result]) -> dict[int, Rating]:
    """The humans' new ratings, from their order among themselves."""
    before = [ratings.get(result.user, Rating()) for result in outcome]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(result.rank) for result in outcome])
    return {
        result.user: Rating(team[0].mu, team[0].sigma) for result, team in zip(outcome, after, strict=True)
    }
