"""Playing a whole game between computer players, for simulations and tests."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.players.protocol import Effort, History, Player, PlayerContext, SeenMove, public
from engine.protocol import Action, Event, Game, Rules


class Played(NamedTuple):
    """One move of a match, and what it caused."""

    seat: int
    forced: bool
    actions: Sequence[Action]
    events: list[Event]


class Match(NamedTuple):
    game: Game  # As it ended.
    deal: Game  # As it began.
    moves: list[Played]

    @property
    def actions(self) -> int:
        return sum(len(move.actions) for move in self.moves)

    @property
    def events(self) -> list[Event]:
        return [event for move in self.moves for event in move.events]

    def win_shares(self) -> list[float]:
        """Each seat's share of the win. Winners who are level after the tie-breaks split it."""
        won = [score.rank == 1 for score in self.game.scores()]
        return [winner / sum(won) for winner in won]


def play_match(
    rules: Rules,
    cards: Any,
    players: Sequence[Player],
    seed: int | str,
    effort: Effort,
    options: Mapping[str, bool] | None = None,
) -> Match:
    """Play a game to its end. The deal depends on the seed alone, whoever plays it."""
    game = rules.deal(cards, len(players), {**rules.options, **(options or {})}, Random(f"deal {seed}"))
    return play_on(game, players, seed, effort)


def play_on(game: Game, players: Sequence[Player], seed: int | str, effort: Effort) -> Match:
    seen: list[SeenMove] = []
    history = History(game.view(None), seen)
    contexts = [
        PlayerContext(Random(f"seat {seat} {seed}"), effort, history=history) for seat in range(len(players))
    ]
    deal, moves = game.copy(), []
    while (awaited := game.awaited) is not None:
        consulted = game.consulted
        seat = consulted[0] if consulted else awaited
        forced = None if consulted else game.forced()
        move: Sequence[Action] = (
            (forced,) if forced else players[seat](game.view(seat), contexts[seat]).actions
        )
        events = [event for action in move for event in game.apply(seat, action)]
        moves.append(Played(seat, forced is not None, move, events))
        seen += public([SeenMove(seat, move, events)])
    return Match(game, deal, moves)
