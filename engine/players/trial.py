"""Trying a card set out, in games between normal computer players."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.games import GAMES
from engine.players.match import play_match
from engine.players.protocol import Effort
from engine.players.roster import PLAYERS
from engine.protocol import Cards


class TrialGame(NamedTuple):
    scores: list[int]
    wins: list[float]
    built: dict[str, bool]


class Trial(NamedTuple):
    games: int
    mean_score: float
    win_shares: list[float]  # By seat.
    never_built: list[str]


def trial_game(game: str, cards: Cards, number: int) -> TrialGame:
    """Play one game at a full table. Its number is the seed, so two sets are tried on the same luck."""
    rules = GAMES[game]
    match = play_match(rules, cards, [PLAYERS[game]["normal"]] * rules.seats[-1], number, Effort(0))
    scores = [score.total for score in match.game.scores()]
    return TrialGame(scores, match.win_shares(), rules.built(match.game))


def summary(games: Sequence[TrialGame]) -> Trial:
    return Trial(
        len(games),
        fmean(score for game in games for score in game.scores),
        [fmean(seat) for seat in zip(*(game.wins for game in games), strict=True)],
        [name for name in games[0].built if not any(game.built.get(name) for game in games)],
    )
