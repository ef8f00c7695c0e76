"""What a finished game adds to its players' records."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from engine.games import GAMES
from engine.protocol import Score
from engine.table.model import Seat, Table

_MODEL = PlackettLuce()


class Result(Struct, frozen=True):
    user: int  # Negative for a player who has erased their data, and who still counts as an opponent.
    rated: bool  # False for a game against computers only.
    rank: int
    score: int | None  # None for a player who left.


class Rating(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """A cautious estimate, which starts at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def is_unrated(table: Table) -> bool:
    """It leaves no result at all: by the host's choice, by its switches, or by what happened in it."""
    return table.casual or table.unrated or table.voided or not GAMES[table.game].rates(table.options)


def is_rated(table: Table) -> bool:
    return table.human_seats > 1 and not is_unrated(table)


def is_abandoned(seat: Seat, rounds: int) -> bool:
    """Its owner is not playing at the end, or has played less than half of the game's rounds."""
    return seat.robot is None and (seat.vacant or 2 * seat.rounds_missed > rounds)


def final_scores(table: Table, scores: Sequence[Score], rounds: int) -> list[Score]:
    """An abandoned seat ranks last, however it did, and the others move up."""
    abandoned = [is_abandoned(seat, rounds) for seat in table.seats]
    stayed = [score.rank for score, gone in zip(scores, abandoned, strict=True) if not gone]
    return [
        replace(score, rank=len(scores) if gone else 1 + sum(rank < score.rank for rank in stayed))
        for score, gone in zip(scores, abandoned, strict=True)
    ]


def results(table: Table, scores: Sequence[Score], rounds: int) -> list[Result]:
    """Whoever left ranks below everyone else. A substitute counts only for half of the rounds or more."""
    if is_unrated(table):
        return []
    rated, last, erased = is_rated(table), len(table.seats) + 1, count(-1, -1)
    outcome = []
    for seat, score in zip(table.seats, final_scores(table, scores, rounds), strict=True):
        if seat.robot is not None or (seat.substitute and 2 * seat.rounds_missed > rounds):
            continue
        rank, total = (last, None) if is_abandoned(seat, rounds) else (score.rank, score.total)
        outcome.append(Result(seat.user or next(erased), rated, rank, total))
    known = {former.user for former in table.former}
    left = [user for user in table.leavers if user not in known] + [
        former.user or next(erased)
        for former in table.former
        if not former.returned and (not former.substitute or 2 * former.rounds >= rounds)
    ]
    outcome += [Result(user, rated, last, None) for user in left]
    return sorted(outcome, key=lambda result: result.user)


def rerate(ratings: Mapping[int, Rating], outcome: Sequence[Result]) -> dict[int, Rating]:
    """The humans' new ratings, from their order among themselves."""
    before = [ratings.get(result.user, Rating()) for result in outcome]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(result.rank) for result in outcome])
    return {
        result.user: Rating(team[0].mu, team[0].sigma) for result, team in zip(outcome, after, strict=True)
    }
