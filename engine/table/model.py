"""A table and its log, as they are stored. Times are seconds since the Unix epoch."""

from enum import StrEnum
from typing import Generic, Literal

from msgspec import Raw, Struct, field
from typing_extensions import TypeVar

from engine.players.protocol import Level
from engine.protocol import Action, AdvanceOrder, Event, Reason

# Only decoding needs a game's own types. Everything else uses the defaults.
A = TypeVar("A", default=Action)
E = TypeVar("E", default=Event)
D = TypeVar("D", default=AdvanceOrder)

Status = Literal["lobby", "playing", "shelved", "finished", "ended", "expired"]
OPEN: tuple[Status, ...] = ("lobby", "playing")  # These occupy their channel.
Pace = Literal["none", "live", "daily"]
Cause = Literal["click", "computer", "order", "clock", "forced"]


class Notice(StrEnum):
    """Something that happened at the table rather than in the game."""

    LEFT = "left"
    RETURNED = "returned"
    TOOK_OVER = "took-over"
    REPLACED = "replaced"
    TIMED_OUT = "timed-out"
    STOOD_IN = "stood-in"
    UNDID = "undid"


class Entry(Struct, Generic[A, E], frozen=True, omit_defaults=True):
    """A line of the log: a move with its events, or a notice."""

    number: int  # Never reused, so an undo leaves a gap.
    seat: int
    cause: Cause | None = None
    actions: tuple[A, ...] = ()
    events: tuple[E, ...] = ()
    notice: Notice | None = None


class Seat(Struct, Generic[D]):
    user: int | None = None  # Its owner.
    name: str = ""
    robot: int | None = None  # Set for a seat that began as a computer's: which of them it is.
    computer: Level | None = None  # Set while a computer plays it, for its owner or not.
    # Its owner wants no questions about the subsidy, and no offers from computers.
    skips_optional: bool = field(default=False, name="brisk")
    missed: int = 0  # Deadlines missed in a row.
    orders: tuple[D, ...] = ()
    acted: int = 0  # The log number of its last move by hand.

    @property
    def vacant(self) -> bool:
        """A human's seat, which a computer is playing."""
        return self.robot is None and self.computer is not None


class Wait(Struct):
    """The table is waiting for a human."""

    seat: int
    serial: int  # Tells this wait from an earlier one for the same seat.
    since: float
    mention_at: float | None
    deadline: float | None
    overdue: bool = False  # Long enough for the others to replace the player.


class Table(Struct, Generic[A, E, D]):
    id: int
    game: str
    guild: int
    channel: int
    host: int | None
    seats: list[Seat[D]]
    options: dict[str, bool]
    cards: str  # The key of the card set that the game keeps.
    language: str
    touched: float  # When a human last did something here.
    pace: Pace = "none"
    hints: bool = True
    status: Status = "lobby"
    rematch_of: int | None = None

    revision: int = 0  # Counts saves.
    saved: float = 0
    prompt: int = 1  # A button is valid while this is the number it carries. It never repeats.
    state: Raw = Raw(b"null")
    logged: int = 0
    recent: list[Entry[A, E]] = []

    touched_before: float = 0
    wait: Wait | None = None
    hold: float | None = None  # A computer waits until then for a human to answer its offer.
    paused: bool = False
    stopped_order: Reason | None = None  # Why the awaited seat's advance order could not be followed.

    undo_seat: int | None = None
    undo_points: list[int] = []  # The log numbers of the moves that this seat may still take back.
    unrated: bool = False
    leavers: list[int] = []  # Users whose seats others have taken over.
    undo_seconds: dict[int, float] = {}  # What was left on the clock at each undo point.
    cards_name: str | None = None  # Of a custom card set. It is empty if the set has none.

    def seat_of(self, user: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user == user), None)

    def forget_undo(self) -> None:
        self.undo_seat, self.undo_points, self.undo_seconds = None, [], {}

    @property
    def humans(self) -> list[int]:
        """The seats that humans are playing now."""
        return [at for at, seat in enumerate(self.seats) if seat.computer is None]

    @property
    def undisturbed(self) -> frozenset[int]:
        """The seats that want no offers from computers."""
        return frozenset(at for at, seat in enumerate(self.seats) if seat.skips_optional)

    @property
    def users(self) -> set[int]:
        return {seat.user for seat in self.seats if seat.user is not None} | set(self.leavers)

    @property
    def solo(self) -> bool:
        """One human has played against computers from the start."""
        return sum(seat.robot is None for seat in self.seats) == 1 and not self.leavers

    @property
    def running(self) -> bool:
        """Computers and clocks may move. They never play a game out for nobody."""
        return self.status == "playing" and not self.paused and bool(self.humans)

    def touch(self, user: int, now: float) -> None:
        self.touched_before, self.touched = self.touched, now
        if (seat := self.seat_of(user)) is not None:
            self.seats[seat].missed = 0

    def pass_host_on(self) -> None:
        """Give the host's role to someone who is playing, unless the host is, or nobody is."""
        present = [self.seats[seat].user for seat in self.humans]
        if present and self.host not in present:
            self.host = present[0]

    def close(self, status: Status) -> None:
        self.status, self.wait, self.hold = status, None, None
        self.prompt += 1
