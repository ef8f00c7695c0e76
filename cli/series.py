"""Playing a series of computer games with the seats rotated, in several processes, and summing it up."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, TypeVar

from engine.games import GAMES
from engine.players.match import Match, play_match
from engine.players.protocol import Effort, Player
from engine.protocol import Cards

ITERATIONS = 200  # The hard level's imagined games for each decision, unless told otherwise.
_Z = NormalDist().inv_cdf(0.975)
_LARGEST_BATCH = 25

T = TypeVar("T")


class Outcome(NamedTuple):
    """The result of one game. The lists are in the order of the series' players, wherever they sat."""

    actions: int
    wins: list[float]
    scores: list[int]


@dataclass(frozen=True)
class Series:
    game: str
    cards: Cards
    players: Sequence[Player]
    seed: int
    iterations: int = ITERATIONS

    def seats(self, number: int) -> list[int]:
        """Where each player sits in this game: one seat further on than in the game before."""
        return [(player + number) % len(self.players) for player in range(len(self.players))]

    def match(self, number: int) -> Match:
        seats = self.seats(number)
        seated = [self.players[seats.index(seat)] for seat in range(len(seats))]
        seed = f"{self.seed} {number}"
        return play_match(GAMES[self.game], self.cards, seated, seed, Effort(self.iterations))

    def outcome(self, number: int) -> Outcome:
        return self.outcome_of(self.match(number), number)

    def outcome_of(self, match: Match, number: int) -> Outcome:
        seats = self.seats(number)
        wins, scores = match.win_shares(), match.game.scores()
        return Outcome(match.actions, [wins[seat] for seat in seats], [scores[seat].total for seat in seats])


def each_game(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """What `play` returns for each game's number, in order. `play` is pickled, to go to other processes."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process. The workers die quietly, and this one reports it.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    try:
        batch = max(1, min(_LARGEST_BATCH, games // (jobs * 50)))
        yield from pool.map(play, range(games), chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def share_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def share_text(wins: float, games: int) -> str:
    low, high = share_interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def mean_text(values: Sequence[float]) -> str:
    """A mean and, if there are several values, its 95% interval."""
    reach = f" ± {_Z * stdev(values) / sqrt(len(values)):.1f}" if len(values) > 1 else ""
    return f"{fmean(values):.1f}{reach}"
