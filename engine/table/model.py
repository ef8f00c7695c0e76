"""A table and its log, as they are stored. Times are seconds since the Unix epoch."""

from enum import StrEnum
from typing import Generic, Literal

from msgspec import Raw, Struct, field
from typing_extensions import TypeVar

from engine.players.protocol import Level
from engine.protocol import Action, AdvanceOrder, Event, Reason
from engine.table.places import Place
from engine.table.preferences import Breaks

# Only decoding needs a game's own types. Everything else uses the defaults.
A = TypeVar("A", default=Action)
E = TypeVar("E", default=Event)
D = TypeVar("D", default=AdvanceOrder)

Status = Literal["lobby", "playing", "shelved", "finished", "ended", "expired"]
OPEN: tuple[Status, ...] = ("lobby", "playing")  # These occupy their channel.
UNFINISHED: tuple[Status, ...] = (*OPEN, "shelved")
Pace = Literal["none", "live", "daily"]
# "click-order" is a move by an advance order that the same click has set.
Cause = Literal["click", "click-order", "computer", "order", "clock", "forced"]
CLICKED: tuple[Cause, ...] = ("click", "click-order")
CallKind = Literal[
    "invite", "role", "full", "start", "round", "offer", "proposal", "end", "replaced", "resumed",
    "alert", "joined", "seat-asked", "seat-given", "seat-declined",
]  # fmt: skip
Motion = Literal["end", "pause"]
Purpose = Literal["game", "lesson", "daily"]
Authority = Literal["host", "players", "moderator", "tournament"]


class Notice(StrEnum):
    """Something that happened at the table rather than in the game."""

    LEFT = "left"
    RETURNED = "returned"
    TOOK_OVER = "took-over"
    REPLACED = "replaced"
    TIMED_OUT = "timed-out"
    STOOD_IN = "stood-in"
    UNDID = "undid"
    HINTED = "hinted"
    REMOVED = "removed"
    DEPARTED = "departed"
    OUT_OF_TIME = "out-of-time"


class Entry(Struct, Generic[A, E], frozen=True, omit_defaults=True):
    """A line of the log: a move with its events, or a notice."""

    number: int  # Never reused, so an undo leaves a gap.
    seat: int
    cause: Cause | None = None
    actions: tuple[A, ...] = ()
    events: tuple[E, ...] = ()
    notice: Notice | None = None


class OrderNote(Struct, Generic[D], frozen=True):
    """Why an advance order was not carried out. Only its owner may learn of it."""

    order: D
    reason: Reason
    prompt: int
    round: int
    forced: bool  # The rules left no choice, so they made another move and nobody was asked.
    told: bool = False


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
    notes: tuple[OrderNote[D], ...] = ()
    seen: float = 0  # When its owner last clicked.
    hinted: int = 0  # The prompt at which its owner last took a hint.
    reserve: float = 0  # Seconds left for the whole game, beyond each decision's own.

    since: int = 0  # The log number at which its owner took it over.
    substitute: bool = False  # Its owner did not begin the game.
    moved_in: int = 0  # The last round in which it moved.
    rounds_missed: int = 0  # Those in which a computer or an earlier owner moved for it.
    missed_in: int = 0  # The last of those.
    excused: bool = False  # A tournament's round ran out of time, so the computer's result is its owner's.
    rounds_excused: int = 0  # Those that the computer has played for that reason.
    replaced: bool = False  # The computer last got the seat without its owner choosing that.
    turn_up_by: float = 0  # After a game is resumed, its owner has until then, or until they click.
    namesake: int = 0  # The number that tells its owner from a tournament's other entrants of that name.

    def count_round(self, round_number: int) -> None:
        """Note that the seat has moved in this round, and whether a computer did that for its owner."""
        self.moved_in = round_number
        if self.robot is None and self.computer and round_number > self.missed_in:
            self.missed_in = round_number
            if self.excused:
                self.rounds_excused += 1
            else:
                self.rounds_missed += 1

    @property
    def vacant(self) -> bool:
        """Whether this is a person's seat that a computer is now playing."""
        return self.robot is None and self.computer is not None and not self.excused


class FormerPlayer(Struct):
    """Someone whose seat was taken over."""

    seat: int
    user: int | None
    name: str
    until: int  # The log number of the takeover.
    substitute: bool
    rounds: int  # Those that they played themselves.
    returned: bool = False  # They took the seat back later, so only the history needs this.
    replaced: bool = False  # They did not choose to leave.
    robot: int | None = None  # Set if this was a computer, whose seat the host gave to an onlooker.


