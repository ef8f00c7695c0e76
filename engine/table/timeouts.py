"""What happens when time runs out."""

from engine.table import clock
from engine.table.model import OPEN, Notice
from engine.table.seats import hand_to_computer
from engine.table.session import TableSession


def pass_time(session: TableSession, shown: bool) -> None:
    """`shown` is false while the table cannot be posted. Nobody is timed out of a question unseen."""
    table, now = session.table, session.now
    if table.status in OPEN and now >= clock.closes_at(table):
        if table.tournament:
            _finish_by_computers(session)
        else:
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
        if shown and (table.tournament or not all(table.seats[seat].missed for seat in table.humans)):
            _time_out(session, wait.seat)
        elif table.tournament:  # It is never paused, so the question gets its time again.
            table.wait = None
            session.advance()
        else:
            table.paused = True
            if shown:
                clock.end_wait(table, now)
            table.wait = None


def _finish_by_computers(session: TableSession) -> None:
    """The players keep their results, except one who has only ever missed deadlines."""
    for at in session.table.humans:
        seat = session.table.seats[at]
        seat.excused = bool(seat.acted or not seat.missed)
        hand_to_computer(session, at, Notice.OUT_OF_TIME)
    session.advance()


def _time_out(session: TableSession, seat: int) -> None:
    game = session.game
    session.notice(seat, Notice.TIMED_OUT)
    session.move(seat, (game.cautious(),), "clock")
    while session.rules.long_turns and game.awaited == seat:
        session.move(seat, (game.cautious(),), "clock")
    if session.table.seats[seat].missed >= clock.MISSES_ALLOWED and game.awaited is not None:
        hand_to_computer(session, seat, Notice.STOOD_IN)
    session.advance()
