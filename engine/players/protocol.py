"""What a computer player is given, and what it returns."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal

from msgspec import Struct

from engine.protocol import Action, AdvanceOrder, Reason

Level = Literal["easy", "normal", "hard"]
Move = tuple[Action, ...]  # Usually a single action, but sometimes "cash a card, then bid".


class Effort(Struct, frozen=True):
    """How far a searching player may go. It stops at whichever limit comes first."""

    iterations: int  # Simulated games.
    out_of_time: Callable[[], bool] | None = None


class Choice(Struct, frozen=True):
    actions: Move
    reason: Reason | None = None  # The normal level always gives one, for hints.


class PlayerContext(Struct, frozen=True):
    """All that a player may use besides its view."""

    rng: Random
    effort: Effort
    undisturbed: frozenset[int] = frozenset()  # Seats that want no offers.


# Called with the view of a seat that is awaited or consulted. It keeps no state between calls,
# and a consulted seat's choice always settles the side question.
Player = Callable[[Any, PlayerContext], Choice]
# Called with any seat's view. It returns that seat's advance orders for the rest of the round.
Planner = Callable[[Any], tuple[AdvanceOrder, ...]]
