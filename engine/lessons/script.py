"""The shape of a lesson: a fixed deal, and the moves that the learner and the rivals make on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal
from zlib import crc32

from msgspec import Struct, json

from engine.protocol import Action, Game

PLAYERS = 3

# What a table has besides its question and the buttons for moves: the small print on the step's own button,
# all other small print, the menus, the controls that open a page of the game's, and the table's own buttons.
Extra = Literal["move-note", "notes", "menus", "pages", "buttons"]


class Step(Struct, frozen=True):
    """One thing to learn, and the one click that practises it."""

    name: str  # Its words are the message `lesson-<name>`.
    move: tuple[Action, ...]
    marks: tuple[str, ...] = ()  # The parts of the table's picture that its words are about.
    then: tuple[tuple[int, Action], ...] = ()  # The rivals' moves that follow, by seat. None is forced.
    reveals: tuple[Extra, ...] = ()  # These appear at this step, and stay.
    allows: tuple[type[Action], ...] = ()  # So do the controls for these, and for the kinds in its move.
    # Nothing points to the move, and no small print gives it away. Any other gets `lesson-<name>-clue`.
    unaided: bool = False


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str  # A stored word.
    game: str
    deal: Callable[[Any], Game]  # From the game's built-in cards. It uses no randomness.
    learner: int  # The learner's seat.
    opening: tuple[tuple[int, Action], ...]  # The rivals' moves before the first step.
    steps: tuple[Step, ...]
    options: Mapping[str, bool] = field(default_factory=dict)  # The lobby's switches that it is dealt with.
    after: str | None = None  # If it teaches only the differences from another game, that game.

    @cached_property
    def checksum(self) -> int:
        """Tells whether a lesson that was begun under an earlier release still has the same moves."""
        return crc32(json.encode([self.opening, [(step.move, step.then) for step in self.steps]]))

    def has_taught(self, at: int, move: tuple[Action, ...]) -> bool:
        """Whether each action of a move is of a kind that the steps have come to, up to number `at`."""
        taught = {kind for step in self.steps[: at + 1] for kind in (*map(type, step.move), *step.allows)}
        return self.after is not None or all(type(action) in taught for action in move)

    def has_revealed(self, at: int, extra: Extra) -> bool:
        return self.after is not None or any(extra in step.reveals for step in self.steps[: at + 1])
