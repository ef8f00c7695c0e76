"""Seats that change hands during a game."""

from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import Notice
from engine.table.sitting import Sitting
from engine.table.why import Why


def hand_to_computer(sitting: Sitting, at: int, notice: Notice) -> None:
    table = sitting.table
    seat = table.seats[at]
    seat.computer, seat.orders, seat.brisk = "normal", (), False
    if table.undo_seat == at:
        table.forget_undo()
    if sitting.game.awaited == at:
        sitting.new_prompt()
    table.paused = False
    table.pass_host_on()
    sitting.notice(at, notice)


def leave(sitting: Sitting, user: int) -> None:
    if sitting.table.status == "lobby":
        lobby.leave(sitting, user)
        return
    hand_to_computer(sitting, sitting.playing_seat(user), Notice.LEFT)
    sitting.table.touch(user, sitting.now)
    sitting.run_on()


def take(sitting: Sitting, user: int, name: str, at: int) -> None:
    """Take back your own seat from the computer, or take over somebody else's."""
    table = sitting.table
    sitting.require_playing()
    if table.seat_of(user) not in (None, at):
        raise Refused(Why.ALREADY_SEATED)
    if at not in range(len(table.seats)) or not table.seats[at].vacant:
        raise Refused(Why.SEAT_TAKEN)
    seat = table.seats[at]
    sitting.notice(at, Notice.RETURNED if seat.user == user else Notice.TOOK_OVER)
    table.leavers = [other for other in (*table.leavers, seat.user) if other is not None and other != user]
    seat.user, seat.name, seat.computer = user, name, None
    table.paused = False
    if sitting.game.awaited == at:
        table.hold = None
    table.touch(user, sitting.now)
    table.pass_host_on()
    sitting.run_on(present=at)


def replace(sitting: Sitting, user: int, at: int) -> None:
    """With no clock, the others may give a long absent player's seat to a computer."""
    table = sitting.table
    own = sitting.playing_seat(user)
    if table.wait is None or not table.wait.overdue or table.wait.seat != at or own == at:
        raise Refused(Why.NOT_OVERDUE)
    hand_to_computer(sitting, at, Notice.REPLACED)
    table.touch(user, sitting.now)
    sitting.run_on(present=own)


def forget(sitting: Sitting, user: int) -> None:
    """Remove every trace of a user, and leave the game whole for the others."""
    table = sitting.table
    table.leavers = [other for other in table.leavers if other != user]
    if (at := table.seat_of(user)) is not None:
        seat = table.seats[at]
        if table.status == "lobby":
            lobby.leave(sitting, user)
        elif table.status == "playing" and seat.computer is None:
            leave(sitting, user)
        elif table.status == "shelved" and seat.computer is None:
            hand_to_computer(sitting, at, Notice.LEFT)
        seat.user, seat.name = None, ""
    if table.host == user:
        table.host = min(table.users, default=None)
