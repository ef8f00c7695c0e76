"""Taking a move back, by replaying the log without it."""

from collections.abc import Sequence

from engine.protocol import Refused
from engine.table.model import Entry, Notice, Table
from engine.table.record import replay
from engine.table.sitting import Sitting
from engine.table.why import Why


def may_undo_further(table: Table) -> bool:
    """Alone against computers any move can be taken back, at the price of the game's rating."""
    return table.solo and any(table.seats[seat].acted for seat in table.humans)


def undo(sitting: Sitting, user: int, prompt: int, further: bool, deal: bytes, log: Sequence[Entry]) -> None:
    table = sitting.table
    seat = sitting.playing_seat(user)
    sitting.require_prompt(prompt)
    own = [entry.number for entry in log if entry.seat == seat and entry.cause == "click"]
    if table.undo_seat == seat and table.undo_points:
        point = table.undo_points.pop()
    elif further and may_undo_further(table):
        point, table.unrated = own[-1], True
        # They were set knowing what came later, and would only make the same moves again.
        table.seats[seat].orders = ()
    else:
        raise Refused(Why.NOTHING_TO_UNDO)

    kept = [entry for entry in log if entry.number < point]
    sitting.game = sitting.rules.from_json(sitting.cards, deal)
    for _ in replay(sitting.rules, sitting.game, kept):
        pass
    sitting.undone_from = point
    table.recent = [entry for entry in table.recent if entry.number < point or entry.notice]
    table.seats[seat].acted = max((number for number in own if number < point), default=0)
    table.hold = None
    table.touch(user, sitting.now)
    sitting.notice(seat, Notice.UNDID)
    sitting.new_prompt()
    sitting.run_on(present=seat)
    left = table.undo_seconds.pop(point, None)
    if left is not None and table.wait and table.wait.deadline:
        table.wait.deadline = min(table.wait.deadline, sitting.now + left)
