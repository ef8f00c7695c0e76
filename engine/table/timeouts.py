"""What happens when time runs out, and how a stopped game goes on or ends."""

from engine.protocol import Refused
from engine.table import clock
from engine.table.model import OPEN, Notice, Status, Table
from engine.table.refusals import TableRefusal
from engine.table.seats import hand_to_computer
from engine.table.session import TableSession


def pass_time(session: TableSession, shown: bool) -> None:
    """`shown` is false while the table cannot be posted. Nobody is timed out of a question unseen."""
    table, now = session.table, session.now
    if table.status in OPEN and now >= clock.closes_at(table):
        table.close("expired" if table.status == "lobby" else "shelved")
        return
    if table.hold and now >= table.hold:
        table.hold = None
    if (wait := table.wait) is None:
        return
    if (replaceable := clock.replaceable_at(table)) and now >= replaceable:
        wait.overdue = True
    if wait.deadline and now >= wait.deadline:
        table.seats[wait.seat].missed += shown
        if shown and not all(table.seats[seat].missed for seat in table.humans):
            _time_out(session, wait.seat)
        else:
            table.paused, table.wait = True, None


def _time_out(session: TableSession, seat: int) -> None:
    game = session.game
    session.notice(seat, Notice.TIMED_OUT)
    session.move(seat, (game.cautious(),), "clock")
    while session.rules.long_turns and game.awaited == seat:
        session.move(seat, (game.cautious(),), "clock")
    if session.table.seats[seat].missed >= clock.MISSES_ALLOWED and game.awaited is not None:
        hand_to_computer(session, seat, Notice.STOOD_IN)
    session.advance()


def resume(session: TableSession, user: int) -> None:
    """Take a game off the shelf, or restart the clock of a paused one."""
    table = session.table
    if table.status != "shelved" and not (table.status == "playing" and table.paused):
        raise Refused(TableRefusal.NOTHING_TO_RESUME)
    table.status, table.paused = "playing", False
    seat = session.own_seat(user)
    table.touch(user, session.now)
    session.advance(present=seat)


def require_may_end(status: Status, entitled: bool) -> None:
    if status not in (*OPEN, "shelved"):
        raise Refused(TableRefusal.OVER)
    if not entitled:
        raise Refused(TableRefusal.MAY_NOT_END)


def end(table: Table, user: int, manager: bool) -> None:
    require_may_end(table.status, user == table.host or manager)
    table.close("ended")
