"""Taking a move back, by replaying the log without it."""

from collections.abc import Sequence

from engine.protocol import Refused
from engine.table.model import Entry, Notice, Table
from engine.table.refusals import TableRefusal
from engine.table.replay import replay
from engine.table.session import TableSession


def may_undo_further(table: Table) -> bool:
    """Alone against computers any move can be taken back, at the price of the game's rating."""
    return table.solo and any(table.seats[seat].acted for seat in table.humans)


def undo(
    session: TableSession, user: int, prompt: int, further: bool, deal: bytes, log: Sequence[Entry]
) -> None:
    table = session.table
    seat = session.playing_seat(user)
    session.require_prompt(prompt)
    own = [entry.number for entry in log if entry.seat == seat and entry.cause == "click"]
    if table.undo_seat == seat and table.undo_points:
        point = table.undo_points.pop()
    elif further and may_undo_further(table):
        point, table.unrated = own[-1], True
        # They were set knowing what came later, and would only make the same moves again.
        table.seats[seat].orders = ()
    else:
        raise Refused(TableRefusal.NOTHING_TO_UNDO)

    kept = [entry for entry in log if entry.number < point]
    session.game = session.rules.from_json(session.cards, deal)
    for _ in replay(session.game, kept):
        pass
    session.undone_from = point
    table.recent = [entry for entry in table.recent if entry.number < point or entry.notice]
    table.seats[seat].acted = max((number for number in own if number < point), default=0)
    table.hold = None
    table.touch(user, session.now)
    session.notice(seat, Notice.UNDID)
    session.new_prompt()
    session.advance(present=seat)
    left = table.undo_seconds.pop(point, None)
    if left is not None and table.wait and table.wait.deadline:
        table.wait.deadline = min(table.wait.deadline, session.now + left)
