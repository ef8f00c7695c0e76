"""A tournament, as it is stored.

An entrant's number is their position in `Tournament.entrants`. It does not change after the start.
"""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

Status = Literal["signup", "running", "finished", "cancelled"]
OPEN: tuple[Status, ...] = ("signup", "running")
TimedPace = Literal["live", "daily"]
MissedStart = Literal["too-few", "too-many-games", "offline"]  # Why it did not start at its start time.

FEWEST_ENTRANTS, MOST_ENTRANTS, FINALISTS = 3, 64, 4
MOST_ROUNDS = 6
LONGEST_NAME = 40


class TournamentRefusal(StrEnum):
    """Why a request about a tournament is refused. Each value is the id of its wording."""

    NONE = "tournament-refused-none"
    GONE = "tournament-refused-gone"
    BUSY = "tournament-refused-busy"
    NO_NAME = "tournament-refused-no-name"
    NO_THREADS = "tournament-refused-no-threads"
    TOO_MANY = "tournament-refused-too-many"
    STARTED = "tournament-refused-started"
    OVER = "tournament-refused-over"
    ENTERED = "tournament-refused-entered"
    NOT_ENTERED = "tournament-refused-not-entered"
    FULL = "tournament-refused-full"
    TOO_FEW = "tournament-refused-too-few"
    HAS_CHANNEL = "tournament-refused-has-channel"

    TIME_UNREADABLE = "time-refused-unreadable"
    TIME_NO_HOUR = "time-refused-no-hour"
    TIME_NO_ZONE = "time-refused-no-zone"
    TIME_WHICH_ZONE = "time-refused-which-zone"
    TIME_AMBIGUOUS = "time-refused-ambiguous"
    TIME_NOT_AHEAD = "time-refused-not-ahead"


class Entrant(Struct):
    user: int | None  # None once they have erased their data.
    name: str
    withdrawn: bool = False


class Placing(Struct, frozen=True):
    """How a seat finished."""

    rank: int
    score: int
    left: bool = False  # Its player did not see the game through.


class Match(Struct):
    """One table of one round."""

    seats: list[int]  # Entrants' numbers, or `seating.COMPUTER`, in seat order.
    thread: int | None = None
    table: int | None = None
    ends: float | None = None  # When computers take over. The table keeps the time, and this is a copy.
    placings: list[Placing] | None = None
    void: bool = False  # It ended without a result, or its result was voided.
    unseen: bool = False  # Its table cannot be shown, and waits. This is a copy too.

    @property
    def over(self) -> bool:
        return self.void or self.placings is not None


class Round(Struct):
    matches: list[Match]
    final: bool = False


class Tournament(Struct):
    id: int
    guild: int
    channel: int
    name: str
    game: str
    language: str
    pace: TimedPace
    round_count: int  # Without the final.
    has_final: bool
    round_limit: int  # In seconds.

    status: Status = "signup"
    revision: int = 0  # Counts saves.
    entrants: list[Entrant] = []
    rounds: list[Round] = []  # Those that have been seated.
    cards: str = ""  # The key of the card set that it began with.
    cards_name: str | None = None
    start_time: float | None = None  # When it starts by itself. With None, a moderator starts it.
    reminder_time: float = 0  # When the entrants are reminded of that.
    missed_start: MissedStart | None = None  # Set once the start time has passed without a start.
    channel_gone: bool = False  # Its channel was deleted, and it waits for a moderator to move it.

    def number_of(self, user: int) -> int | None:
        return next((at for at, entrant in enumerate(self.entrants) if entrant.user == user), None)

    @property
    def planned_start(self) -> float | None:
        """The start time, for as long as the tournament is still waiting for it."""
        return self.start_time if self.status == "signup" and self.missed_start is None else None

    @property
    def remaining(self) -> list[int]:
        """The numbers of the entrants who have not withdrawn."""
        return [at for at, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def unfinished(self) -> dict[int, Match]:
        """The latest round's matches that are not over, by their table's number in the round."""
        matches = self.rounds[-1].matches if self.rounds else []
        return {number: match for number, match in enumerate(matches, 1) if not match.over}

    @property
    def has_results(self) -> bool:
        return any(match.placings and not match.void for each in self.rounds for match in each.matches)
