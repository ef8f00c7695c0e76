"""A finished review, as it is stored. It knows seats by their numbers, and holds nothing about a user."""

from enum import StrEnum
from typing import Generic, Literal

from msgspec import Struct

from engine.protocol import Action, Reason
from engine.table.model import A

# All that is done in one decision, each action with its seat. In a trade, some are a rival's.
Steps = tuple[tuple[int, Action], ...]


class ReviewRefusal(StrEnum):
    NOT_FINISHED = "review-refused-not-finished"
    NOT_PLAYED = "review-refused-not-played"
    LIMIT = "review-refused-limit"  # most, time
    OLD_ATTEMPT = "review-refused-old-attempt"
    STILL_JUDGING = "review-refused-still-judging"


class Moment(Struct, Generic[A], frozen=True):
    """A decision, and another way to make it that proved clearly better or clearly worse."""

    move: int  # The number of the decision's first entry in the log.
    round: int
    played: tuple[tuple[int, A], ...]
    other: tuple[tuple[int, A], ...]
    gap: float  # Between the two, in points of final lead over the average rival.
    interval: tuple[float, float]  # Of the gap, at 95%.
    deals: int  # How many deals both moves were played out on.
    reasons: tuple[Reason, ...]
    hinted: tuple[int, ...] = ()  # The places in `played` of the actions that a hint advises.


Source = Literal["own", "cards", "rivals"]


class Fall(Struct, frozen=True):
    """A large fall in a seat's expected lead, and what each of its three sources added to that lead."""

    first_round: int
    last_round: int
    own: int  # In whole points, since the estimates are no finer. A negative part is a loss.
    cards: int
    rivals: int

    @property
    def size(self) -> int:
        return -(self.own + self.cards + self.rivals)

    @property
    def chief_source(self) -> Source | None:
        """The source of at least half of the fall, unless another is within a point of it."""
        parts: list[tuple[int, Source]] = [(self.own, "own"), (self.cards, "cards"), (self.rivals, "rivals")]
        (worst, source), (second, _), _ = sorted(parts)
        return source if -2 * worst >= self.size and second - worst > 1 else None


class Accounts(Struct, frozen=True):
    """A seat's income and spending. Each key is the id of the wording for a source or a use of money."""

    start: int
    received: dict[str, int]
    spent: dict[str, int]
    left: int


class Review(Struct, Generic[A], frozen=True):
    seat: int
    judged: int  # Decisions that had an alternative.
    mistakes: tuple[Moment[A], ...]  # The costliest first.
    unclear: int  # Suspected mistakes that fresh deals neither confirmed nor cleared.
    best: Moment[A] | None
    first_round: int
    prospects: tuple[tuple[float, ...], ...]  # Each seat's expected lead, after each round.
    accounts: Accounts
    unused: tuple[Reason, ...]  # What the seat acquired and never scored.
    falls: tuple[Fall, ...] = ()  # The earliest first.


class Clicks(Struct, Generic[A], frozen=True):
    """The clicks that a player has made so far, while trying a mistake again."""

    place: int  # Among the review's mistakes, from 1.
    made: tuple[tuple[A, ...], ...] = ()