class SeatRequest(Struct):
    """An onlooker has asked the host for a computer's seat."""

    user: int
    name: str
    seat: int
    declined: bool = False  # The request is then kept only so that they cannot ask again.


class ErasedPlayer(Struct, frozen=True):
    """Keeps someone who has erased their data from taking another seat. It goes when the game ends."""

    fingerprint: int  # Of their id. One user in 65,536 has the same.
    seat: int | None  # The one seat that they may take, if any.


class Wait(Struct):
    """Whom the table is waiting for, since when, and until when."""

    seat: int
    serial: int  # Tells this wait from an earlier one for the same seat.
    since: float
    mention_at: float | None
    deadline: float | None
    overdue: bool = False  # Long enough for the others to replace the player.
    # As they were when the wait began: quiet hours that could be moved would stop a clock for ever.
    breaks: Breaks = Breaks()


class UndoPoint(Struct, Generic[D], frozen=True, omit_defaults=True):
    """How things stood before a click."""

    logged: int
    prompt: int
    wait: Wait | None = None
    orders: tuple[D, ...] | None = None  # The seat's own, if the click changed them.


class Proposal(Struct):
    """Something that needs the consent of every human who is playing."""

    motion: Motion
    round: int  # It lapses with this round.
    agreed: list[int]  # Seats, the proposer's first.


class Call(Struct, frozen=True):
    """A mention that is owed, other than the awaited player's."""

    serial: int
    kind: CallKind
    target: int  # A user, or for "role" a role.
    at: float


class TournamentMark(Struct):
    """Which of a tournament's tables this is."""

    id: int
    round: int
    number: int  # In its round.
    ends: float  # When computers finish the game.
    limit: float = 0  # The seconds that the round was given.


class Challenge(Struct, frozen=True):
    """One day's challenge at one game. Its deal, its seat and its computers' choices all follow from this."""

    day: int  # Counted from the Unix epoch, in UTC.
    seed: str  # Drawn at random, and never shown.
    effort: int  # The games that a computer imagines for each decision.


class LessonProgress(Struct, Generic[A]):
    """How far a learner has come in a lesson's script."""

    name: str
    checksum: int  # Of the script that it was begun with.
    step: int = 0  # How many are done.
    tried: tuple[A, ...] = ()  # The learner's latest choice at this step, if that was not the script's.


