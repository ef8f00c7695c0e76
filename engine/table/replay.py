"""Making a log's moves again."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.players.protocol import History, SeenMove, public
from engine.protocol import Event, Game, Score, View
from engine.table.model import Entry


class RoundEnd(NamedTuple):
    """A round of a finished game, which has no secrets left."""

    number: int
    position: View
    scores: list[Score]
    log: list[Entry]


def replay(game: Game, log: Iterable[Entry]) -> Iterator[tuple[Entry, list[Event]]]:
    """Make the logged moves on `game`, pausing after each."""
    for entry in log:
        if entry.actions:
            yield entry, [event for action in entry.actions for event in game.apply(entry.seat, action)]


def rounds(game: Game, log: Iterable[Entry]) -> list[RoundEnd]:
    """The end of each round, replayed from the round in which `game` stands."""
    ends: list[RoundEnd] = []
    moves: list[Entry] = []
    first = game.round
    for entry, _ in replay(game, log):
        moves.append(entry)
        if game.round > first + len(ends) or game.awaited is None:
            ends.append(RoundEnd(first + len(ends), game.copy().view(None), game.scores(), moves))
            moves = []
    return ends


def public_history(deal: Game, log: Iterable[Entry]) -> History:
    return History(deal.view(None), public(SeenMove(each.seat, each.actions, each.events) for each in log))
