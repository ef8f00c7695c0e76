"""Seats that change hands during a game."""

from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import Notice
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession


def hand_to_computer(session: TableSession, at: int, notice: Notice) -> None:
    table = session.table
    seat = table.seats[at]
    seat.computer, seat.orders, seat.skips_optional = "normal", (), False
    if table.undo_seat == at:
        table.forget_undo()
    if session.game.awaited == at:
        session.new_prompt()
    table.paused = False
    table.pass_host_on()
    session.notice(at, notice)


def leave(session: TableSession, user: int) -> None:
    if session.table.status == "lobby":
        lobby.leave(session, user)
        return
    hand_to_computer(session, session.playing_seat(user), Notice.LEFT)
    session.table.touch(user, session.now)
    session.advance()


def take(session: TableSession, user: int, name: str, at: int) -> None:
    """Take back your own seat from the computer, or take over somebody else's."""
    table = session.table
    session.require_playing()
    if table.seat_of(user) not in (None, at):
        raise Refused(TableRefusal.ALREADY_SEATED)
    if at not in range(len(table.seats)) or not table.seats[at].vacant:
        raise Refused(TableRefusal.SEAT_TAKEN)
    seat = table.seats[at]
    session.notice(at, Notice.RETURNED if seat.user == user else Notice.TOOK_OVER)
    table.leavers = [other for other in (*table.leavers, seat.user) if other is not None and other != user]
    seat.user, seat.name, seat.computer = user, name, None
    table.paused = False
    if session.game.awaited == at:
        table.hold = None
    table.touch(user, session.now)
    table.pass_host_on()
    session.advance(present=at)


def replace(session: TableSession, user: int, at: int) -> None:
    """With no clock, the others may give a long absent player's seat to a computer."""
    table = session.table
    own = session.playing_seat(user)
    if table.wait is None or not table.wait.overdue or table.wait.seat != at or own == at:
        raise Refused(TableRefusal.NOT_OVERDUE)
    hand_to_computer(session, at, Notice.REPLACED)
    table.touch(user, session.now)
    session.advance(present=own)


def forget(session: TableSession, user: int) -> None:
    """Remove every trace of a user, and leave the game whole for the others."""
    table = session.table
    table.leavers = [other for other in table.leavers if other != user]
    if (at := table.seat_of(user)) is not None:
        seat = table.seats[at]
        if table.status == "lobby":
            lobby.leave(session, user)
        elif table.status == "playing" and seat.computer is None:
            leave(session, user)
        elif table.status == "shelved" and seat.computer is None:
            hand_to_computer(session, at, Notice.LEFT)
        seat.user, seat.name = None, ""
    if table.host == user:
        table.host = min(table.users, default=None)
