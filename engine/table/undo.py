"""Taking a click back, by replaying the log without it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from engine.protocol import Action, Refused
from engine.table.model import CLICKED, Entry, Notice, Table, UndoPoint
from engine.table.refusals import TableRefusal
from engine.table.replay import replay
from engine.table.session import MOST_RECENT, TableSession

# Each time, the next player is mentioned again and their clock starts afresh.
MOST_RECALLS = 2
_TIME_TO_DECIDE = 10


def may_undo_further(table: Table) -> bool:
    """Whether a lone player can take back a move that the rules make final, and forgo the result."""
    return table.solo and not table.challenge and any(table.seats[seat].acted for seat in table.humans)


def is_harmless(table: Table, seat: int) -> bool:
    return table.undo_seat == seat and bool(table.undo)


def closed_by_order(table: Table) -> int | None:
    """The seat whose advance order alone made the latest click final, if that is the table's last news.

    The players can tell as much from the Undo button's absence, so this gives no order away.
    """
    moves = [entry for entry in table.recent if entry.actions]
    clicks = [at for at, entry in enumerate(moves) if entry.cause in CLICKED]
    if table.undo or not clicks:
        return None
    click, *later = moves[clicks[-1] :]
    for entry in (click, *later):
        if any(it.reveals for it in entry.events) or any(it.final for it in entry.actions):
            return None
    answers = [entry for entry in later if entry.cause != "forced" and entry.seat != click.seat]
    return answers[0].seat if answers and all(entry.cause == "order" for entry in answers) else None


def undo(
    session: TableSession, user: int, prompt: int, further: bool, deal: bytes, log: Sequence[Entry]
) -> tuple[Action, ...]:
    """Take back a user's last click. Returns its move, which is empty if the click set advance orders."""
    table, seat = session.table, session.moving_seat(user)
    own = table.seats[seat]
    session.require_prompt(prompt)
    clicks = [entry for entry in log if entry.seat == seat and entry.cause in CLICKED]
    if harmless := is_harmless(table, seat):
        point = _last_point(session, seat)
    elif further and may_undo_further(table):
        moves = [entry for entry in clicks if not entry.actions[-1].survives_undo] or clicks
        # Its orders were set knowing what came later, and would only make the same moves again.
        point, table.unrated = UndoPoint(moves[-1].number - 1, 0, orders=()), True
    else:
        raise Refused(TableRefusal.NOTHING_TO_UNDO)

    later = [entry for entry in log if entry.number > point.logged and entry.actions]
    _rewind(session, deal, log, point)
    own.acted = max((entry.number for entry in clicks if entry.number <= point.logged), default=0)
    if point.orders is not None:
        own.orders = point.orders
    table.touch(user, session.now)
    if later:
        session.notice(seat, Notice.UNDID)
    if harmless:
        _repeat_survivors(session, later[1:] if point.orders is None else later)
    session.new_prompt()
    # The decision keeps the deadline that it had. The player who loses the turn is charged no time.
    table.wait = point.wait and replace(point.wait, serial=table.prompt, mention_at=None)
    table.paused_wait = None
    session.advance(present=seat)
    return later[0].actions if later and later[0].cause == "click" else ()


def _last_point(session: TableSession, seat: int) -> UndoPoint:
    table = session.table
    point = table.undo.pop()
    if point.wait and point.wait.deadline and session.now + _TIME_TO_DECIDE > point.wait.deadline:
        raise Refused(TableRefusal.TOO_LATE_TO_UNDO)
    if session.game.awaited != seat and len(table.humans) > 1:
        if table.turns_recalled == MOST_RECALLS:
            raise Refused(TableRefusal.UNDONE_TOO_OFTEN, most=MOST_RECALLS)
        table.turns_recalled += 1
    return point


def _rewind(session: TableSession, deal: bytes, log: Sequence[Entry], point: UndoPoint) -> None:
    table = session.table
    session.game = session.rules.from_json(session.cards, deal)
    for _ in replay(session.game, (entry for entry in log if entry.number <= point.logged)):
        pass
    session.undone_from = point.logged + 1
    # The news of the decision that comes back may have left the snapshot since.
    notices = [entry for entry in table.recent if entry.number > point.logged and entry.notice]
    table.recent = [*(entry for entry in log if entry.number <= point.logged), *notices][-MOST_RECENT:]
    table.hold = None
    for seat in table.seats:
        seat.notes = tuple(note for note in seat.notes if note.prompt <= point.prompt)


def _repeat_survivors(session: TableSession, later: Sequence[Entry]) -> None:
    """Make the offers and prices that followed the undone click again, so that nobody loses theirs."""
    calls, acted = session.table.calls, [other.acted for other in session.table.seats]
    for entry in later:
        if entry.cause and all(action.anytime for action in entry.actions):
            with suppress(Refused):  # It relied on what has been taken back.
                session.move(entry.seat, entry.actions, entry.cause)
    session.table.calls = calls  # Nobody is mentioned twice for the same offer.
    for other, number in zip(session.table.seats, acted, strict=True):
        other.acted = number
