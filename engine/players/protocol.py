"""What a computer player is given, and what it returns."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from engine.protocol import Action, AdvanceOrder, Event, Reason, View

Level = Literal["easy", "normal", "hard", "expert"]
Move = tuple[Action, ...]  # Usually a single action, but sometimes "cash a card, then bid".


class Effort(Struct, frozen=True):
    """How far a searching player may go. It stops at whichever limit comes first."""

    iterations: int  # Simulated games.
    out_of_time: Callable[[], bool] | None = None


class Choice(Struct, frozen=True):
    actions: Move
    reason: Reason | None = None  # The normal level always gives one, for hints.


class SeenMove(NamedTuple):
    """A move that everyone at the table saw."""

    seat: int
    actions: Sequence[Action]
    events: Sequence[Event]


class History(NamedTuple):
    """A game so far, as an onlooker has seen it."""

    start: View
    moves: Sequence[SeenMove]


def public(moves: Iterable[SeenMove]) -> list[SeenMove]:
    """These moves, without any that caused something secret."""
    return [move for move in moves if move.actions and not any(event.secret for event in move.events)]


class PlayerContext(Struct, frozen=True):
    """All that a player may use besides its view."""

    rng: Random
    effort: Effort
    undisturbed: frozenset[int] = frozenset()  # Seats that want no offers.
    history: History | None = None  # Only the expert reads it.


# Called with the view of a seat that is awaited or consulted. It keeps no state between calls,
# and a consulted seat's choice always settles the side question.
Player = Callable[[Any, PlayerContext], Choice]
# Called with any seat's view. It returns that seat's advance orders for the rest of the round.
Planner = Callable[[Any], tuple[AdvanceOrder, ...]]
