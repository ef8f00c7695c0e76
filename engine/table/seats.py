"""Seats that change hands during a game."""

from hashlib import blake2b

from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import OPEN, ErasedPlayer, FormerPlayer, Notice, Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession


def hand_to_computer(session: TableSession, at: int, notice: Notice) -> None:
    table = session.table
    seat = table.seats[at]
    seat.computer, seat.orders, seat.notes, seat.skips_optional = "normal", (), (), False
    seat.replaced = notice != Notice.LEFT
    table.calls = [call for call in table.calls if call.target != seat.user]
    if seat.user is not None and notice in (Notice.REPLACED, Notice.STOOD_IN, Notice.REMOVED):
        table.call("replaced", seat.user, session.now)
    if table.undo_seat == at:
        table.forget_undo()
    if table.paused_wait and table.paused_wait.seat == at:
        table.paused_wait = None
    if session.game.awaited == at:
        table.prompt += 1
    # A pause that the players or a moderator chose lasts, unless no player is left to end it.
    if table.paused_by is None or (table.paused_by == "players" and not table.humans):
        table.paused, table.paused_by = False, None
    table.pass_host_on()
    session.notice(at, notice)


def remove_player(session: TableSession, user: int, notice: Notice) -> None:
    """Give a player's seat to a computer, in a game that is running or shelved."""
    table = session.table
    if table.status != "shelved":
        session.require_playing()
    if (at := table.seat_of(user)) is None:
        raise Refused(TableRefusal.NOT_SEATED)
    if table.seats[at].computer:
        raise Refused(TableRefusal.COMPUTER_HAS_SEAT)
    hand_to_computer(session, at, notice)
    if table.status == "playing":
        session.advance()


def remove_member(session: TableSession, user: int) -> None:
    """Take a member out of a lobby or a game, whichever it is, or drop their request for a seat."""
    if session.table.status == "lobby":
        lobby.unseat(session, user)
    elif any(request.user == user for request in session.table.seat_requests):
        session.table.drop_seat_requests(user)
    else:
        remove_player(session, user, Notice.REMOVED)


def leave(session: TableSession, user: int) -> None:
    if session.table.status == "lobby":
        lobby.leave(session, user)
    else:
        session.require_no_lesson()
        session.table.touch(user, session.now)
        remove_player(session, user, Notice.LEFT)


def take(session: TableSession, user: int, name: str, at: int) -> None:
    """Take back your own seat from the computer, or take over somebody else's."""
    table = session.table
    session.require_playing()
    if table.tournament and (table.seat_of(user) != at or user in table.barred or table.seats[at].excused):
        raise Refused(TableRefusal.TOURNAMENT_SEAT)
    require_may_sit(table, user, at)
    if at not in range(len(table.seats)) or not table.seats[at].vacant:
        raise Refused(TableRefusal.SEAT_TAKEN)
    seat = table.seats[at]
    session.notice(at, Notice.RETURNED if seat.user == user else Notice.TOOK_OVER)
    if seat.user != user:
        _change_owner(session, user, at)
    hand_to_human(session, at, user, name)
    table.touch(user, session.now)
    session.advance(present=at)


def require_may_sit(table: Table, user: int, at: int) -> None:
    """Refuse a member who was removed from the table, or who has or had another of its seats."""
    if user in table.barred:
        raise Refused(TableRefusal.BARRED)
    if table.seat_of(user) not in (None, at):
        raise Refused(TableRefusal.ALREADY_SEATED)
    for erased in table.erased:
        if erased.fingerprint == fingerprint(table.id, user) and erased.seat != at:
            raise Refused(TableRefusal.BARRED if erased.seat is None else TableRefusal.OTHER_SEAT)


def hand_to_human(session: TableSession, at: int, user: int, name: str) -> None:
    """Stop the computer from playing a seat, which this user plays from now on."""
    table, seat = session.table, session.table.seats[at]
    seat.user, seat.name, seat.computer = user, name, None
    table.drop_seat_requests(user)
    if table.paused_by is None:
        table.paused = False
    if session.game.awaited == at:
        table.hold = None
    table.pass_host_on()


def _change_owner(session: TableSession, user: int, at: int) -> None:
    table = session.table
    seat = table.seats[at]
    earlier = next((former for former in table.former if former.user == user and not former.returned), None)
    if earlier and earlier.seat != at:  # That would be trading a lost game for a better one.
        raise Refused(TableRefusal.OTHER_SEAT)
    begun = max(seat.moved_in, session.game.round - 1)
    played = begun - seat.rounds_missed
    table.former.append(
        FormerPlayer(at, seat.user, seat.name, table.logged, seat.substitute, played, replaced=seat.replaced)
    )
    seat.substitute = earlier.substitute if earlier else user not in table.leavers
    seat.rounds_missed, seat.missed_in = begun - (earlier.rounds if earlier else 0), begun
    if earlier:
        earlier.returned = True
    table.leavers = [other for other in table.leavers if other != user]
    seat.user, seat.since, seat.replaced = user, table.logged, False


def replace(session: TableSession, user: int, at: int) -> None:
    """Give a long absent player's seat to a computer, as another player may at a table with no clock."""
    table = session.table
    own = session.playing_seat(user)
    if table.wait is None or not table.wait.overdue or table.wait.seat != at or own == at:
        raise Refused(TableRefusal.NOT_OVERDUE)
    hand_to_computer(session, at, Notice.REPLACED)
    table.touch(user, session.now)
    session.advance(present=own)


def rename(session: TableSession, user: int, name: str) -> None:
    if (at := session.table.seat_of(user)) is not None and session.table.status in OPEN:
        seat = session.table.seats[at]
        if seat.name != name:
            seat.name, seat.namesake = name, 0


def fingerprint(occasion: int, user: int) -> int:
    """A 16-bit hash by which one game or one day can recognise a user who has been erased."""
    return int.from_bytes(blake2b(f"{occasion} {user}".encode(), digest_size=2).digest())


def forget(session: TableSession, user: int) -> None:
    """Remove a user's id and name, and leave the game whole for the others."""
    table = session.table
    if table.status in ("playing", "shelved"):
        held = [table.seat_of(user), *(former.seat for former in table.former if former.user == user)]
        own = next((at for at in held if at is not None), None)
        if own is not None or user in table.barred:
            table.erased.append(
                ErasedPlayer(fingerprint(table.id, user), None if user in table.barred else own)
            )
    if (at := table.seat_of(user)) is not None:
        seat = table.seats[at]
        playing = table.status in ("playing", "shelved") and seat.computer is None and not table.lesson
        if table.status == "lobby" or playing:
            leave(session, user)
        seat.user, seat.name, seat.namesake = None, "", 0
        if table.undo_seat == at:  # Its points hold the player's quiet hours.
            table.forget_undo()
    for former in table.former:
        if former.user == user:
            former.user, former.name = None, ""
    table.leavers = [other for other in table.leavers if other != user]
    table.barred = [other for other in table.barred if other != user]
    table.calls = [call for call in table.calls if call.target != user]
    table.drop_seat_requests(user)
    if table.ended_by == user:
        table.ended_by = None
    if table.host == user:
        table.host = min(table.users, default=None)
