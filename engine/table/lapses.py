"""What happens when time runs out, and how a stopped game goes on or ends."""

from engine.protocol import Refused
from engine.table import clock
from engine.table.model import OPEN, Notice, Status, Table
from engine.table.seats import hand_to_computer
from engine.table.sitting import Sitting
from engine.table.why import Why


def pass_time(sitting: Sitting, shown: bool) -> None:
    """`shown` is false while the table cannot be posted. Nobody is timed out of a question unseen."""
    table, now = sitting.table, sitting.now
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
            _time_out(sitting, wait.seat)
        else:
            table.paused, table.wait = True, None


def _time_out(sitting: Sitting, seat: int) -> None:
    game = sitting.game
    sitting.notice(seat, Notice.TIMED_OUT)
    sitting.move(seat, (game.cautious(),), "clock")
    while sitting.rules.long_turns and game.awaited == seat:
        sitting.move(seat, (game.cautious(),), "clock")
    if sitting.table.seats[seat].missed >= clock.MISSES_ALLOWED and game.awaited is not None:
        hand_to_computer(sitting, seat, Notice.STOOD_IN)
    sitting.run_on()


def resume(sitting: Sitting, user: int) -> None:
    """Take a game off the shelf, or restart the clock of a paused one."""
    table = sitting.table
    if table.status != "shelved" and not (table.status == "playing" and table.paused):
        raise Refused(Why.NOTHING_TO_RESUME)
    table.status, table.paused = "playing", False
    seat = sitting.own_seat(user)
    table.touch(user, sitting.now)
    sitting.run_on(present=seat)


def require_may_end(status: Status, entitled: bool) -> None:
    if status not in (*OPEN, "shelved"):
        raise Refused(Why.OVER)
    if not entitled:
        raise Refused(Why.MAY_NOT_END)


def end(table: Table, user: int, manager: bool) -> None:
    require_may_end(table.status, user == table.host or manager)
    table.close("ended")
