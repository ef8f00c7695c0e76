"""From a stored table to a stage that a game's presenter and painter can show."""

from typing import Any

from engine.protocol import Reason
from engine.table.model import Seat
from engine.table.sitting import Sitting
from engine.table.why import Why
from render.games import PRESENTERS
from render.stage import Stage
from render.wording import Wording, one_line

_TABLE_REASONS = frozenset(Why)


def seat_name(seat: Seat, at: int, say: Wording) -> str:
    if seat.robot is not None:
        return say(f"robot-{seat.robot}")
    return one_line(seat.name) or say("seat-label", number=at + 1)


def stage_of(sitting: Sitting, seat: int | None, say: Wording) -> Stage[Any]:
    """A seat's stage, or with None an onlooker's."""
    seats, game = sitting.table.seats, sitting.game
    about = game.awaited if seat is None else seat
    return Stage(
        view=game.view(seat),
        names=tuple(seat_name(other, at, say) for at, other in enumerate(seats)),
        say=say,
        orders=() if seat is None else sitting.orders(seat),
        brisk=frozenset({about} if about is not None and seats[about].brisk else ()),
        computers=frozenset(at for at, other in enumerate(seats) if other.computer),
    )


def reason_line(reason: Reason, sitting: Sitting | None, say: Wording) -> str:
    """A refusal, the table's or the game's."""
    facts = dict(reason.facts)
    if sitting is None or not sitting.dealt:
        return say(reason.why, **facts)
    stage = stage_of(sitting, None, say)
    if reason.why not in _TABLE_REASONS:
        return PRESENTERS[sitting.table.game].reason(stage, reason)
    if "seat" in facts:
        facts["seat"] = stage.name(int(facts["seat"]))
    return say(reason.why, **facts)
