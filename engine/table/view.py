"""What one person may see of a table. Panels and pictures are made from this, never from the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.players.protocol import Level
from engine.protocol import AdvanceOrder, Score, View
from engine.table import clock, lobby, seat_requests
from engine.table.daily import end_of
from engine.table.length import Length, likely_length
from engine.table.model import (
    Authority,
    Entry,
    FormerPlayer,
    LessonProgress,
    OrderNote,
    Pace,
    Proposal,
    SeatRequest,
    Status,
    TournamentMark,
    Wait,
)
from engine.table.places import Place
from engine.table.results import (
    computers_played_for_all,
    final_scores,
    is_abandoned,
    is_rated,
    is_walkover,
    keeps_no_result,
    lacks_rated_options,
    place_keeper,
)
from engine.table.session import TableSession
from engine.table.undo import closed_by_order, may_undo_further


@dataclass(frozen=True)
class SeatView:
    key: int  # Names it in a lobby, however the others come and go.
    user: int | None
    name: str
    robot: int | None
    computer: Level | None
    vacant: bool
    acted: int
    reserve: float
    substitute: bool
    rounds_missed: int
    replaced: bool
    namesake: int
    abandoned: bool  # Only once the game is finished.
    place_keeper: int | None  # Likewise: which of the former players gets this seat's place.
    away_until: float  # 0 unless its owner is away now.


@dataclass(frozen=True)
class TableView:
    id: int
    game: str
    place: Place
    status: Status
    prompt: int
    host: int | None
    seats: tuple[SeatView, ...]
    seat_counts: range
    pace: Pace
    slow: bool
    language: str
    switches: Mapping[str, bool]
    cards_name: str | None
    level: Level
    length: Length | None  # Only in a lobby.
    anyone_may_start: bool
    former: tuple[FormerPlayer, ...]
    tournament: TournamentMark | None
    out_of_time: bool
    challenge_day: int | None  # Set for a try at a daily challenge.
    challenge_is_open: bool  # Its day is not over.

    position: View | None  # None before the deal.
    orders: tuple[AdvanceOrder, ...]  # The viewer's own.
    notes: tuple[OrderNote, ...]  # The viewer's own, of this round and the last.
    skips_optional: frozenset[int]  # The viewer's seat if it does, or for an onlooker the awaited one.
    recent: tuple[Entry, ...]  # Secret events are seen as they happen, so these have them.
    logged: int

    wait: Wait | None
    hold: float | None  # When a computer stops waiting for the answer to its offer, if it ever does.
    paused: bool
    paused_by: Authority | None
    proposal: Proposal | None
    seats_to_ask_for: tuple[int, ...]  # The computers' seats that an onlooker can ask the host for.
    seat_request: SeatRequest | None
    unseen: bool
    channel_gone: bool
    can_undo: bool
    can_undo_further: bool
    undo_closed_by: int | None  # The seat whose advance order has just made a move final.

    rated: bool
    unrated: bool  # It leaves no result at all. A game against computers alone is neither.
    lacks_rated_options: bool
    walkover: bool  # Only once the game is finished, like the next.
    computers_played_for_all: bool
    voided: bool
    ended_how: Authority | None
    ended_by: int | None
    final_scores: tuple[Score, ...]  # Empty unless it is finished.
    lesson: LessonProgress | None
    tip: str  # The topic that a lone beginner is being told of, if any.

    @property
    def hints(self) -> bool:
        return self.switches[lobby.HINTS]

    @property
    def deserted(self) -> bool:
        return all(seat.computer for seat in self.seats)


def _seen(entry: Entry, secrets: bool) -> Entry:
    """A log entry as others see it, which hides whether the move came from an advance order."""
    events = tuple(event for event in entry.events if secrets or not event.secret)
    cause = "click" if entry.cause in ("order", "click-order") else entry.cause
    return Entry(entry.number, entry.seat, cause, (), events, entry.notice)


def public_log(session: TableSession, log: Iterable[Entry]) -> list[Entry]:
    """The log as anyone may read it. Secret events stay out until the game is over."""
    return [_seen(entry, secrets=session.table.status == "finished") for entry in log]


def _seat_view(session: TableSession, at: int) -> SeatView:
    table = session.table
    seat = table.seats[at]
    breaks = clock.mention_breaks(table, seat.user, session.preferences_of(seat.user), session.now)
    finished = table.status == "finished"
    keeper = place_keeper(table, at, session.game.round) if finished else None
    return SeatView(
        key=lobby.seat_key(seat),
        user=seat.user,
        name=seat.name,
        robot=seat.robot,
        computer=seat.computer,
        vacant=seat.vacant,
        acted=seat.acted,
        reserve=seat.reserve,
        substitute=seat.substitute,
        rounds_missed=seat.rounds_missed,
        replaced=seat.replaced,
        namesake=seat.namesake,
        abandoned=finished and is_abandoned(table, at, session.game.round),
        place_keeper=table.former.index(keeper) if keeper else None,
        away_until=0 if seat.computer else breaks.away_until,
    )


def _tip(session: TableSession) -> str:
    table, tips = session.table, session.table.tips
    if tips is None or tips.shown_at != table.prompt or not table.solo:
        return ""
    return tips.told[-1] if session.preferences_of(table.host).tips else ""


def table_view(session: TableSession, seat: int | None = None) -> TableView:
    """A seat's view, or with None an onlooker's."""
    table = session.table
    position = session.game.view(seat) if session.dealt else None
    about = position.awaited if position and seat is None else seat
    notes = table.seats[seat].notes if seat is not None else ()
    final = (
        final_scores(table, session.game.scores(), session.game.round) if table.status == "finished" else ()
    )
    return TableView(
        id=table.id,
        game=table.game,
        place=table.place,
        status=table.status,
        prompt=table.prompt,
        host=table.host,
        seats=tuple(_seat_view(session, at) for at in range(len(table.seats))),
        seat_counts=session.rules.seats,
        pace=table.pace,
        slow=table.slow,
        language=table.language,
        switches=lobby.switches(table),
        cards_name=table.cards_name,
        level=table.level,
        length=likely_length(session) if table.status == "lobby" else None,
        anyone_may_start=lobby.anyone_may_start(session),
        former=tuple(table.former),
        tournament=table.tournament,
        out_of_time=any(each.excused for each in table.seats),
        challenge_day=table.challenge.day if table.challenge else None,
        challenge_is_open=table.challenge is not None and session.now < end_of(table.challenge.day),
        position=position,
        notes=tuple(note for note in notes if note.round >= session.game.round - 1),
        orders=session.orders(seat) if position and seat is not None else (),
        skips_optional=frozenset({about} if about is not None and table.seats[about].skips_optional else ()),
        recent=tuple(_seen(entry, secrets=True) for entry in table.recent),
        logged=table.logged,
        wait=table.wait,
        hold=clock.hold_ends(table),
        paused=table.paused,
        paused_by=table.paused_by,
        proposal=table.proposal,
        seats_to_ask_for=tuple(seat_requests.seats_to_ask_for(session)),
        seat_request=table.seat_request,
        unseen=table.unseen,
        channel_gone=table.channel_gone,
        can_undo=bool(table.undo),
        can_undo_further=may_undo_further(table),
        undo_closed_by=closed_by_order(table),
        rated=is_rated(table),
        unrated=keeps_no_result(table),
        lacks_rated_options=lacks_rated_options(table),
        walkover=bool(final) and is_walkover(table, session.game.round),
        computers_played_for_all=bool(final) and computers_played_for_all(table, session.game.round),
        voided=table.voided,
        ended_how=table.ended_how,
        ended_by=table.ended_by,
        final_scores=tuple(final),
        lesson=table.lesson,
        tip=_tip(session),
    )