class Tips(Struct):
    """The topics that a lone beginner has had explained in this game."""

    told: list[str] = []
    shown_at: int = 0  # The prompt at which the last of them is on the table, or 0.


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
    cards_name: str | None = None  # Of a custom card set. It is empty if the set has none.
    pace: Pace = "none"
    hints: bool = True
    status: Status = "lobby"
    rematch_of: int | None = None

    revision: int = 0  # Counts saves.
    saved: float = 0  # When the process that serves it last changed it. Downtime is settled up to then.
    prompt: int = 1  # A button is valid while this is the number it carries. It never repeats.
    state: Raw = Raw(b"null")
    logged: int = 0
    recent: list[Entry[A, E]] = []

    touched_before: float = 0
    wait: Wait | None = None
    hold: float | None = None  # A computer waits for a human to answer its offer. See `clock.hold_ends`.
    paused: bool = False
    paused_by: Authority | None = None  # None if it is only that nobody could answer.
    paused_wait: Wait | None = None  # It goes on with the time that it had left.
    paused_at: float = 0
    proposal: Proposal | None = None
    calls: list[Call] = []
    calls_made: int = 0
    proposed_in: int = 0  # The last round in which the players were called to a proposal.
    filled_at: float = 0  # When the host was last called to a full lobby.

    undo_seat: int | None = None
    undo: list[UndoPoint[D]] = []  # The clicks that this seat may still take back.
    turns_recalled: int = 0  # How often it has taken the turn back from another player, in a row.
    unrated: bool = False  # Moves were taken back that the rules would not allow.
    casual: bool = False
    voided: bool = False
    level: Level = "normal"  # Of computers that are added.

    leavers: list[int] = []  # Users whose seats were taken over, where nothing else is known of that.
    former: list[FormerPlayer] = []  # All the others whose seats were taken over.
    barred: list[int] = []  # Users who were removed from the lobby.
    ended_how: Authority | None = None
    ended_by: int | None = None
    tournament: TournamentMark | None = None
    lacked_rated_options: bool = False  # At the deal, a switch was off that a rated game needs.
    erased: list[ErasedPlayer] = []
    unseen: bool = False  # Its message, or a mention that is due, could not be sent. Its clocks stand still.
    channel_gone: bool = False
    place: Place = Place.SERVER
    chat_server: int = 0  # For links: the server of its chat, if that is in one that lacks the bot.
    purpose: Purpose = "game"  # Only a game is listed, counts against a limit, and is shelved when idle.
    told_of_joiner: bool = False  # The host has been called because a first other person joined the lobby.
    seat_requests: list[SeatRequest] = []
    challenge: Challenge | None = None  # Set if this is a try at a daily challenge.
    lesson: LessonProgress[A] | None = None
    tips: Tips | None = None

    def seat_of(self, user: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user == user), None)

    def forget_undo(self) -> None:
        self.undo_seat, self.undo, self.turns_recalled = None, [], 0

    @property
    def humans(self) -> list[int]:
        """The seats that humans are playing now."""
        return [at for at, seat in enumerate(self.seats) if seat.computer is None]

    @property
    def slow(self) -> bool:
        """Whether this is a game among people who need not be there at the same time."""
        return self.pace != "live" and len(self.humans) > 1

    @property
    def has_company(self) -> bool:
        """Whether a slow player keeps other people waiting, here or at a tournament's other tables."""
        return len(self.humans) > 1 or self.tournament is not None

    @property
    def undisturbed(self) -> frozenset[int]:
        """The seats that get no offers from computers: those that want none, and people yet to move."""
        return frozenset(
            at
            for at, seat in enumerate(self.seats)
            if seat.skips_optional or not (seat.computer or seat.acted)
        )

    @property
    def users(self) -> set[int]:
        """Everyone who has or had a seat."""
        players = (*(seat.user for seat in self.seats), *(one.user for one in self.former), *self.leavers)
        return {user for user in players if user is not None}

    @property
    def known_users(self) -> set[int]:
        """Everyone whose id it holds."""
        called = (call.target for call in self.calls if call.kind != "role")
        asking = (request.user for request in self.seat_requests)
        return {*self.users, *self.barred, *called, *asking, *filter(None, (self.host, self.ended_by))}

    @property
    def seat_request(self) -> SeatRequest | None:
        """The request for a seat that the host has still to answer, if there is one."""
        return next((request for request in self.seat_requests if not request.declined), None)

    def drop_seat_requests(self, user: int | None = None) -> None:
        """Forget one user's request for a seat, or with None everyone's."""
        self.seat_requests = [request for request in self.seat_requests if user not in (None, request.user)]
        if self.seat_request is None:
            self.calls = [call for call in self.calls if call.kind != "seat-asked"]

    @property
    def human_seats(self) -> int:
        """How many did not begin as a computer's."""
        return sum(seat.robot is None for seat in self.seats)

    @property
    def solo(self) -> bool:
        """Whether one person has played against computers from the start."""
        return self.human_seats == 1 and not self.leavers and not self.former

    @property
    def running(self) -> bool:
        """Whether computers and clocks may move."""
        return self.status == "playing" and not self.paused and self.is_wanted

    @property
    def is_wanted(self) -> bool:
        """Whether anyone waits for the game to go on: a person at the table, or a tournament."""
        return bool(self.humans or self.tournament)

    def touch(self, user: int, now: float) -> None:
        self.touched_before, self.touched = self.touched, now
        if (seat := self.seat_of(user)) is not None:
            own = self.seats[seat]
            own.missed, own.seen, own.turn_up_by = 0, now, 0
        self.calls = [call for call in self.calls if call.target != user or call.kind == "offer"]

    def call(self, kind: CallKind, target: int, at: float) -> None:
        """Owe someone a mention, in place of any other that they are owed."""
        self.calls_made += 1
        others = [call for call in self.calls if call.target != target]
        self.calls = [*others, Call(self.calls_made, kind, target, at)]

    def pass_host_on(self) -> None:
        """Give the host's role to someone who is playing, unless the host is, or nobody is."""
        present = [self.seats[seat].user for seat in self.humans]
        if present and self.host not in present and not self.tournament:
            self.host = present[0]

    def close(self, status: Status) -> None:
        self.status, self.wait, self.hold = status, None, None
        self.paused, self.paused_wait = False, None
        if (status, self.paused_by) != ("shelved", "moderator"):  # Only a moderator may resume that one.
            self.paused_by = None
        if status != "shelved":
            self.erased = []
        self.proposal, self.calls, self.unseen = None, [], False
        self.drop_seat_requests()
        self.forget_undo()
        self.prompt += 1
