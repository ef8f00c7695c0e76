"""A finished review, as it is stored. It knows seats by their numbers, and holds nothing about a user."""

from enum import StrEnum
from typing import Generic

from msgspec import Struct

from engine.protocol import Action, Reason
from engine.table.model import A

# All that is done in one decision, each action with its seat. In a trade, some are a rival's.
Move = tuple[tuple[int, Action], ...]


class ReviewRefusal(StrEnum):
    NOT_FINISHED = "review-refused-not-finished"
    NOT_PLAYED = "review-refused-not-played"
    LIMIT = "review-refused-limit"  # most, time
    OLD_ATTEMPT = "review-refused-old-attempt"
    STILL_JUDGING = "review-refused-still-judging"


class Moment(Struct, Generic[A], frozen=True):
    """A decision, and another way to make it that proved clearly better or clearly worse."""

    move: int  # The log's number for its first entry.
    round: int
    played: tuple[tuple[int, A], ...]
    other: tuple[tuple[int, A], ...]
    gap: float  # Between the two, in points of final lead over the average rival.
    interval: tuple[float, float]  # Of the gap, at 95%.
    deals: int  # On which both were played out.
    reasons: tuple[Reason, ...]


class Accounts(Struct, frozen=True):
    """A seat's money. Each source and use is the id of its wording."""

    start: int
    received: dict[str, int]
    spent: dict[str, int]
    left: int


class Review(Struct, Generic[A], frozen=True):
    seat: int
    judged: int  # Decisions that had an alternative.
    mistakes: tuple[Moment[A], ...]  # The costliest first.
    unclear: int  # Suspects that fresh deals neither confirmed nor cleared.
    best: Moment[A] | None
    first_round: int
    prospects: tuple[tuple[float, ...], ...]  # Each seat's expected lead, after each round.
    accounts: Accounts
    unused: tuple[Reason, ...]  # What the seat acquired and never scored.


class Clicks(Struct, Generic[A], frozen=True):
    """How far a mistake has been made again."""

    place: int  # Among the review's mistakes, from 1.
    made: tuple[tuple[A, ...], ...] = ()
