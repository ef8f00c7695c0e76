"""What happens when time runs out."""

from engine.table import clock
from engine.table.model import OPEN, Notice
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
            table.paused = True
            if shown:
                clock.end_wait(table, now)
            table.wait = None


def _time_out(session: TableSession, seat: int) -> None:
    game = session.game
    session.notice(seat, Notice.TIMED_OUT)
    session.move(seat, (game.cautious(),), "clock")
    while session.rules.long_turns and game.awaited == seat:
        session.move(seat, (game.cautious(),), "clock")
    if session.table.seats[seat].missed >= clock.MISSES_ALLOWED and game.awaited is not None:
        hand_to_computer(session, seat, Notice.STOOD_IN)
    session.advance()
