"""What happens when time runs out."""

from engine.table import clock
from engine.table.model import Notice
from engine.table.seats import hand_to_computer
from engine.table.session import TableSession


def pass_time(session: TableSession) -> None:
    """Do whatever has fallen due. Nobody is timed out of a question that they could not see."""
    table, now = session.table, session.now
    if (closes := clock.closes_at(table)) is not None and now >= closes:
        if table.tournament:
            _finish_by_computers(session)
        else:
            table.close("expired" if table.status == "lobby" else "shelved")
        return
    if table.unseen:
        return
    if (hold_ends := clock.hold_ends(table)) and now >= hold_ends:
        table.hold = None
    if (wait := table.wait) is None:
        return
    if (replaceable := clock.replaceable_at(table)) and now >= replaceable:
        wait.overdue = True
    if wait.deadline and now >= wait.deadline:
        table.seats[wait.seat].missed += 1
        if table.tournament or not all(table.seats[seat].missed for seat in table.humans):
            _time_out(session, wait.seat)
        else:
            table.paused = True
            clock.end_wait(table, now)


def _never_answered(session: TableSession, at: int) -> bool:
    """Whether a player made no move although they had a deadline's time, or a quarter of the round's."""
    table, seat = session.table, session.table.seats[at]
    assert table.tournament is not None
    wait = table.wait if table.wait and table.wait.seat == at else None
    held_up = wait is not None and 4 * wait.breaks.between(wait.since, session.now) > table.tournament.limit
    return not seat.acted and (bool(seat.missed) or held_up)


def _finish_by_computers(session: TableSession) -> None:
    """Let computers finish a tournament game that is out of time.

    The players keep their results, unless they never answered.
    """
    for at in session.table.humans:
        session.table.seats[at].excused = not _never_answered(session, at)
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
