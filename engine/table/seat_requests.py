"""In a game's first round, an onlooker can ask for a computer's seat, and the host says yes or no."""

from engine.protocol import Refused
from engine.table import clock, seats
from engine.table.model import FormerPlayer, Notice, SeatRequest
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession


def seats_to_ask_for(session: TableSession) -> list[int]:
    """The computers' seats that an onlooker can ask for now. A host must be playing, to answer."""
    table = session.table
    if table.status != "playing" or table.host is None or session.game.round > 1:
        return []
    if not table.place.is_shared or table.seat_of(table.host) not in table.humans:
        return []
    return [at for at, seat in enumerate(table.seats) if seat.robot]


def ask(session: TableSession, user: int, name: str, at: int) -> None:
    """Put a request to the host. The host has one to answer at a time, and each onlooker can ask once."""
    table = session.table
    session.require_playing()
    seats.require_may_sit(table, user, at)
    if at not in seats_to_ask_for(session):
        raise Refused(TableRefusal.TOO_LATE_TO_ASK if session.game.round > 1 else TableRefusal.SEAT_TAKEN)
    if user in table.users:
        raise Refused(TableRefusal.OTHER_SEAT)
    for request in table.seat_requests:
        if request.user == user:
            raise Refused(TableRefusal.SEAT_DECLINED if request.declined else TableRefusal.ASKED_ALREADY)
    if table.seat_request:
        raise Refused(TableRefusal.ANOTHER_IS_ASKING)
    assert table.host is not None
    table.seat_requests.append(SeatRequest(user, name, at))
    table.call("seat-asked", table.host, clock.mention_time(table, session.now))


def answer(session: TableSession, user: int, asker: int, accept: bool) -> None:
    """Take the host's answer, and tell whoever asked."""
    table = session.table
    session.require_playing()
    if (request := table.seat_request) is None or request.user != asker:
        raise Refused(TableRefusal.NO_SEAT_REQUEST)
    if user != table.host:
        raise Refused(TableRefusal.NOT_HOST)
    table.touch(user, session.now)
    table.call("seat-given" if accept else "seat-declined", asker, session.now)
    if accept:
        _seat_as_substitute(session, request)
        session.advance(present=table.seat_of(user))
    else:
        request.name, request.declined = "", True


def _seat_as_substitute(session: TableSession, request: SeatRequest) -> None:
    """The computer becomes a former player, so that the history still names it, and it gets no result."""
    table, at = session.table, request.seat
    seat = table.seats[at]
    session.notice(at, Notice.TOOK_OVER)
    table.former.append(FormerPlayer(at, None, "", table.logged, substitute=True, rounds=0, robot=seat.robot))
    seat.robot, seat.substitute, seat.since = None, True, table.logged
    seat.rounds_missed = seat.missed_in = seat.moved_in
    table.forget_undo()
    seats.hand_to_human(session, at, request.user, request.name)
