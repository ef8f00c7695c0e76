"""What one person may see of a table. Panels and pictures are made from this, never from the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.players.protocol import Level
from engine.protocol import AdvanceOrder, Reason, View
from engine.table import lobby
from engine.table.model import Entry, Pace, Status, Wait
from engine.table.results import is_unrated
from engine.table.session import TableSession
from engine.table.undo import may_undo_further


@dataclass(frozen=True)
class SeatView:
    key: int  # Names it in a lobby, however the others come and go.
    user: int | None
    name: str
    robot: int | None
    computer: Level | None
    vacant: bool
    acted: int


@dataclass(frozen=True)
class TableView:
    id: int
    game: str
    status: Status
    prompt: int
    host: int | None
    seats: tuple[SeatView, ...]
    seat_counts: range
    pace: Pace
    language: str
    switches: Mapping[str, bool]
    cards_name: str | None

    position: View | None  # None before the deal.
    orders: tuple[AdvanceOrder, ...]  # The viewer's own.
    skips_optional: frozenset[int]  # The viewer's seat if it does, or for an onlooker the awaited one.
    recent: tuple[Entry, ...]  # Secret events are seen as they happen, so these have them.
    logged: int

    wait: Wait | None
    hold: float | None
    paused: bool
    stopped_order: Reason | None
    can_undo: bool
    can_undo_further: bool
    unrated: bool

    @property
    def hints(self) -> bool:
        return self.switches[lobby.HINTS]

    @property
    def deserted(self) -> bool:
        return all(seat.computer for seat in self.seats)


def _seen(entry: Entry, secrets: bool) -> Entry:
    """Nobody sees whether a move was made by hand or by an advance order."""
    events = tuple(event for event in entry.events if secrets or not event.secret)
    cause = "click" if entry.cause == "order" else entry.cause
    return Entry(entry.number, entry.seat, cause, (), events, entry.notice)


def public_log(session: TableSession, log: Iterable[Entry]) -> list[Entry]:
    """Secret events stay out until the game is over."""
    return [_seen(entry, secrets=session.table.status == "finished") for entry in log]


def table_view(session: TableSession, seat: int | None = None) -> TableView:
    """A seat's view, or with None an onlooker's."""
    table = session.table
    position = session.game.view(seat) if session.dealt else None
    about = position.awaited if position and seat is None else seat
    return TableView(
        id=table.id,
        game=table.game,
        status=table.status,
        prompt=table.prompt,
        host=table.host,
        seats=tuple(
            SeatView(lobby.seat_key(s), s.user, s.name, s.robot, s.computer, s.vacant, s.acted)
            for s in table.seats
        ),
        seat_counts=session.rules.seats,
        pace=table.pace,
        language=table.language,
        switches=lobby.switches(table),
        cards_name=table.cards_name,
        position=position,
        orders=session.orders(seat) if position and seat is not None else (),
        skips_optional=frozenset({about} if about is not None and table.seats[about].skips_optional else ()),
        recent=tuple(_seen(entry, secrets=True) for entry in table.recent),
        logged=table.logged,
        wait=table.wait,
        hold=table.hold,
        paused=table.paused,
        stopped_order=table.stopped_order,
        can_undo=bool(table.undo_points),
        can_undo_further=may_undo_further(table),
        unrated=is_unrated(table),
    )
