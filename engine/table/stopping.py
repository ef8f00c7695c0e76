"""Who may end, pause and resume a game."""

from engine.protocol import Refused
from engine.table import clock, proposals
from engine.table.model import UNFINISHED, Authority, Motion, Status
from engine.table.refusals import TableRefusal
from engine.table.results import is_rated
from engine.table.session import TableSession


def require_unfinished(status: Status) -> None:
    if status not in UNFINISHED:
        raise Refused(TableRefusal.OVER)


def authority_to_end(session: TableSession, user: int, manages_channel: bool, moderator: bool) -> Authority:
    """On whose word the game would end. Raises Refused for someone who may not even propose it."""
    table = session.table
    require_unfinished(table.status)
    if table.tournament:
        if not moderator:
            raise Refused(TableRefusal.TOURNAMENT_STOP)
        return "moderator"
    protected = session.dealt and is_rated(table) and session.game.round > 1 and bool(table.humans)
    if not protected and (user == table.host or manages_channel):
        return "host"
    if moderator:
        return "moderator"
    if not protected or table.seat_of(user) not in table.humans:
        raise Refused(TableRefusal.MAY_NOT_END, rated="yes" if protected else "no")
    session.require_playing()
    return "players"


def end(session: TableSession, user: int, authority: Authority) -> None:
    """End the game, or propose that."""
    if authority == "players":
        _propose(session, user, "end")
        return
    session.table.touch(user, session.now)
    proposals.end(session.table, authority, user)
    if session.dealt:
        session.call_absent("end")


def _require_pausable(session: TableSession) -> None:
    session.require_playing()
    if session.table.tournament:
        raise Refused(TableRefusal.TOURNAMENT_STOP)


def pause(session: TableSession, user: int) -> None:
    _require_pausable(session)
    if session.table.paused:
        raise Refused(TableRefusal.ALREADY_PAUSED)
    _propose(session, user, "pause")


def _propose(session: TableSession, user: int, motion: Motion) -> None:
    table, seat, round_number = session.table, session.playing_seat(user), session.game.round
    proposals.propose(table, seat, motion, round_number)
    if table.proposed_in != round_number:  # Once a round, so that proposing cannot be used to pester.
        table.proposed_in = round_number
        session.call("proposal", [other for other in table.humans if other != seat])
    proposals.settle(table, round_number, session.now)


def answer(session: TableSession, user: int, motion: Motion, agree: bool) -> None:
    proposals.answer(session.table, session.playing_seat(user), motion, agree)
    proposals.settle(session.table, session.game.round, session.now)


def pause_as_moderator(session: TableSession) -> None:
    _require_pausable(session)
    if session.table.paused_by == "moderator":
        raise Refused(TableRefusal.ALREADY_PAUSED)
    if session.table.proposal and session.table.proposal.motion == "pause":
        session.table.proposal = None  # If it were agreed, the players could resume.
    proposals.pause(session.table, "moderator", session.now)
    proposals.settle(session.table, session.game.round, session.now)


def resume(session: TableSession, user: int, moderator: bool) -> None:
    """Take a game off the shelf, or restart the clock of a paused one."""
    table = session.table
    if table.status != "shelved":
        session.require_playing()
        if not table.paused:
            raise Refused(TableRefusal.NOT_PAUSED if table.is_wanted else TableRefusal.DESERTED)
    if table.paused_by == "moderator" and not moderator:
        raise Refused(TableRefusal.PAUSED_BY_MODERATOR)
    was_shelved = table.status == "shelved"
    table.status, table.paused, table.paused_by = "playing", False, None
    if was_shelved:
        for at in table.humans:
            table.seats[at].turn_up_by = session.now + clock.TIME_TO_TURN_UP
        session.call("resumed", table.humans)
    seat = table.seat_of(user) if moderator else session.own_seat(user)
    table.touch(user, session.now)
    session.advance(present=seat)


def lose_channel(session: TableSession) -> None:
    """Note that a table's channel was deleted. A game is kept, so that it can go on in another."""
    table = session.table
    table.channel_gone = True
    if table.status == "lobby":
        table.close("ended")
    elif table.status == "playing" and table.tournament:
        table.unseen = True
    elif table.status == "playing":
        table.close("shelved")


def move_to(session: TableSession, channel: int) -> None:
    session.table.channel, session.table.channel_gone = channel, False
