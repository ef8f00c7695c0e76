"""From a stored table to the context that a game's presenter and painter can show."""

from typing import Any

from engine.protocol import Reason
from engine.table.model import Seat
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.context import RenderContext
from render.games import PRESENTERS
from render.wording import Wording, one_line

_TABLE_REASONS = frozenset(TableRefusal)


def seat_name(seat: Seat, at: int, say: Wording) -> str:
    if seat.robot is not None:
        return say(f"robot-{seat.robot}")
    return one_line(seat.name) or say("seat-label", number=at + 1)


def context_of(session: TableSession, seat: int | None, say: Wording) -> RenderContext[Any]:
    """A seat's context, or with None an onlooker's."""
    seats, game = session.table.seats, session.game
    about = game.awaited if seat is None else seat
    return RenderContext(
        view=game.view(seat),
        names=tuple(seat_name(other, at, say) for at, other in enumerate(seats)),
        say=say,
        orders=() if seat is None else session.orders(seat),
        skips_optional=frozenset({about} if about is not None and seats[about].skips_optional else ()),
        computers=frozenset(at for at, other in enumerate(seats) if other.computer),
    )


def reason_line(reason: Reason, session: TableSession | None, say: Wording) -> str:
    """A refusal, the table's or the game's."""
    facts = dict(reason.facts)
    if session is None or not session.dealt:
        return say(reason.why, **facts)
    context = context_of(session, None, say)
    if reason.why not in _TABLE_REASONS:
        return PRESENTERS[session.table.game].reason(context, reason)
    if "seat" in facts:
        facts["seat"] = context.name(int(facts["seat"]))
    return say(reason.why, **facts)
